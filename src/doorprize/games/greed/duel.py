"""Many games between two bots, through the same engine that people play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from math import sqrt

from ..errors import Refusal, quoted
from .computer.opponents import Bot
from .computer.temper import inherits
from .game import Greed
from .rules import dice
from .rules.position import Choice, Position
from .rules.ruleset import Rules
from .rules.scoring import Dice, packed
from .rules.state import moves_of

MOST_GAMES = 1_000_000
MOST_TURNS, MOST_MOVES = 20_000, 120_000

Thrower = Callable[[int], Dice]


@dataclass(frozen=True, kw_only=True)
class DuelResult:
    """From the first bot's side."""

    wins: int
    losses: int
    draws: int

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
        pull = 1.959964**2 / self.games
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
    rules: Rules, first: Bot, second: Bot, games: int, thrower: Thrower, progress: Callable[[float], None]
) -> DuelResult:
    """The two take turns to start."""
    if not 1 <= games <= MOST_GAMES:
        raise Refusal(f"A duel is of 1 to {MOST_GAMES:,} games, not {games:,}.")
    bots = _checked(first), _checked(second)
    winners = []
    for number in range(games):
        seat = number % 2
        winner = play_out(rules, (bots[seat], bots[1 - seat]), thrower).state.winner
        winners.append(None if winner is None else winner == seat)
        progress((number + 1) / games)
    return DuelResult(wins=winners.count(True), losses=winners.count(False), draws=winners.count(None))


def _checked(bot: Bot) -> Bot:
    def choose(position: Position) -> Choice:
        if (choice := bot(position)) not in position.choices:
            raise Refusal(f"A bot must return one of position.choices, not {quoted(choice)}.")
        return choice

    return choose
