"""Runs one session on one line, for the local game and the door."""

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

GLANCE = 0.2  # seconds between looks at the window's size and the clock
BUSY_GLANCE = 0.02

Watch = Callable[[Session, float, bool], None]  # given the time, and whether a key just came


@contextmanager
def surviving(session: Session, explain: Callable[[StoreError], str] = str) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        start.show_store_error(session, explain(error))


def drive(
    session: Session,
    line: Line,
    watch: Watch = lambda session, now, keyed: None,
    explain: Callable[[StoreError], str] = str,
) -> None:
    """Returns when the session is done, or raises `Hangup`. Either way the terminal is put back."""
    errand: _JobThread | None = None
    data = b""
    try:
        watch(session, time.monotonic(), False)
        while True:
            with surviving(session, explain):
                now, typed, data = time.monotonic(), data, b""
                if size := line.size():
                    session.resize(*size)
                session.receive(typed, now) if typed else session.tick(now)
                if errand and not errand.is_alive():
                    finished, errand = errand, None
                    session.finish_job(finished.result(), now)
                watch(session, now, bool(typed))
                if session.done:
                    return
                line.write(session.output())
                if session.job and session.job.kind == "review":  # over in a blink, and a thread costs memory
                    session.finish_job(session.job.work(), time.monotonic())
                    continue
                if session.job and not errand:
                    errand = _JobThread(session.job)
                wait = BUSY_GLANCE if errand else GLANCE
                if session.wake_at is not None:
                    wait = min(wait, max(session.wake_at - time.monotonic(), 0))
                data = line.read(wait)
    finally:
        with suppress(Hangup):
            line.write(session.close())


class _JobThread(threading.Thread):
    """A job on a thread of its own, so that Ctrl-C and a hang-up are still noticed."""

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
