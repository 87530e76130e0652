"""When an opponent speaks. Each occasion is a fact about the game, and no line is said twice in one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from doorprize.games.words import count

from ..rules.position import Position, ends
from ..rules.state import State, parse
from ..view import BIG_TURN
from .opponents import TEMPERS
from .voices import lines

BIG_BUST, FAR_BEHIND, BAD_RUN = 700, 2000, 3
CLOSE = 20  # points between throwing and banking, as a temper rates them
BREATH = 14  # moves of quiet before any small talk
_SMALL_TALK = ("torn", "bold", "safe")


class Remark(NamedTuple):
    seat: int = 0
    text: str = ""
    pause: bool = False  # over a close call


class Occasion(NamedTuple):
    seat: int
    name: str
    points: int = 0
    dice: int = 0


def greeting(programs: Sequence[str | None], last: float | None, serial: int) -> Remark:
    """`last` is what the player won of their last game against this one opponent."""
    seat, program = next(((seat, each) for seat, each in enumerate(programs) if each), (0, None))
    if not program:
        return Remark()
    ways = lines(program)["beat you" if last == 0 else "lost to you" if last == 1 else "hello"]
    return Remark(seat, ways[serial % len(ways)])


class Talk:
    """The remarks of one game, worked out as they are wanted."""

    def __init__(self) -> None:
        self._remarks, self._used, self._spoke = [Remark()], Counter[tuple[str, str]](), 0

    @property
    def heard(self) -> int:
        return len(self._remarks) - 1

    def after(
        self, number: int, programs: Sequence[str | None], moves: Sequence[str], states: Sequence[State]
    ) -> Remark:
        while len(self._remarks) <= number:
            self._remarks.append(self._next_remark(programs, moves, states))
        state = states[number]
        just_thrown = number > 0 and bool(state.dice) and parse(moves[number - 1])[0] == "throw"
        return self._remarks[number]._replace(
            pause=just_thrown and _is_close(programs[state.seat], state.position)
        )

    def _next_remark(
        self, programs: Sequence[str | None], moves: Sequence[str], states: Sequence[State]
    ) -> Remark:
        number = len(self._remarks)

        def may_say(seat: int, name: str) -> bool:
            program = programs[seat] or ""
            has_a_line_left = self._used[program, name] < len(lines(program).get(name, ()))
            return has_a_line_left and (name not in _SMALL_TALK or number - self._spoke > BREATH)

        for seat, name, points, dice in occasions(number, programs, moves, states, may_say):
            if may_say(seat, name):
                program = programs[seat] or ""
                ways = lines(program)[name]
                line = ways[(crc32(f"{moves[0]} {name}".encode()) + self._used[program, name]) % len(ways)]
                self._used[program, name] += 1
                self._spoke = number
                return Remark(seat, line.format(n=f"{points:,}", dice=count(dice, "die", "dice")))
        return Remark()


def occasions(
    number: int,
    programs: Sequence[str | None],
    moves: Sequence[str],
    states: Sequence[State],
    may_say: Callable[[int, str], bool] = lambda seat, name: True,
) -> Iterator[Occasion]:
    """The weightiest first. A close call is slow to spot, so it is looked for only if that seat `may_say` so."""
    before, state, verb = states[number - 1], states[number], parse(moves[number - 1])[0]
    actor, talkers = before.seat, [seat for seat in state.playing if programs[seat]]
    if not talkers or verb == "resign":
        return
    own, onlooker, side = actor in talkers, talkers[number % len(talkers)], state.sides[actor]
    if state.over:
        seat = state.winner if state.winner in talkers else onlooker
        gap = abs(state.scores[seat] - state._replace(seat=seat).them)
        yield Occasion(seat, "won" if seat == state.winner else "lost" if gap else "drew", gap)
    elif verb == "bank":
        yield from _after_a_bank(actor, talkers, onlooker, states, number)
    elif verb == "throw" and not state.dice:
        if before.turn >= BIG_BUST:
            yield Occasion(actor if own else onlooker, "ouch" if own else "pity", before.turn)
        if side.busts >= BAD_RUN:
            yield Occasion(actor if own else onlooker, "cold" if own else "sympathy", side.busts)
    elif own and verb == "throw" and may_say(actor, "torn") and _is_close(programs[actor], state.position):
        yield Occasion(actor, "torn")
    elif own and verb == "keep" and number < len(moves):
        yield from _after_a_keep(programs[actor], before.position, state, banks=moves[number] == "bank")


def _after_a_bank(
    actor: int, talkers: list[int], onlooker: int, states: Sequence[State], number: int
) -> Iterator[Occasion]:
    before, state = states[number - 1], states[number]
    own, score, banked = actor in talkers, state.scores[actor], state.sides[actor].last_turn
    if state.last_chance and score > before.them:
        if own:
            yield Occasion(actor, "mark", score - before.them)
        elif state.seat in talkers:
            yield Occasion(state.seat, "chase", score - state.scores[state.seat])
    if before.scores[actor] <= before.them < score:
        gap, leader = 0, next(n for n in state.playing if n != actor and state.scores[n] == before.them)
        for earlier in reversed(range(number)):
            sides = states[earlier].sides
            if (behind := sides[leader].score - sides[actor].score) < 0:
                break
            gap = max(gap, behind)
        if gap >= FAR_BEHIND and (own or leader in talkers):
            yield Occasion(actor if own else leader, "comeback" if own else "caught", gap)
    if banked >= BIG_TURN:
        yield Occasion(actor if own else onlooker, "haul" if own else "admire", banked)


def _after_a_keep(
    program: str | None, position: Position, state: State, *, banks: bool
) -> Iterator[Occasion]:
    free = state.turn >= position.rules.least_bank(position.you) and not position.last_chance
    if not free or ends(position, position.you + state.turn):
        return
    temper, dice = TEMPERS.get(program or ""), state.hand.dice
    if not banks and temper and temper.tilts(position) and temper(replace(position, busts=0)).then == "bank":
        yield Occasion(state.seat, "tilt", position.busts)
    if dice >= 4 if banks else dice <= 3 and state.turn >= 500:
        yield Occasion(state.seat, "safe" if banks else "bold", state.turn, dice)


def _is_close(program: str | None, position: Position) -> bool:
    """`perfect` is never in doubt."""
    if not (temper := TEMPERS.get(program or "")):
        return False
    choices = position.choices
    banks, throws = ([each for each in choices if each.then == then] for then in ("bank", "throw"))
    return bool(banks) and abs(max(temper.rate(position, throws)) - max(temper.rate(position, banks))) < CLOSE
