"""Taking one call to the door, from the drop file to the goodbye."""

import time
from contextlib import closing, suppress
from functools import partial
from math import inf
from pathlib import Path

from doorprize.config import folders
from doorprize.config.settings import Settings, load_settings
from doorprize.games.errors import Refusal
from doorprize.hall import upkeep
from doorprize.hall.hall import Hall, StoreError
from doorprize.hall.lobby import deadlines
from doorprize.hall.people import directory, garbled
from doorprize.hall.people.nodes import Node
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import starting
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.kit.text import encode, wrap
from doorprize.terminal.session import Front, Session
from doorprize.terminal.targets import OpenGame

from ..driver import Clock, drive
from ..line import Hangup, Line, signals_hang_up
from ..timers import Timers
from . import dropfile
from .wiring import Options, Wiring, opened, wire

LAST_WORDS_SECONDS = 2  # for which a message stays up, before the host's menu wipes it
HELD_SECONDS = 60  # for which a welcome or the scores stay up, unless a key is pressed
USUAL_COLUMNS, USUAL_ROWS = 80, 24
TUMBLES = 2  # Each picture of a throw takes a tenth of a second at 9,600 baud.
CLEAR_SCREEN, PLAIN_INK = b"\x1b[0m\x1b[2J\x1b[1;1H", b"\x1b[0m"
APOLOGY = "Sorry, the door has a problem. Your game is safe. Try later, or tell the sysop."


def answer(path: Path, options: Options) -> bool:
    """Take one call, and say whether it went well. A `Refusal` means that no line could be opened."""
    try:
        caller = dropfile.read(dropfile.find(path), time.time())
        settings = _settings_if_sound()
        # The usual settings will do to apologise with.
        caller, wiring = wire(caller, options, (settings or Settings()).door)
        with signals_hang_up(), opened(wiring) as line:
            call = Call(caller, wiring, line, options)
            if settings:
                return call.run(settings)
            call.apologise()
    except Refusal as refusal:
        _log(refusal)
        raise
    return settings is not None  # A caller who hangs up is no failure.


def _settings_if_sound() -> Settings | None:
    try:
        return load_settings()
    except Refusal as refusal:
        _log(refusal)
        return None


class Call:
    def __init__(
        self,
        caller: dropfile.Caller,
        wiring: Wiring,
        line: Line,
        options: Options,
        clock: Clock = time.monotonic,
    ) -> None:
        self._caller = caller
        self._wiring = wiring
        self._line = line
        self._options = options
        self._clock = clock
        self._say_so_again_at = -inf
        self._profile = Profile(charset=wiring.charset, modern=False, mouse=wiring.mouse)

    def run(self, settings: Settings) -> bool:
        """Serve the caller until they leave, and say whether all went well."""
        try:
            with Hall(settings) as hall:
                self._serve(hall)
        except Refusal as refusal:
            self._say(str(refusal), linger=True)
        except Exception as error:
            _log(error)
            self.apologise()
            return False
        return True

    def apologise(self) -> None:
        self._say(APOLOGY, linger=True)

    def _serve(self, hall: Hall) -> None:
        caller = self._caller
        garbled.reclaim(hall, caller.alias, caller.garbled_alias, caller.user_number)
        visit = Visit.caller(hall, caller.alias, caller.user_number)
        self._fit_the_profile(visit)
        deadlines.end_overdue(hall, "door")
        if upkeep.due_today(hall):
            _post_bulletins(hall)
        if self._options.scores:
            self._show_scores(visit)
            return
        with closing(Node(visit)) as node:
            self._visit(visit, node)

    def _visit(self, visit: Visit, node: Node) -> None:
        hall = visit.hall
        if self._caller.seconds_left == 0:
            raise Refusal("Your time is up.")
        if not visit.player:
            visit.stored()  # Other callers can invite them from now on.
        timers = Timers(self._caller.seconds_left, hall.settings.door.idle_minutes * 60, self._clock())
        hall.backlog.begin = partial(_begin_solving, hall)
        try:
            self._say_the_caller_is_on(visit)
            self._show_welcome(visit)
            self._play(visit, node, timers)
            goodbye = "Your game will be waiting for you." if visit.unfinished() else "Thanks for playing!"
            self._say(f"{timers.ending} {goodbye}".strip(), linger=bool(timers.ending))
        finally:
            if not node.taken_over:
                with suppress(StoreError):  # It lapses by itself in a moment.
                    directory.note_on_the_line(visit, is_on=False)
            _post_bulletins(hall)

    def _say_the_caller_is_on(self, visit: Visit) -> None:
        if self._clock() >= self._say_so_again_at:
            self._say_so_again_at = self._clock() + directory.ON_FOR / 2
            with suppress(StoreError):  # The game says so itself if the store fails.
                directory.note_on_the_line(visit)

    def _play(self, visit: Visit, node: Node, timers: Timers) -> None:
        def watch(session: Session, now: float, keyed: bool) -> None:
            if node.taken_over:
                timers.ending = "You have called again on another node."
            timers.watch(session, now, keyed)
            self._say_the_caller_is_on(visit)

        first = None
        if self._options.game:
            first = OpenGame(starting.resume_or_start(visit, self._options.game).id)
        session: Session | None = start.begin(visit, self._front(visit), self._clock(), first)
        while session and not timers.ending:
            drive(session, self._line, watch, _explain, self._clock)
            session = start.successor(session, self._clock())

    def _fit_the_profile(self, visit: Visit) -> None:
        caller, profile = self._caller, self._profile
        profile.charset = visit.preferences.get("charset") or self._wiring.charset
        if not caller.roomy and self._wiring.screen == "plain":
            profile.columns = min(caller.cols or USUAL_COLUMNS, USUAL_COLUMNS)
            profile.rows = caller.rows or USUAL_ROWS

    def _front(self, visit: Visit) -> Front:
        return Front(
            self._profile,
            style="plain" if self._wiring.screen == "plain" else "ansi",
            switchable=not self._wiring.forced,
            charsets="remembered",
            echo=True,
            board=visit.hall.settings.door.board,
            tumbles=TUMBLES,
        )

    def _in_colour(self, visit: Visit) -> bool:
        chosen = visit.preferences.get("screen")
        if chosen and not self._wiring.forced:
            return chosen == "ansi"
        return self._wiring.screen == "ansi"

    def _show_scores(self, visit: Visit) -> None:
        from . import bulletins

        colour = self._in_colour(visit)
        self._hold(bulletins.for_a_caller(visit, self._profile.charset, colour=colour), colour=colour)

    def _show_welcome(self, visit: Visit) -> None:
        if not visit.hall.settings.door.welcome:
            return
        from . import bulletins

        colour = self._in_colour(visit)
        try:
            self._hold(bulletins.welcome(visit.hall, self._profile.charset, colour=colour), colour=colour)
        except Refusal as refusal:  # That is the sysop's trouble, and no reason to stop play.
            _log(refusal)

    def _hold(self, screen: bytes, *, colour: bool) -> None:
        """Show a screen until a key is pressed, or for a while."""
        if not screen:
            return
        if colour:
            screen = CLEAR_SCREEN + screen + PLAIN_INK
        self._line.write(screen + b"Press Enter.")
        self._line.read(min(HELD_SECONDS, self._caller.seconds_left or HELD_SECONDS))
        self._line.write(b"\r\n")

    def _say(self, text: str, *, linger: bool) -> None:
        lines = wrap(text, self._profile.columns - 1)
        data = b"".join(encode(line, self._profile.charset) + b"\r\n" for line in lines)
        with suppress(Hangup):
            self._line.write(data)
            if linger:
                self._line.read(LAST_WORDS_SECONDS)


def _begin_solving(hall: Hall) -> None:
    """Hand the backlog to the solver, which is imported only now because few calls need it."""
    from .. import solver

    solver.in_the_background(hall.backlog, apart=True)
    hall.backlog.begin()


def _post_bulletins(hall: Hall) -> None:
    from .bulletins import write_bulletins

    try:
        write_bulletins(hall)
    except (Refusal, StoreError) as error:  # That is the sysop's trouble, and no reason to stop play.
        _log(error)


def _explain(error: StoreError) -> str:
    """Log the cause, which may name the host's files, and return what a caller may be told."""
    _log(error)
    return start.UNREACHABLE


def _log(error: Exception) -> None:
    from .. import logs

    logs.to_file(folders.door_log())
    was_foreseen = isinstance(error, Refusal | StoreError)
    logs.log.error("%s", error, exc_info=None if was_foreseen else error)
