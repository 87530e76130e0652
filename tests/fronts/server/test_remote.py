"""A connection's session, with the network left out."""

import asyncio

from doorprize.dialogs import reading
from doorprize.fronts.server import remote
from doorprize.fronts.server.shared import Shared
from doorprize.hall.people.visit import Visit

REDRAW = b"\x0c"


class Wire:
    def __init__(self, reads=True):
        self.sent, self.reads, self.ended = b"", reads, asyncio.Event()

    def write(self, data):
        self.sent += data

    def get_write_buffer_size(self):
        return 0 if self.reads else len(self.sent)

    def close(self):
        self.ended.set()

    abort = close


def connect(shared, wire):
    session = remote.Remote(shared, wire)
    session.start(remote.Client("127.0.0.1", "xterm", Visit(shared.hall, "server"), encrypted=True))
    return session


async def settle(shared):
    """Wait until the clerk has answered all that was asked of it."""
    await shared.clerk.run(lambda: None)


def test_a_slow_reader_has_frames_skipped_and_is_then_dropped(hall, run_scene):
    async def scene(skip):
        shared, wire = Shared(hall), Wire(reads=False)
        session = connect(shared, wire)
        for _ in range(100):
            session.receive(REDRAW)
            await settle(shared)
        assert not wire.ended.is_set()
        skip(remote.STALLED_SECONDS + 1)
        await wire.ended.wait()
        await shared.clerk.stop()
        return wire.sent

    assert remote.BEHIND < len(run_scene(scene)) < remote.BEHIND + 5000


def test_one_connections_fault_ends_only_that_connection(hall, monkeypatch, run_scene):
    monkeypatch.setattr(reading, "_scores", lambda *arguments: 1 / 0)

    async def scene(skip):
        shared, wires = Shared(hall), (Wire(), Wire())
        for wire, keys in zip(wires, (b"s", b"?qq"), strict=True):
            connect(shared, wire).receive(keys)
        await asyncio.gather(*(wire.ended.wait() for wire in wires))
        await shared.clerk.stop()
        return [wire.sent for wire in wires]

    broken, sound = run_scene(scene)
    assert broken.endswith(b"Sorry, something went wrong. Every move that you saw is saved.\r\n")
    assert sound.endswith(b"Goodbye!\r\n")


def test_a_key_puts_the_idle_limit_off_and_silence_then_ends_the_connection(hall, run_scene):
    idle_seconds = 60 * hall.settings.server.idle_minutes

    async def scene(skip):
        shared, wire = Shared(hall), Wire()
        session = connect(shared, wire)
        for _ in range(3):
            skip(idle_seconds / 2)
            session.receive(REDRAW)
            await settle(shared)
        assert b"there?" not in wire.sent
        skip(idle_seconds - 10)
        while b"there?" not in wire.sent:
            await settle(shared)
        assert not wire.ended.is_set()
        skip(10)
        await wire.ended.wait()
        await shared.clerk.stop()
        return wire.sent

    assert run_scene(scene).endswith(b"No key was pressed for a while. Goodbye!\r\n")
