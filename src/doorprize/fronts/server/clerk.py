"""The clerk does all of a server's work that touches the hall, a batch at a time.

It takes all the work that is waiting, does it in one transaction, commits, and only then answers.
So a move is on disk before anyone is shown it, and a busy server pays for one commit, not hundreds.
It works on the event loop's own thread: on another, handing the interpreter to and fro costs more than it saves.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple, TypeVar

from doorprize.hall.hall import Hall
from doorprize.hall.jobs import Job
from doorprize.hall.lobby import deadlines

from .reviewer import reviewer

T = TypeVar("T")

BUSY_SECONDS = 3  # over which `Clerk.busy` is averaged
LONGEST_GATHERING = 0.01  # seconds for which a busy server lets work gather
GATHERING_STEP = 0.001  # seconds between looks at how much has gathered
ENOUGH_TO_SHARE_A_COMMIT = 28  # pieces of work
LOCK_RETRY_SECONDS = 0.01  # between tries for a lock that another process holds
LARGEST_BATCH = 200  # This keeps the write lock from the doors for no longer than a moment.

Then = Callable[[Any, Exception | None], None]  # It is given what the work gave, or else what it raised.


class _Task(NamedTuple):
    work: Callable[[], Any]
    then: Then


class _Outcome(NamedTuple):
    value: Any = None
    error: Exception | None = None


class Clerk:
    def __init__(self, hall: Hall) -> None:
        self.busy = 0.0  # the share of the last few seconds that went on work
        self.jobs_waiting = 0
        self._hall = hall
        self._loop = asyncio.get_running_loop()
        self._tasks: list[_Task] = []
        self._has_tasks = asyncio.Event()
        self._pools: dict[str, Executor] = {
            "other": ThreadPoolExecutor(1),
            "password": ThreadPoolExecutor(1),  # One is hashed at a time, since each takes 64 MiB.
            "review": reviewer(),
        }
        self._last_batch_at = hall.clock()
        self._working = asyncio.create_task(self._work())

    def post(self, work: Callable[[], Any], then: Then) -> None:
        """Do some work in the next batch, and call `then` once that is saved."""
        self._tasks.append(_Task(work, then))
        self._has_tasks.set()

    async def run(self, work: Callable[[], T]) -> T:
        """Do some work in the next batch, and return its result once that is saved."""
        answer: asyncio.Future[T] = self._loop.create_future()
        self.post(work, partial(_settle, answer))
        return await answer

    async def work_on(self, job: Job) -> Any:
        """Do the slow half of a job on another thread or process. The caller must `run` its `then`."""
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
        """Finish the work that is waiting, and then take no more."""
        await self.run(lambda: None)
        self._working.cancel()
        for pool in self._pools.values():
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)

    async def _work(self) -> None:
        while True:
            idle_since = time.monotonic()
            await self._wait_for_a_batch()
            began = time.monotonic()
            self._do_a_batch()
            worked = time.monotonic() - began
            idle = began - idle_since
            self.busy = (self.busy * BUSY_SECONDS + worked) / (BUSY_SECONDS + idle + worked)

    async def _wait_for_a_batch(self) -> None:
        await self._has_tasks.wait()
        await gather(lambda: len(self._tasks), self.busy)
        while not self._hall.ready_for_a_batch():
            await asyncio.sleep(LOCK_RETRY_SECONDS)

    def _do_a_batch(self) -> None:
        tasks = self._tasks[:LARGEST_BATCH]
        del self._tasks[:LARGEST_BATCH]
        if not self._tasks:
            self._has_tasks.clear()
        try:
            with self._hall.batch():
                self._notice_a_sleep()
                outcomes = [_attempt(task.work) for task in tasks]
        except Exception as error:  # Nothing was saved, so nothing may be shown.
            outcomes = [_Outcome(error=error)] * len(tasks)
        for task, outcome in zip(tasks, outcomes, strict=True):
            task.then(outcome.value, outcome.error)

    def _notice_a_sleep(self) -> None:
        """Put deadlines off before any player sees one, if the machine has been asleep.

        Upkeep makes a batch every second, so a long gap between two can mean nothing else.
        """
        now = self._hall.clock()
        if now - self._last_batch_at > deadlines.STAYS_OPEN["server"]:
            deadlines.note_open(self._hall, "server")
        self._last_batch_at = now


async def gather(count_waiting: Callable[[], int], busy: float) -> None:
    """Let work gather for a moment, since it is cheaper in bulk, but never keep a queue waiting that is long enough."""
    seconds = LONGEST_GATHERING * busy
    pause = min(seconds, GATHERING_STEP)
    deadline = time.monotonic() + seconds
    # There is always one pause, in which the last batch's answers are sent and new requests are read.
    await asyncio.sleep(pause)
    while count_waiting() < ENOUGH_TO_SHARE_A_COMMIT and time.monotonic() < deadline:
        await asyncio.sleep(pause)


def _attempt(work: Callable[[], Any]) -> _Outcome:
    try:
        return _Outcome(work())
    except Exception as error:
        return _Outcome(error=error)


def _settle(answer: asyncio.Future[Any], value: Any, error: Exception | None) -> None:
    if answer.done():  # Whoever asked has stopped waiting.
        return
    if error:
        answer.set_exception(error)
    else:
        answer.set_result(value)
