"""Greed's functions: scores, outcomes, advice, opponents and duels."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import combinations_with_replacement
from numbers import Integral

from doorprize.config.rulebook import RulesLike, load_rules, solution
from doorprize.games.errors import Refusal, quoted
from doorprize.games.greed import duel as duelling
from doorprize.games.greed.coach import advice
from doorprize.games.greed.computer import opponents
from doorprize.games.greed.computer.opponents import Bot
from doorprize.games.greed.duel import DuelResult
from doorprize.games.greed.rules.odds import orders
from doorprize.games.greed.rules.position import SEATS, Choice, Position, Then, parse_position
from doorprize.games.greed.rules.ruleset import FACES
from doorprize.games.greed.rules.scoring import Dice, keeps, spaced
from doorprize.games.greed.solver.scope import modelled
from doorprize.hall.table import chance

DiceLike = str | int | Iterable[int]


@dataclass(frozen=True, kw_only=True)
class Advice:
    """One choice, and the chance of winning if both play perfectly after it."""

    keep: Dice
    points: int
    then: Then
    win: float


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """One way in which the dice can fall, and the most that it scores."""

    dice: Dice
    chance: float
    points: int


def position(
    dice: DiceLike,
    *,
    you: int = 0,
    them: int = 0,
    seat: str | int = 0,
    turn: int = 0,
    held: int | None = None,
    busts: int = 0,
    their_busts: int = 0,
    rules: RulesLike = "greed",
) -> Position:
    """`seat` is "first" or 0, "second" or 1. `turn` was gathered before this throw."""
    seat = SEATS[seat] if isinstance(seat, int) and seat in (0, 1) else seat
    counts = {"busts": busts, "their_busts": their_busts}
    return parse_position(
        load_rules(rules), typed(dice), you=you, them=them, seat=seat, turn=turn, held=held, **counts
    )


def score(dice: DiceLike, *, held: int | None = None, rules: RulesLike = "greed") -> int:
    """The most that a throw can score; 0 for a bust. `held` is the face of a triple kept earlier."""
    now = position(dice, held=held, rules=rules)
    return max(keeps(now.rules, now.dice, now.held).values(), default=0)


def outcomes(number: int, *, held: int | None = None, rules: RulesLike = "greed") -> list[Outcome]:
    """Of throwing that many dice."""
    if not isinstance(number, Integral) or not 1 <= number <= 6:
        raise Refusal(f"Give the number of dice, from 1 to 6, not {quoted(number)}.")
    in_force = load_rules(rules)
    return [
        Outcome(dice=dice, chance=orders(dice) / 6**number, points=score(dice, held=held, rules=in_force))
        for dice in combinations_with_replacement(FACES, number)
    ]


def advise(
    dice: DiceLike,
    *,
    you: int,
    them: int,
    seat: str | int,
    turn: int = 0,
    held: int | None = None,
    busts: int = 0,
    their_busts: int = 0,
    rules: RulesLike = "greed",
) -> list[Advice]:
    """Every choice, best first. The arguments are those of `position`."""
    now = position(
        dice,
        you=you,
        them=them,
        seat=seat,
        turn=turn,
        held=held,
        busts=busts,
        their_busts=their_busts,
        rules=rules,
    )
    solved = solution(now.rules)
    ranked = advice.advise(lambda: solved, now).choices
    return [
        Advice(keep=choice.keep, points=choice.points, then=choice.then, win=win) for choice, win in ranked
    ]


def opponent(name: str, *, rules: RulesLike = "greed") -> Bot:
    """One of the built-in opponents, as a function from a `Position` to a `Choice`."""
    opponents.opponent(name, in_force := load_rules(rules), partial(solution, in_force))
    return partial(_play_as, name)


def _play_as(name: str, now: Position) -> Choice:
    """Under the position's own rules, whichever the opponent was asked for with."""
    return opponents.opponent(name, now.rules, partial(solution, now.rules))(now)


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

    To `adjust` the rate for luck takes a little longer, and solves new rules.
    """
    if not isinstance(games, Integral):
        raise Refusal(f"Give the number of games as a whole number, not {quoted(games)}.")
    if files := [bot for bot in (first, second) if isinstance(bot, str) and ".py" in bot]:
        raise Refusal(f"Import your bot and give the function itself, not {quoted(files[0])}.")
    in_force = load_rules(rules)
    one, other = (opponent(bot, rules=in_force) if not callable(bot) else bot for bot in (first, second))
    solved = partial(solution, in_force) if adjust and modelled(in_force) else None
    return duelling.duel(in_force, one, other, games, duelling.thrower(chance.new_secret(seed)), solved)


def typed(dice: DiceLike) -> str:
    if isinstance(dice, str | int):
        return str(dice)
    if isinstance(dice, Mapping) or not isinstance(dice, Iterable):
        raise Refusal(f"Give dice like '124445' or [1, 2, 4, 4, 4, 5], not {quoted(dice)}.")
    faces = list(dice)
    if any(len(str(face)) != 1 for face in faces):
        raise Refusal(f"Dice have faces from 1 to 6, not {faces[:6]}.")
    return spaced(faces)
