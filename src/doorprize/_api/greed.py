"""The public functions for Greed: scores, outcomes, advice, opponents and duels."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations_with_replacement
from numbers import Integral

from doorprize.config.rulebook import RulesLike, load_rules, solution
from doorprize.games.errors import Refusal, quoted
from doorprize.games.greed import duel as duelling
from doorprize.games.greed.coach import advice
from doorprize.games.greed.coach.habits import LESSONS, topic
from doorprize.games.greed.computer import opponents
from doorprize.games.greed.computer.opponents import Bot
from doorprize.games.greed.duel import DuelResult
from doorprize.games.greed.judging import Judge
from doorprize.games.greed.rules.described import parse_position
from doorprize.games.greed.rules.odds import orders
from doorprize.games.greed.rules.position import SEATS, Choice, Position, Then
from doorprize.games.greed.rules.ruleset import DICE, FACES
from doorprize.games.greed.rules.scoring import Dice, keeps, spaced
from doorprize.games.greed.solver.scope import modelled
from doorprize.hall.table import chance

DiceLike = str | int | Iterable[int]


@dataclass(frozen=True, kw_only=True)
class Advice:
    """One choice, and the chance of winning if everyone plays perfectly after it."""

    keep: Dice
    points: int
    then: Then
    win: float
    exact: bool = field(default=True, repr=False)  # With three or more players, `win` is an estimate.

    def __repr__(self) -> str:
        win = f"{self.win!r}" if self.exact else f"{self.win:.3f}, exact=False"
        return f"Advice(keep={self.keep!r}, points={self.points!r}, then={self.then!r}, win={win})"


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """One way in which the dice can fall, and the most that it scores."""

    dice: Dice
    chance: float
    points: int


def position(
    dice: DiceLike,
    *,
    you: int | None = None,
    them: int | None = None,
    scores: Iterable[int] | None = None,
    seat: str | int = 0,
    turn: int = 0,
    held: int | None = None,
    busts: int = 0,
    their_busts: int = 0,
    rules: RulesLike = "greed",
) -> Position:
    """Make a position: for two from the scores `you` and `them`, or for up to eight from every seat's `scores`.

    `seat` is the mover's, counted from 0, or a word from "first" to "eighth". `turn` is the points of this turn
    before this throw.
    """
    if scores is not None and (you is not None or them is not None):
        raise Refusal("Give every seat's `scores`, or else `you` and `them`, but not both.")
    if isinstance(seat, Integral) and seat in range(len(SEATS)):
        seat = SEATS[int(seat)]
    return parse_position(
        load_rules(rules),
        dice_as_text(dice),
        you=0 if you is None else you,
        them=0 if them is None else them,
        scores=scores,
        seat=seat,
        turn=turn,
        held=held,
        busts=busts,
        their_busts=their_busts,
    )


def score(dice: DiceLike, *, held: int | None = None, rules: RulesLike = "greed") -> int:
    """Return the most that a throw can score, or 0 for a bust. `held` is the face of a triple kept earlier."""
    now = position(dice, held=held, rules=rules)
    return max(keeps(now.rules, now.dice, now.held).values(), default=0)


def outcomes(number: int, *, held: int | None = None, rules: RulesLike = "greed") -> list[Outcome]:
    """List every way in which so many dice can fall, with its chance and its score."""
    if not isinstance(number, Integral) or not 1 <= number <= DICE:
        raise Refusal(f"Give the number of dice, from 1 to 6, not {quoted(number)}.")
    in_force = load_rules(rules)
    return [
        Outcome(dice=dice, chance=orders(dice) / 6**number, points=score(dice, held=held, rules=in_force))
        for dice in combinations_with_replacement(FACES, number)
    ]


def advise(
    dice: DiceLike | Position,
    *,
    you: int | None = None,
    them: int | None = None,
    scores: Iterable[int] | None = None,
    seat: str | int | None = None,
    turn: int = 0,
    held: int | None = None,
    busts: int = 0,
    their_busts: int = 0,
    rules: RulesLike = "greed",
) -> list[Advice]:
    """List every choice with its chance of winning, the best first.

    Give a `Position` alone, or else the arguments of `position`, including the scores and the seat.
    """
    if isinstance(dice, Position):
        facts = (you, them, scores, seat, turn, held, busts, their_busts, rules)
        if facts != (None, None, None, None, 0, None, 0, 0, "greed"):
            raise Refusal("A Position has its own scores, seat and rules, so give it alone.")
        return _advice_on(dice)
    if scores is None and (you is None or them is None):
        raise Refusal("Give the scores: `you` and `them`, or else every seat's `scores`.")
    if seat is None:
        raise Refusal("Give your `seat`, such as 'first' if you started the game.")
    now = position(
        dice,
        you=you,
        them=them,
        scores=scores,
        seat=seat,
        turn=turn,
        held=held,
        busts=busts,
        their_busts=their_busts,
        rules=rules,
    )
    return _advice_on(now)


def _advice_on(now: Position) -> list[Advice]:
    solved = solution(now.rules)
    advised = advice.advise(lambda: solved, now)
    return [
        Advice(keep=choice.keep, points=choice.points, then=choice.then, win=win, exact=advised.exact)
        for choice, win in advised.choices
    ]


def opponent(name: str, *, rules: RulesLike = "greed") -> Bot:
    """Return one of the built-in opponents, as a function from a `Position` to a `Choice`."""
    in_force = load_rules(rules)
    # The opponent is made once now, so that a wrong name is refused here and not at its first move.
    opponents.opponent(name, in_force, partial(solution, in_force))
    return partial(_play_as, name)  # Unlike a closure, this can be pickled.


def _play_as(name: str, now: Position) -> Choice:
    """Choose as that opponent would under the position's own rules."""
    bot = opponents.opponent(name, now.rules, partial(solution, now.rules))
    return bot(now)


def as_a_bot(given: str | Bot, rules: RulesLike) -> Bot:
    """Return a bot as it is, or else the built-in opponent of that name."""
    if callable(given):
        return given
    if isinstance(given, str) and ".py" in given:
        raise Refusal(f"Import your bot and give the function itself, not {quoted(given)}.")
    return opponent(given, rules=rules)


def duel(
    first: str | Bot,
    second: str | Bot,
    *,
    games: int = 1000,
    rules: RulesLike = "greed",
    seed: int | None = None,
    adjust: bool = True,
) -> DuelResult:
    """Play two bots or named opponents against each other, taking turns to start.

    With `adjust`, the result also has a win rate with the luck taken out, and what each side's habits cost it. That
    takes a little longer, and under new rules the odds must be worked out first.
    """
    if not isinstance(games, Integral):
        raise Refusal(f"Give the number of games as a whole number, not {quoted(games)}.")
    in_force = load_rules(rules)
    first_bot = as_a_bot(first, in_force)
    second_bot = as_a_bot(second, in_force)
    thrower = duelling.thrower(chance.new_secret(seed))
    if not adjust or not modelled(in_force):
        return duelling.duel(in_force, first_bot, second_bot, games, thrower)

    def new_judge() -> Judge:
        return Judge(solution(in_force), LESSONS, topic)

    return duelling.duel(in_force, first_bot, second_bot, games, thrower, new_judge)


def dice_as_text(dice: DiceLike) -> str:
    """Turn dice that were given in any of the usual ways into text for `parse_dice`."""
    if isinstance(dice, str | int):
        return str(dice)
    if isinstance(dice, Mapping) or not isinstance(dice, Iterable):
        raise Refusal(f"Give dice like '124445' or [1, 2, 4, 4, 4, 5], not {quoted(dice)}.")
    faces = list(dice)
    if any(len(str(face)) != 1 for face in faces):
        raise Refusal(f"Dice have faces from 1 to 6, not {faces[:6]}.")
    return spaced(faces)
