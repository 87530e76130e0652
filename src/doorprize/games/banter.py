"""Chooses what computer opponents say, in any game. An opponent would rather say nothing than repeat itself.

A game finds the occasions for a remark, and has a script for each opponent. The choice of a line follows from the
moves and from what the player had `Heard` as the game began, so it is the same whenever the game is shown.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, NamedTuple
from zlib import crc32

from .game_rules import StateT
from .move_list import MoveList

GAMES_BEFORE_A_REPEAT = 5  # No line of an opponent's is said again in the next so many games against it.
GAMES_REMEMBERED = 40  # After that, the line that was heard longest ago comes first, as far back as this.

Script = Mapping[str, Sequence[str]]  # an opponent's lines, by their cue
MaySay = Callable[[int, str], bool]  # whether the opponent in this seat could speak on this cue

_GREETING_BY_LAST_RESULT: Mapping[float | None, str] = {0: "beat you", 1: "lost to you"}


class Heard(NamedTuple):
    """What the players of one game have heard. Each line is given by its `line_id`."""

    # When each line was last said, as this game began. 1 is the game before.
    games_ago: Mapping[str, int] = {}
    last_result: float | None = None  # the player's, against this opponent: 1 a win, 0.5 a draw, 0 a loss
    serial: int = 0  # differs from game to game, so that new players do not all hear the same
    # These were said in this game. They are chosen first, so that adding to a script does not replace them.
    in_this_game: frozenset[str] = frozenset()


class Occasion(NamedTuple):
    seat: int  # who would speak
    cue: str
    blanks: Mapping[str, str] = {}  # what to put for each {name} in the line


class OpponentRemark(NamedTuple):
    seat: int = 0
    text: str = ""
    line: str = ""  # its `line_id`


SILENCE = OpponentRemark()


@cache
def line_id(line: str) -> str:
    """Identify a line of a script by its words, so that lines can be added and moved."""
    return f"{crc32(line.encode()):08x}"


class Banter(ABC, Generic[StateT]):
    """The remarks of one game, worked out as they are wanted. An opponent speaks on each cue at most once."""

    scripts: ClassVar[Mapping[str, Script]]  # by opponent
    small_talk: ClassVar[Sequence[str]]  # the cues that are used only after a silence
    quiet_before_small_talk: ClassVar[int]  # in moves
    greets_after: ClassVar[int] = 0  # moves

    def __init__(self, programs: Sequence[str | None]) -> None:
        # A player's own bot has no voice.
        self.talkers = [program if program in self.scripts else None for program in programs]
        self._heard = Heard()
        self._remarks: list[OpponentRemark] = []  # one for each state so far
        self._cues_used: dict[tuple[str, str], int] = {}  # by opponent and cue, the number of the move

    @abstractmethod
    def occasions(self, game: MoveList[StateT], number: int, may_say: MaySay) -> Iterable[Occasion]:
        """Give the occasions that this move brings, the most important first."""

    def bear_in_mind(self, heard: Heard) -> None:
        """Choose every line of the game in the light of what its players have heard."""
        if heard != self._heard:
            self._heard = heard
            self._forget_from(0)

    def rewind(self, number: int) -> None:
        """Go back to when so many moves had been played."""
        # The remark on the last of those moves goes too, since it may have depended on the next.
        self._forget_from(number)

    def after(self, game: MoveList[StateT], number: int) -> OpponentRemark:
        """Return the remark that follows that move."""
        if not any(self.talkers):
            return SILENCE
        while len(self._remarks) <= number:
            self._remarks.append(self._next_remark(game))
        return self._remarks[number]

    def lines_said(self, game: MoveList[StateT], first: int = 0) -> list[str]:
        """List the ID of each line that has been said, from the remark on that move onwards."""
        remarks = [self.after(game, number) for number in range(first, len(game.states))]
        return [remark.line for remark in remarks if remark.line]

    def _forget_from(self, number: int) -> None:
        del self._remarks[number:]
        self._cues_used = {use: move for use, move in self._cues_used.items() if move < number}

    def _next_remark(self, game: MoveList[StateT]) -> OpponentRemark:
        number = len(self._remarks)
        for seat, cue, blanks in self._occasions_for(game, number):
            program = self.talkers[seat]
            if program and self._may_say(seat, cue):
                self._cues_used[program, cue] = number
                line = self._freshest(self._lines_allowed(program, cue), number)
                return OpponentRemark(seat, line.format_map(blanks), line_id(line))
        return SILENCE

    def _occasions_for(self, game: MoveList[StateT], number: int) -> Iterable[Occasion]:
        if number < self.greets_after:
            return []
        if number == self.greets_after:
            return self._greetings()
        return self.occasions(game, number, self._may_say)

    def _greetings(self) -> Iterable[Occasion]:
        on_the_last_game = _GREETING_BY_LAST_RESULT.get(self._heard.last_result)
        for seat in range(len(self.talkers)):
            if on_the_last_game:
                yield Occasion(seat, on_the_last_game)
            yield Occasion(seat, "hello")

    def _may_say(self, seat: int, cue: str) -> bool:
        program = self.talkers[seat]
        if not program or (program, cue) in self._cues_used:
            return False
        if cue in self.small_talk:
            last_spoke = max(self._cues_used.values(), default=0)
            if len(self._remarks) - last_spoke <= self.quiet_before_small_talk:
                return False
        return bool(self._lines_allowed(program, cue))

    def _lines_allowed(self, program: str, cue: str) -> list[str]:
        lines = self.scripts[program].get(cue, ())
        return [line for line in lines if self._games_since(line) > GAMES_BEFORE_A_REPEAT]

    def _games_since(self, line: str) -> int:
        return self._heard.games_ago.get(line_id(line), GAMES_REMEMBERED + 1)

    def _freshest(self, lines: Sequence[str], number: int) -> str:
        def preference(line: str) -> tuple[bool, int, int]:
            was_said_here = line_id(line) in self._heard.in_this_game
            tie_break = crc32(f"{self._heard.serial} {number} {line}".encode())
            return was_said_here, self._games_since(line), tie_break

        return max(lines, key=preference)


class Talkative:
    """A game whose opponents talk. The hall tells its `banter` what has been heard, and stores what is said."""

    banter: Banter[Any]
