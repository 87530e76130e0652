"""One call, from the drop file to the goodbye."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from doorprize.config import folders
from doorprize.config.settings import Settings, load_settings
from doorprize.games.errors import Refusal
from doorprize.hall.hall import Hall, StoreError
from doorprize.hall.people import nodes
from doorprize.hall.people.visit import Visit
from doorprize.hall.play.sitting import Seat
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.kit.text import encode, wrap
from doorprize.terminal.screens.app import App
from doorprize.terminal.session import Session

from ..driver import drive
from ..line import Hangup, Line, signals_hang_up
from ..timers import Timers
from . import dropfile
from .wiring import Options, Wiring, opened, wire

LINGER = 2  # seconds
APOLOGY = "Sorry, the door has a problem. Your game is safe; please tell the sysop."


def answer(path: Path, options: Options) -> bool:
    """False if the call failed. A `Refusal` means that no line could be opened to say so."""
    try:
        settings = load_settings()
        caller = dropfile.read(dropfile.find(path), time.time())
        wiring = wire(caller, options, settings.door)
        with signals_hang_up(), opened(wiring) as line:
            return Call(caller, wiring, line, options.game).run(settings)
    except Refusal as refusal:
        _log(refusal)
        raise
    return True


class Call:
    def __init__(self, caller: dropfile.Caller, wiring: Wiring, line: Line, game: str | None) -> None:
        self._caller, self._wiring, self._line, self._game = caller, wiring, line, game
        self._switching = False

    def run(self, settings: Settings) -> bool:
        try:
            with Hall(settings) as hall, nodes.only_node(self._caller.alias):
                self._visit(Visit.caller(hall, self._caller.alias))
        except Refusal as refusal:
            self._say(str(refusal), linger=True)
        except Exception as error:
            _log(error)
            self._say(APOLOGY, linger=True)
            return False
        return True

    def _visit(self, visit: Visit) -> None:
        hall = visit.hall
        timers = Timers(self._caller.seconds_left, hall.settings.door.idle_minutes * 60, time.monotonic())
        if self._caller.seconds_left == 0:
            raise Refusal("Your time is up.")
        if hall.upkeep_due():
            _post_bulletins(hall)
        try:
            self._switching = True
            while self._switching and not timers.ending:
                self._switching = False
                drive(self._session(visit), self._line, timers.watch)
            waiting = "Your game will be waiting for you." if visit.unfinished() else "Thanks for playing!"
            self._say(f"{timers.ending} {waiting}".strip(), linger=bool(timers.ending))
        finally:
            _post_bulletins(hall)

    def _session(self, visit: Visit) -> Session:
        seat = visit.resume_or_start(self._game) if self._game else None
        self._wiring = self._wiring._replace(charset=visit.preferences.get("charset") or self._wiring.charset)
        chosen = None if self._wiring.forced else visit.preferences.get("screen")
        return (self._plain if (chosen or self._wiring.screen) == "plain" else self._ansi)(visit, seat)

    def _ansi(self, visit: Visit, seat: Seat | None) -> Session:
        from doorprize.terminal.screens import menu, navigate
        from doorprize.terminal.screens.widgets import Item, charset_item

        app = App(
            visit,
            Profile(charset=self._wiring.charset, modern=False, mouse=self._wiring.mouse),
            time.monotonic(),
        )
        app.tumbles = 2  # each frame takes a tenth of a second at 9,600 baud
        plain = Item(
            "T", "Text only", "Typed lines, with no ANSI", partial(self._switch, app, visit, "plain")
        )
        app.extras = lambda: [*[plain] * (not self._wiring.forced), charset_item(app, remember=True)]
        navigate.play(app, seat) if seat else app.push(menu.Menu(app))
        return app

    def _plain(self, visit: Visit, seat: Seat | None) -> Session:
        from doorprize.terminal.plain import menu
        from doorprize.terminal.plain.talk import Talk

        talk = Talk(
            visit,
            partial(menu.play, seat=seat) if seat else menu.menu,
            charset=self._wiring.charset,
            echo=True,
        )
        if not self._wiring.forced:
            talk.extras["ansi"] = "the full screen, in colour.", partial(self._switch, talk, visit, "ansi")
        return talk

    def _switch(self, session: Session, visit: Visit, screen: str) -> None:
        # Going back to what the host reports forgets the choice, in case the next call is from another terminal.
        visit.prefer("screen", "" if screen == self._wiring.screen else screen)
        session.done = self._switching = True

    def _say(self, text: str, *, linger: bool) -> None:
        with suppress(Hangup):
            self._line.write(
                b"".join(encode(line, self._wiring.charset) + b"\r\n" for line in wrap(text, 79))
            )
            if linger:  # or the host's menu would wipe it unread
                self._line.read(LINGER)


def _post_bulletins(hall: Hall) -> None:
    from .bulletins import write_bulletins

    try:
        write_bulletins(hall)
    except (Refusal, StoreError) as error:  # the sysop's trouble, and no reason to stop play
        _log(error)


def _log(error: Exception) -> None:
    from .. import logs

    logs.to_file(folders.door_log())
    logs.log.error("%s", error, exc_info=None if isinstance(error, Refusal | StoreError) else error)
