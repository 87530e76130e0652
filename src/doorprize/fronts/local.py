"""Playing at this machine's own keyboard."""

import codecs
import os
import sys
import time

from doorprize.hall.people.visit import Visit
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front, Session
from doorprize.terminal.targets import Target

from . import solver
from .driver import drive, surviving
from .keyboard import Keyboard
from .line import signals_hang_up, window_size

WINDOWS = sys.platform == "win32"


def has_screen() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def play(visit: Visit, first: Target | None = None, *, plain: bool = False) -> None:
    """From that screen, or else the menu."""
    charset, colour = codecs.lookup(sys.stdout.encoding or "utf-8").name, not os.environ.get("NO_COLOR")
    profile = Profile(charset=charset, colour=colour, mouse=not WINDOWS, line_end=b"\n")
    front = Front(profile, "ansi" if has_screen() and not plain else "plain")
    session: Session | None = start.begin(visit, front, time.monotonic(), first)
    with signals_hang_up():
        while session:
            (_draw if session.style == "ansi" else _talk)(session)
            session = start.successor(session, time.monotonic())


def _draw(app: Session) -> None:
    if WINDOWS:
        from .console import ConsoleLine
    solver.in_the_background(app.visit.hall.backlog, apart=False)
    line = ConsoleLine() if WINDOWS else Keyboard(app.profile)
    with line.raw():
        drive(app, line)


def _talk(talk: Session) -> None:
    """The terminal stays cooked, so its own line editing and a screen reader's both work."""

    def send(data: bytes) -> None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()

    def solve() -> None:
        """Waiting for it, since the lines that follow may be a script's."""
        told = -1
        for _ in (backlog := talk.visit.hall.backlog).work():
            if told != (told := int(10 * next(iter(backlog.orders.values())).done)):
                talk.warn(
                    f"Working out the odds: {10 * told}%.{'' if told else ' Ctrl-C quits; the game is saved.'}"
                )
                send(talk.output())

    line, talk.visit.hall.backlog.begin = b"", solve
    try:
        while True:
            talk.resize(*window_size() or (10_000, 24))  # a pipe has no edge
            with surviving(talk):
                talk.receive(line and line.rstrip(b"\r\n") + b"\n", 0)
                while talk.job:
                    talk.finish_job(talk.job.work(), 0)
            send(talk.output())
            if talk.done or not (line := sys.stdin.buffer.readline(4096)):
                return
    finally:
        send(talk.close())
