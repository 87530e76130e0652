"""The one thread that touches the hall, so that the event loop never waits for the disk.

It takes all the work that is waiting, does it in one transaction, commits, and only then answers.
So a move is on disk before anyone is shown it, and a busy server pays for one commit, not hundreds.
"""

import asyncio
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from typing import Any, TypeVar

from doorprize.hall.hall import Hall
from doorprize.hall.jobs import Job

from .reviewer import reviewer

T = TypeVar("T")

MEMORY = 3  # seconds
LARGEST_BATCH = 200  # keeps the write lock from the doors no longer than a moment

_Task = tuple[Callable[[], Any], asyncio.Future[Any]]
_Outcome = tuple[Any, Exception | None]


class Clerk:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._loop = hall, asyncio.get_running_loop()
        self._tasks: queue.SimpleQueue[_Task | None] = queue.SimpleQueue()
        # One password at a time, since each takes 64 MiB.
        self._pools: dict[str, Executor] = {
            "other": ThreadPoolExecutor(1),
            "password": ThreadPoolExecutor(1),
            "review": reviewer(),
        }
        self.busy = 0.0  # the share of the last few seconds that went on work
        self._thread = threading.Thread(target=self._work, name="clerk", daemon=True)
        self._thread.start()
        self.jobs_waiting = 0

    async def run(self, work: Callable[[], T]) -> T:
        answer: asyncio.Future[T] = self._loop.create_future()
        self._tasks.put((work, answer))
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
        self._tasks.put(None)
        await asyncio.to_thread(self._thread.join)
        for pool in self._pools.values():
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)

    def _work(self) -> None:
        waiting: list[_Task | None] = []
        while None not in waiting:
            rested = time.monotonic()
            waiting = [self._tasks.get()]
            began = time.monotonic()
            while len(waiting) < LARGEST_BATCH and not self._tasks.empty():
                waiting.append(self._tasks.get())
            tasks = [task for task in waiting if task]
            try:
                with self._hall.batch():
                    outcomes = [_attempt(work) for work, _ in tasks]
            except Exception as error:
                outcomes = [(None, error)] * len(tasks)
            self._loop.call_soon_threadsafe(_answer, tasks, outcomes)
            idle, worked = began - rested, time.monotonic() - began
            self.busy = (self.busy * MEMORY + worked) / (MEMORY + idle + worked)


def _attempt(work: Callable[[], Any]) -> _Outcome:
    try:
        return work(), None
    except Exception as error:
        return None, error


def _answer(tasks: list[_Task], outcomes: list[_Outcome]) -> None:
    for (_, answer), (value, error) in zip(tasks, outcomes, strict=True):
        if not answer.done():
            answer.set_exception(error) if error else answer.set_result(value)
