import asyncio
import gc
import resource
import socket
import weakref
from itertools import count

from doorprize.fronts.server import process


class Visitor:
    def __init__(self):
        self.itself, self.belongings = self, [[] for _ in range(5000)]


def test_what_old_visits_leave_behind_is_collected(run_scene):
    async def scene(skip):
        collector = asyncio.create_task(process.collect_garbage(count(0, process.ENOUGH_VISITS).__next__))
        await asyncio.sleep(0)  # It switches Python's own collecting off as it starts.
        gone = []
        while not gone:
            visitors = [Visitor() for _ in range(20)]
            weakref.finalize(visitors[0], gone.append, True)
            skip(process.HEAP_WATCH_SECONDS)
            await asyncio.sleep(0)
        collector.cancel()

    try:
        run_scene(scene)
    finally:
        gc.enable()
        gc.unfreeze()


def test_the_file_limit_is_raised_on_a_system_that_calls_it_infinite(monkeypatch):
    granted = []

    def as_on_macos(kind, limits):
        if limits[0] > 24576:
            raise ValueError("current limit exceeds maximum limit")
        granted.append(limits[0])

    monkeypatch.setattr(resource, "getrlimit", lambda kind: (256, 2**63 - 1))
    monkeypatch.setattr(resource, "setrlimit", as_on_macos)
    process.allow_many_connections()
    assert granted == [24576]


def test_one_failed_accept_does_not_end_the_listening():
    outcomes = [ConnectionResetError(), OSError(), "a client"]

    async def accept(listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert asyncio.run(process.keep_accepting(accept, listener)) == "a client"
