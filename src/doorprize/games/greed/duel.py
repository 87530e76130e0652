"""Many games between two bots, through the same engine that people play."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from math import sqrt
from typing import TYPE_CHECKING

from ..errors import Refusal
from .computer.opponents import Bot, checked
from .computer.temper import inherits
from .game import Greed
from .judging import Decision, Judge, Mistake
from .rules import dice
from .rules.position import Choice, Position
from .rules.ruleset import Rules
from .rules.scoring import Dice, packed
from .rules.state import moves_of

if TYPE_CHECKING:
    from .solver.solution import Solution

SURE = 1.959964  # standard errors, for 95%
JUDGED_TOGETHER = 20
MOST_GAMES = 1_000_000
MOST_TURNS, MOST_MOVES = 20_000, 120_000

Thrower = Callable[[int], Dice]


@dataclass(frozen=True, kw_only=True)
class DuelResult:
    """From the first bot's side."""

    wins: int
    losses: int
    draws: int
    # With the luck taken out. A result prints and compares by its counts alone.
    adjusted_rate: float | None = field(default=None, repr=False, compare=False)
    adjusted_interval: tuple[float, float] | None = field(default=None, repr=False, compare=False)
    games_worth: float | None = field(
        default=None, repr=False, compare=False
    )  # plain ones, for each adjusted
    costliest: tuple[Mistake, ...] = field(default=(), repr=False, compare=False)
    their_costliest: tuple[Mistake, ...] = field(default=(), repr=False, compare=False)

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def rate(self) -> float:
        """The share of games won, a draw counting half."""
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the rate."""
        pull = SURE**2 / self.games
        spread = sqrt(pull * self.rate * (1 - self.rate) + pull**2 / 4)
        low, high = ((self.rate + pull / 2 + side * spread) / (1 + pull) for side in (-1, 1))
        return max(low, 0.0), min(high, 1.0)


def thrower(secret: bytes) -> Thrower:
    """One run of dice, through all of a duel's games."""
    numbers = count(1)
    return lambda number: dice.throw(secret, next(numbers), number)


def play_out(rules: Rules, bots: Sequence[Bot], thrower: Thrower) -> Greed:
    game = Greed([f"Seat {seat}" for seat in range(len(bots))], rules)
    while not (state := game.state).over:
        if sum(side.turns for side in state.sides) >= MOST_TURNS:
            raise Refusal(
                f"A game was still undecided after {MOST_TURNS:,} turns. Does either player ever bank?"
            )
        if len(game.moves) >= MOST_MOVES:
            raise Refusal(
                f"A game was still undecided after {MOST_MOVES:,} moves. These rules are too generous."
            )
        choice = bots[state.seat](state.position) if state.dice else Choice((), 0, "throw")
        for move in ["inherit"] if inherits(state) else moves_of(choice.keep, choice.then):
            game.play(f"throw {packed(thrower(game.state.hand.dice))}" if move == "throw" else move)
    return game


def duel(
    rules: Rules,
    first: Bot,
    second: Bot,
    games: int,
    thrower: Thrower,
    solved: Callable[[], "Solution"] | None = None,
    progress: Callable[[float], None] = lambda done: None,
) -> DuelResult:
    """The two take turns to start. With the rules `solved`, the luck is also taken out."""
    if not 1 <= games <= MOST_GAMES:
        raise Refusal(f"A duel is of 1 to {MOST_GAMES:,} games, not {games:,}.")
    bots, judge = (checked(first), checked(second)), Judge(solved()) if solved else None
    winners, unjudged = Counter[bool | None](), list[list[Decision]]()

    def noted(side: int, position: Position) -> Choice:
        unjudged[-1].append((side, position, choice := bots[side](position)))
        return choice

    for number in range(games):
        seat = number % 2
        unjudged.append([])
        winner = play_out(rules, (partial(noted, seat), partial(noted, 1 - seat)), thrower).state.winner
        winners[None if winner is None else winner == seat] += 1
        if len(unjudged) == JUDGED_TOGETHER or number == games - 1:
            if judge:
                judge.judge(unjudged)
            unjudged.clear()
        progress((number + 1) / games)
    plain = DuelResult(wins=winners[True], losses=winners[False], draws=winners[None])
    return _adjusted(plain, judge) if judge else plain


def _adjusted(plain: DuelResult, judge: Judge) -> DuelResult:
    """A few games say little about their own spread."""
    student = SURE * (1 + 1.4 / max(judge.games - 1, 1))
    rate, margin = judge.rate, student * sqrt(judge.variance / judge.games) if judge.games >= 10 else 9
    low, rate, high = (min(max(each, 0.0), 1.0) for each in (rate - margin, rate, rate + margin))
    return replace(
        plain,
        adjusted_rate=rate,
        adjusted_interval=(low, high),
        games_worth=rate * (1 - rate) / judge.variance
        if judge.variance > 1e-12 and judge.games >= 100
        else None,
        costliest=tuple(judge.costliest[0]),
        their_costliest=tuple(judge.costliest[1]),
    )
