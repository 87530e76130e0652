"""Running one session on one line, for the local game and the door."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from doorprize.hall.hall import StoreError
from doorprize.hall.jobs import Job
from doorprize.terminal import start
from doorprize.terminal.session import Session

from .line import Hangup, Line

LONGEST_WAIT = 0.2  # seconds between looks at the window's size, the clock and the database
LONGEST_WAIT_FOR_A_JOB = 0.02

Clock = Callable[[], float]  # It gives seconds, and never goes back.
Watch = Callable[[Session, float, bool], None]  # It is given the time, and whether a key just came.
Explain = Callable[[StoreError], str]  # It gives what the player should be told.


@contextmanager
def surviving(session: Session, explain: Explain = str) -> Iterator[None]:
    """If the store fails, tell the player and offer another try, rather than end the session."""
    try:
        yield
    except StoreError as error:
        start.show_store_error(session, explain(error))


def drive(
    session: Session,
    line: Line,
    watch: Watch = lambda session, now, keyed: None,
    explain: Explain = str,
    clock: Clock = time.monotonic,
) -> None:
    """Run a session until it is done, or raise `Hangup`. Either way the terminal is put back as it was."""
    driver = _Driver(session, line, watch, clock)
    try:
        watch(session, clock(), False)
        while True:
            with surviving(session, explain):
                driver.take_input()
                if session.done:
                    return
                line.write(session.output())
                driver.work_or_wait()
    finally:
        with suppress(Hangup):
            line.write(session.close())


class _Driver:
    def __init__(self, session: Session, line: Line, watch: Watch, clock: Clock) -> None:
        self._session = session
        self._line = line
        self._watch = watch
        self._clock = clock
        self._typed = b""
        self._job_thread: _JobThread | None = None

    def take_input(self) -> None:
        """Tell the session what was typed, the time, the window's size, and the result of any job."""
        session, now = self._session, self._clock()
        typed = self._typed
        self._typed = b""
        if size := self._line.size():
            session.resize(*size)
        if typed:
            session.receive(typed, now)
        else:
            session.tick(now)
        thread = self._job_thread
        if thread and not thread.is_alive():
            self._job_thread = None
            session.finish_job(thread.result(), now)
        self._watch(session, now, bool(typed))

    def work_or_wait(self) -> None:
        """Start any slow work that the session wants, and wait for a key until it next needs attention."""
        session, job = self._session, self._session.job
        if job and job.kind == "review":  # A review is over in a blink, and a thread costs memory.
            session.finish_job(job.work(), self._clock())
            return
        if job and not self._job_thread:
            self._job_thread = _JobThread(job)
        wait = LONGEST_WAIT_FOR_A_JOB if self._job_thread else LONGEST_WAIT
        if session.wake_at is not None:
            wait = min(wait, max(session.wake_at - self._clock(), 0))
        self._typed = self._line.read(wait)


class _JobThread(threading.Thread):
    """Does a job on a thread of its own, so that Ctrl-C and a hang-up are still noticed."""

    def __init__(self, job: Job) -> None:
        super().__init__(daemon=True)
        self._work = job.work
        self._value: Any = None
        self._error: Exception | None = None
        self.start()

    def run(self) -> None:
        try:
            self._value = self._work()
        except Exception as error:
            self._error = error

    def result(self) -> Any:
        if self._error:
            raise self._error
        return self._value
