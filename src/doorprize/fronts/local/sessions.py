"""Playing at this machine's own keyboard."""

import codecs
import os
import sys
import time
from collections.abc import Iterator
from functools import partial

from doorprize.hall.people.visit import Visit
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front, Session
from doorprize.terminal.targets import Target

from .. import solver
from ..driver import drive, surviving
from ..line import signals_hang_up, window_size
from .keyboard import Keyboard
from .typed_input import typed_lines

WINDOWS = sys.platform == "win32"
SIZE_OF_A_PIPE = 10_000, 24  # It has no edge, so nothing is wrapped.


def has_screen() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def play(visit: Visit, first: Target | None = None, *, plain: bool = False) -> None:
    """Play until the player quits, beginning at `first`, or else at Home."""
    profile = Profile(
        charset=codecs.lookup(sys.stdout.encoding or "utf-8").name,
        colour=not os.environ.get("NO_COLOR"),
        mouse=not WINDOWS,
        line_end=b"\n",
    )
    front = Front(profile, "ansi" if has_screen() and not plain else "plain")
    session: Session | None = start.begin(visit, front, time.monotonic(), first)
    lines = typed_lines(profile.charset)
    with signals_hang_up():
        while session:
            if session.style == "ansi":
                _on_the_full_screen(session)
            else:
                _in_typed_lines(session, lines)
            session = start.successor(session, time.monotonic())


def _on_the_full_screen(session: Session) -> None:
    if WINDOWS:
        from .console import ConsoleLine
    solver.in_the_background(session.visit.hall.backlog, apart=False)
    line = ConsoleLine() if WINDOWS else Keyboard(session.profile)
    with line.raw():
        drive(session, line)


def _in_typed_lines(session: Session, lines: Iterator[str]) -> None:
    """Read whole lines from the terminal, so that its own line editing and a screen reader's both work."""
    session.visit.hall.backlog.begin = partial(_work_out_the_odds_now, session)
    session.decoder.use("utf-8")
    try:
        _answer(session, b"")
        while not session.done:
            line = next(lines, None)
            if line is None:
                return
            _answer(session, f"{line}\n".encode())
    finally:
        _send(session.close())


def _answer(session: Session, typed: bytes) -> None:
    columns, rows = window_size() or SIZE_OF_A_PIPE
    session.resize(columns, rows)
    with surviving(session):
        session.receive(typed, 0)
        while session.job:
            session.finish_job(session.job.work(), 0)
    _send(session.output())


def _work_out_the_odds_now(session: Session) -> None:
    """Finish the work before reading on, since the lines that follow may be a script's that counts on it."""
    backlog = session.visit.hall.backlog
    percent_told = None
    for _ in backlog.work():
        order = next(iter(backlog.orders.values()))
        percent = 10 * int(10 * order.done)
        if percent == percent_told:
            continue
        percent_told = percent
        message = f"Working out the odds: {percent}%."
        if percent == 0:
            message += " Ctrl-C quits; the game is saved."
        session.warn(message)
        _send(session.output())


def _send(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()
