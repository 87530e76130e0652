"""One call, from the drop file to the goodbye."""

import time
from contextlib import closing, suppress
from pathlib import Path

from doorprize.config import folders
from doorprize.config.settings import Settings, load_settings
from doorprize.games.errors import Refusal
from doorprize.hall import upkeep
from doorprize.hall.hall import Hall, StoreError
from doorprize.hall.lobby import deadlines
from doorprize.hall.people import garbled
from doorprize.hall.people.nodes import Node
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import starting
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.kit.text import encode, wrap
from doorprize.terminal.session import Front, Session, Style
from doorprize.terminal.targets import OpenGame

from .. import solver
from ..driver import drive
from ..line import Hangup, Line, signals_hang_up
from ..timers import Timers
from . import dropfile
from .wiring import Options, Wiring, opened, wire

LINGER, HELD = 2, 60  # seconds
APOLOGY = "Sorry, the door has a problem. Your game is safe. Try later, or tell the sysop."


def answer(path: Path, options: Options) -> bool:
    """False if the call failed. A `Refusal` means that no line could be opened to say so."""
    try:
        caller = dropfile.read(dropfile.find(path), time.time())
        try:
            settings, sound = load_settings(), True
        except Refusal as refusal:  # the usual settings will do to apologise with
            _log(refusal)
            settings, sound = Settings(), False
        caller, wiring = wire(caller, options, settings.door)
        with signals_hang_up(), opened(wiring) as line:
            call = Call(caller, wiring, line, options)
            return call.run(settings) if sound else call.apologise()
    except Refusal as refusal:
        _log(refusal)
        raise
    return sound


class Call:
    def __init__(self, caller: dropfile.Caller, wiring: Wiring, line: Line, options: Options) -> None:
        self._caller, self._wiring, self._line, self._options = caller, wiring, line, options
        self._profile = Profile(charset=wiring.charset, modern=False, mouse=wiring.mouse)

    def run(self, settings: Settings) -> bool:
        try:
            with Hall(settings) as hall:
                garbled.reclaim(
                    hall, self._caller.alias, self._caller.garbled_alias, self._caller.user_number
                )
                visit = Visit.caller(hall, self._caller.alias, self._caller.user_number)
                self._fit_the_profile(visit)
                deadlines.end_overdue(hall, "door")
                if self._options.scores:
                    self._show_scores(visit)
                    return True
                with closing(Node(visit)) as node:
                    self._visit(visit, node)
        except Refusal as refusal:
            self._say(str(refusal), linger=True)
        except Exception as error:
            _log(error)
            return self.apologise()
        return True

    def apologise(self) -> bool:
        self._say(APOLOGY, linger=True)
        return False

    def _visit(self, visit: Visit, node: Node) -> None:
        hall = visit.hall
        timers = Timers(self._caller.seconds_left, hall.settings.door.idle_minutes * 60, time.monotonic())

        def watch(session: Session, now: float, keyed: bool) -> None:
            timers.ending = "You have called again on another node." if node.taken_over else timers.ending
            timers.watch(session, now, keyed)

        if self._caller.seconds_left == 0:
            raise Refusal("Your time is up.")
        solver.in_the_background(hall.backlog, apart=True)
        if upkeep.due_today(hall):
            _post_bulletins(hall)
        try:
            self._welcome(visit)
            game = self._options.game
            first = OpenGame(starting.resume_or_start(visit, game).id) if game else None
            session: Session | None = start.begin(visit, self._front(visit), time.monotonic(), first)
            while session and not timers.ending:
                drive(session, self._line, watch, _explain)
                session = start.successor(session, time.monotonic())
            waiting = "Your game will be waiting for you." if visit.unfinished() else "Thanks for playing!"
            self._say(f"{timers.ending} {waiting}".strip(), linger=bool(timers.ending))
        finally:
            _post_bulletins(hall)

    def _fit_the_profile(self, visit: Visit) -> None:
        wiring, caller = self._wiring, self._caller
        self._profile.charset = visit.preferences.get("charset") or wiring.charset
        if not caller.roomy and wiring.screen == "plain":
            self._profile.columns, self._profile.rows = min(caller.cols or 80, 80), caller.rows or 24

    def _front(self, visit: Visit) -> Front:
        wiring = self._wiring
        style: Style = "plain" if wiring.screen == "plain" else "ansi"
        # Each frame of a throw takes a tenth of a second at 9,600 baud.
        return Front(
            self._profile,
            style,
            not wiring.forced,
            "remembered",
            echo=True,
            board=visit.hall.settings.door.board,
            tumbles=2,
        )

    def _in_colour(self, visit: Visit) -> bool:
        chosen = None if self._wiring.forced else visit.preferences.get("screen")
        return (chosen or self._wiring.screen) == "ansi"

    def _show_scores(self, visit: Visit) -> None:
        from . import bulletins

        self._hold(bulletins.for_a_caller(visit, self._profile.charset, colour=self._in_colour(visit)), visit)

    def _welcome(self, visit: Visit) -> None:
        if visit.hall.settings.door.welcome:
            from . import bulletins

            try:
                self._hold(
                    bulletins.welcome(visit.hall, self._profile.charset, colour=self._in_colour(visit)), visit
                )
            except Refusal as refusal:  # the sysop's trouble, and no reason to stop play
                _log(refusal)

    def _hold(self, screen: bytes, visit: Visit) -> None:
        """Until a key, or for a while."""
        if screen:
            clear, plain = (b"\x1b[0m\x1b[2J\x1b[1;1H", b"\x1b[0m") if self._in_colour(visit) else (b"", b"")
            self._line.write(clear + screen + plain + b"Press Enter.")
            self._line.read(min(HELD, self._caller.seconds_left or HELD))
            self._line.write(b"\r\n")

    def _say(self, text: str, *, linger: bool) -> None:
        with suppress(Hangup):
            self._line.write(
                b"".join(
                    encode(line, self._profile.charset) + b"\r\n"
                    for line in wrap(text, self._profile.columns - 1)
                )
            )
            if linger:  # or the host's menu would wipe it unread
                self._line.read(LINGER)


def _post_bulletins(hall: Hall) -> None:
    from .bulletins import write_bulletins

    try:
        write_bulletins(hall)
    except (Refusal, StoreError) as error:  # the sysop's trouble, and no reason to stop play
        _log(error)


def _explain(error: StoreError) -> str:
    _log(error)
    return start.UNREACHABLE


def _log(error: Exception) -> None:
    from .. import logs

    logs.to_file(folders.door_log())
    logs.log.error("%s", error, exc_info=None if isinstance(error, Refusal | StoreError) else error)
