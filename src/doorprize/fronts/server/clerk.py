"""All that touches the hall goes through the clerk, a batch at a time.

It takes all the work that is waiting, does it in one transaction, commits, and only then answers.
So a move is on disk before anyone is shown it, and a busy server pays for one commit, not hundreds.
It works on the event loop's own thread: on another, handing the interpreter to and fro cost more than it saved.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from doorprize.hall.hall import Hall
from doorprize.hall.jobs import Job
from doorprize.hall.lobby import deadlines

from .reviewer import reviewer

T = TypeVar("T")

MEMORY = 3  # seconds
GATHERING = 0.01  # seconds, at most, for which a busy server lets work gather
LOCKED = 0.01  # seconds between tries for a lock that another process holds
LARGEST_BATCH = 200  # keeps the write lock from the doors no longer than a moment

Then = Callable[[Any, Exception | None], None]  # is given what the work gave, or else what it raised


class Clerk:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._loop = hall, asyncio.get_running_loop()
        self._tasks: list[tuple[Callable[[], Any], Then]] = []
        self._stirred = asyncio.Event()
        # One password at a time, since each takes 64 MiB.
        self._pools: dict[str, Executor] = {
            "other": ThreadPoolExecutor(1),
            "password": ThreadPoolExecutor(1),
            "review": reviewer(),
        }
        self._last_batch = hall.clock()
        self.busy = 0.0  # the share of the last few seconds that went on work
        self._working = asyncio.create_task(self._work())
        self.jobs_waiting = 0

    def post(self, work: Callable[[], Any], then: Then) -> None:
        self._tasks.append((work, then))
        self._stirred.set()

    async def run(self, work: Callable[[], T]) -> T:
        answer: asyncio.Future[T] = self._loop.create_future()
        self.post(work, partial(_settle, answer))
        return await answer

    async def work_on(self, job: Job) -> Any:
        """The slow half of a job, away from the clerk. Its `then` is the caller's to `run`."""
        self.jobs_waiting += 1
        try:
            return await self._loop.run_in_executor(self._pools[job.kind], job.work)
        except BrokenExecutor:
            # Something killed the reviewer. A thread is slower under load, but nobody goes without.
            self._pools["review"] = self._pools["other"]
            return await self._loop.run_in_executor(self._pools["other"], job.work)
        finally:
            self.jobs_waiting -= 1

    async def stop(self) -> None:
        await self.run(lambda: None)
        self._working.cancel()
        for pool in self._pools.values():
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)

    def _notice_a_sleep(self) -> None:
        """There is a batch every second. After a long gap, deadlines must be put off before any player sees one."""
        now = self._hall.clock()
        if now - self._last_batch > deadlines.STAYS_OPEN["server"]:
            deadlines.note_open(self._hall, "server")
        self._last_batch = now

    async def _work(self) -> None:
        while True:
            rested = time.monotonic()
            await self._stirred.wait()
            await asyncio.sleep(GATHERING * self.busy if len(self._tasks) < LARGEST_BATCH else 0)
            while not self._hall.ready_for_a_batch():
                await asyncio.sleep(LOCKED)
            began = time.monotonic()
            tasks, self._tasks = self._tasks[:LARGEST_BATCH], self._tasks[LARGEST_BATCH:]
            if not self._tasks:
                self._stirred.clear()
            try:
                with self._hall.batch():
                    self._notice_a_sleep()
                    outcomes = [_attempt(work) for work, _ in tasks]
            except Exception as error:
                outcomes = [(None, error)] * len(tasks)
            for (_, then), outcome in zip(tasks, outcomes, strict=True):
                then(*outcome)
            idle, worked = began - rested, time.monotonic() - began
            self.busy = (self.busy * MEMORY + worked) / (MEMORY + idle + worked)


def _attempt(work: Callable[[], Any]) -> tuple[Any, Exception | None]:
    try:
        return work(), None
    except Exception as error:
        return None, error


def _settle(answer: asyncio.Future[Any], value: Any, error: Exception | None) -> None:
    if not answer.done():
        answer.set_exception(error) if error else answer.set_result(value)
