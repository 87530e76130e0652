"""Chooses what the opponents say during a game. No line is said twice in one."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from doorprize.games.words import count

from ..rules.state import State, parse
from .occasions import Occasion, Programs, is_close_call, occasions
from .voices import Cue, lines

QUIET_BEFORE_SMALL_TALK = 14  # moves
_SMALL_TALK: tuple[Cue, ...] = ("torn", "bold", "safe")


class OpponentRemark(NamedTuple):
    seat: int = 0
    text: str = ""
    pause: bool = False  # whether the mover hesitates over a close call, with or without a word


SILENCE = OpponentRemark()


def greeting(programs: Programs, last: float | None, serial: int) -> OpponentRemark:
    """Have the first opponent greet the player. `last` is 1 if the player won their last game, and 0 if they lost."""
    cue: Cue = "hello"
    if last == 0:
        cue = "beat you"
    elif last == 1:
        cue = "lost to you"
    for seat, program in enumerate(programs):
        if program:
            greetings = lines(program)[cue]
            return OpponentRemark(seat, greetings[serial % len(greetings)])
    return SILENCE


class TableTalk:
    """The remarks of one game, worked out as they are wanted."""

    def __init__(self) -> None:
        self._remarks = [SILENCE]  # one for each state so far
        self._lines_used: Counter[tuple[str, Cue]] = Counter()  # by opponent and cue
        self._last_spoke = 0  # the number of that move

    @property
    def moves_heard(self) -> int:
        return len(self._remarks) - 1

    def after(
        self, number: int, programs: Programs, moves: Sequence[str], states: Sequence[State]
    ) -> OpponentRemark:
        """Return the remark that follows that move."""
        while len(self._remarks) <= number:
            self._remarks.append(self._next_remark(programs, moves, states))
        remark = self._remarks[number]
        state = states[number]
        if number == 0 or not state.dice:
            return remark
        verb, _ = parse(moves[number - 1])
        if verb == "throw" and is_close_call(programs[state.seat], state.position):
            return remark._replace(pause=True)
        return remark

    def _next_remark(
        self, programs: Programs, moves: Sequence[str], states: Sequence[State]
    ) -> OpponentRemark:
        number = len(self._remarks)

        def may_say(seat: int, cue: Cue) -> bool:
            if cue in _SMALL_TALK and number - self._last_spoke <= QUIET_BEFORE_SMALL_TALK:
                return False
            program = programs[seat]
            return program is not None and self._has_a_line_left(program, cue)

        for occasion in occasions(number, programs, moves, states, may_say):
            program = programs[occasion.seat]
            if program and may_say(occasion.seat, occasion.cue):
                self._last_spoke = number
                return OpponentRemark(occasion.seat, self._use_a_line(program, occasion, moves[0]))
        return SILENCE

    def _has_a_line_left(self, program: str, cue: Cue) -> bool:
        return self._lines_used[program, cue] < len(lines(program).get(cue, ()))

    def _use_a_line(self, program: str, occasion: Occasion, first_move: str) -> str:
        cue = occasion.cue
        choices = lines(program)[cue]
        # The first move decides which line comes first, so that games differ but a replay says the same.
        start = crc32(f"{first_move} {cue}".encode())
        line = choices[(start + self._lines_used[program, cue]) % len(choices)]
        self._lines_used[program, cue] += 1
        return line.format(n=f"{occasion.figure:,}", dice=count(occasion.dice, "die", "dice"))
