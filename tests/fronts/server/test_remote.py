"""A connection's session, with the network left out."""

import asyncio

from doorprize.fronts.server import remote
from doorprize.fronts.server.shared import Shared
from doorprize.hall.people.visit import Visit
from doorprize.terminal.menus.main import MainMenu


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


def test_a_slow_reader_has_frames_skipped_and_is_then_dropped(hall, monkeypatch):
    monkeypatch.setattr(remote, "STALLED", 0.2)

    async def scene():
        session = connect(shared := Shared(hall), wire := Wire(reads=False))
        while not wire.ended.is_set():
            session.receive(b"\x0c")  # redraw
            await asyncio.sleep(0.002)
        await shared.clerk.stop()
        return wire.sent

    assert remote.BEHIND < len(asyncio.run(asyncio.wait_for(scene(), 30))) < remote.BEHIND + 5000


def test_one_connections_fault_ends_only_that_connection(hall, monkeypatch):
    monkeypatch.setattr(MainMenu, "_scores", lambda menu: 1 / 0)

    async def scene():
        shared, wires = Shared(hall), (Wire(), Wire())
        for wire, keys in zip(wires, (b"s", b"?qq"), strict=True):
            connect(shared, wire).receive(keys)
        await asyncio.gather(*(wire.ended.wait() for wire in wires))
        await shared.clerk.stop()
        return [wire.sent for wire in wires]

    broken, sound = asyncio.run(asyncio.wait_for(scene(), 30))
    assert broken.endswith(b"Sorry, something went wrong. Every move that you saw is saved.\r\n")
    assert sound.endswith(b"Goodbye!\r\n")
