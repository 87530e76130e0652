"""Playing at this machine's own keyboard."""

import codecs
import os
import sys
import time
from collections.abc import Callable
from functools import partial

from doorprize.hall.people.visit import Visit
from doorprize.hall.play.sitting import Seat
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.screens.app import App

from .driver import drive
from .line import StandardLine, signals_hang_up

WINDOWS = sys.platform == "win32"


def has_screen() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def play(visit: Visit, seat: Seat | None, *, plain: bool) -> None:
    """That game, or else the menu."""
    if plain or not has_screen():
        _talk(visit, seat)
        return
    from doorprize.terminal.screens import menu, navigate

    show(visit, lambda app: navigate.play(app, seat) if seat else app.push(menu.Menu(app)))


def show(visit: Visit, begin: Callable[[App], None]) -> None:
    profile = Profile(charset=_charset(), colour=not os.environ.get("NO_COLOR"), mouse=not WINDOWS)
    app = App(visit, profile, time.monotonic())
    begin(app)
    if WINDOWS:
        from .console import ConsoleLine
    line = ConsoleLine() if WINDOWS else _Terminal()
    with signals_hang_up(), line.raw():
        drive(app, line)


class _Terminal(StandardLine):
    def size(self) -> tuple[int, int] | None:
        try:
            columns, rows = os.get_terminal_size(1)
        except OSError:
            return None
        return (columns, rows) if columns and rows else None


def _talk(visit: Visit, seat: Seat | None) -> None:
    """The terminal stays cooked, so its own line editing and a screen reader's both work."""
    from doorprize.terminal.plain import menu
    from doorprize.terminal.plain.talk import Talk

    talk = Talk(visit, partial(menu.play, seat=seat) if seat else menu.menu, charset=_charset())

    def send(data: bytes) -> None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()

    with signals_hang_up():
        try:
            send(talk.output())
            while not talk.done and (line := sys.stdin.buffer.readline(4096)):
                talk.receive(line.rstrip(b"\r\n") + b"\n", 0)
                send(talk.output())
        finally:
            send(talk.close())


def _charset() -> str:
    return codecs.lookup(sys.stdout.encoding or "utf-8").name
