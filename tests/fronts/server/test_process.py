import asyncio
import gc
import resource
import socket
import weakref
from itertools import count
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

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


@pytest.mark.parametrize(
    ("visits_per_look", "garbage", "sizes_searched"),
    [
        pytest.param(100, True, [1200] * 12, id="visits leave garbage"),
        pytest.param(100, False, [1200, 2500], id="games fill the heap"),
        pytest.param(0, True, [2100, 2100], id="nobody leaves"),
    ],
)
def test_the_heap_is_searched_seldom_unless_that_pays(
    run_scene, monkeypatch, visits_per_look, garbage, sizes_searched
):
    heap = SimpleNamespace(blocks=1000, visits=0, searched=[])

    def collect():
        heap.searched.append(heap.blocks)
        if garbage:
            heap.blocks = 1000

    monkeypatch.setattr(process, "gc", Mock(collect=collect))
    monkeypatch.setattr(process, "sys", Mock(getallocatedblocks=lambda: heap.blocks))

    async def scene(skip):
        collector = asyncio.create_task(process.collect_garbage(lambda: heap.visits))
        await asyncio.sleep(0)
        for _ in range(24):
            heap.blocks += 100
            heap.visits += visits_per_look
            skip(process.HEAP_WATCH_SECONDS)
            await asyncio.sleep(0.001)
        collector.cancel()

    run_scene(scene)
    assert heap.searched == sizes_searched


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
