"""Plays many games between two bots, through the same engine that people play."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from math import inf, sqrt

from ..errors import Refusal
from .bot_habits import BotMistake
from .computer.opponents import Bot, checked
from .computer.temper import inherit_or_throw
from .game import Greed
from .judging import Decision, Judge
from .rules import dice
from .rules.position import Choice, Position
from .rules.ruleset import Rules
from .rules.scoring import Dice, packed
from .rules.state import State, moves_of

Z_95 = 1.959964  # A 95% confidence interval reaches this many standard errors to each side.
JUDGED_TOGETHER = 20  # games
MOST_GAMES = 1_000_000
MOST_TURNS = 20_000
MOST_MOVES = 120_000
_MOVES_IN_A_LONG_TURN = 100
_EVER_BANKS = "Does either player ever bank?"

# A few games say little about their own spread, so these figures wait for enough of them.
SAMPLES_FOR_AN_INTERVAL = 10
_GAMES_FOR_THEIR_WORTH = 100
_NO_VARIANCE = 1e-12

Thrower = Callable[[int], Dice]  # It is told how many dice to throw.


@dataclass(frozen=True, kw_only=True)
class DuelResult:
    """How a duel came out for the first bot. A result prints and compares by its three counts alone."""

    wins: int
    losses: int
    draws: int
    # The win rate with the luck taken out, and its 95% confidence interval.
    adjusted_rate: float | None = field(default=None, repr=False, compare=False)
    adjusted_interval: tuple[float, float] | None = field(default=None, repr=False, compare=False)
    # How many plain games tell as much as one game with the luck taken out.
    games_worth: float | None = field(default=None, repr=False, compare=False)
    costliest: tuple[BotMistake, ...] = field(default=(), repr=False, compare=False)
    their_costliest: tuple[BotMistake, ...] = field(default=(), repr=False, compare=False)
    # For each lesson's name, the chance given away in an average game, and a typical mistake if there was any.
    habits: dict[str, float] | None = field(default=None, repr=False, compare=False)
    their_habits: dict[str, float] | None = field(default=None, repr=False, compare=False)
    examples: dict[str, BotMistake] | None = field(default=None, repr=False, compare=False)
    their_examples: dict[str, BotMistake] | None = field(default=None, repr=False, compare=False)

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
        pull = Z_95**2 / self.games
        centre = self.rate + pull / 2
        spread = sqrt(pull * self.rate * (1 - self.rate) + pull**2 / 4)
        low = (centre - spread) / (1 + pull)
        high = (centre + spread) / (1 + pull)
        return clamped(low), clamped(high)


def thrower(secret: bytes) -> Thrower:
    """Return a source of dice that runs on through all of a duel's games."""
    numbers = count(1)
    return lambda how_many: dice.throw(secret, next(numbers), how_many)


def play_out(rules: Rules, bots: Sequence[Bot], thrower: Thrower) -> Greed:
    """Play one whole game, with a bot in each seat."""
    game = Greed([f"Seat {seat}" for seat in range(len(bots))], rules)
    while not game.state.over:
        _refuse_an_endless_game(game)
        for move in _next_moves(game.state, bots):
            if move == "throw":
                game.play(f"throw {packed(thrower(game.state.hand.dice))}")
            else:
                game.play(move)
    return game


def _next_moves(state: State, bots: Sequence[Bot]) -> list[str]:
    if not state.dice:
        return [inherit_or_throw(state)]
    choice = bots[state.seat](state.position)
    return moves_of(choice.keep, choice.then)


def _refuse_an_endless_game(game: Greed) -> None:
    turns = sum(side.turns for side in game.state.sides)
    if turns >= MOST_TURNS:
        raise Refusal(f"A game was still undecided after {MOST_TURNS:,} turns. {_EVER_BANKS}")
    if len(game.moves) >= MOST_MOVES:
        # Bots that never bank usually reach this limit first. The rules are to blame only if a bust hardly ever comes.
        has_endless_turns = len(game.moves) > turns * _MOVES_IN_A_LONG_TURN
        cause = "These rules are too generous." if has_endless_turns else _EVER_BANKS
        raise Refusal(f"A game was still undecided after {MOST_MOVES:,} moves. {cause}")


def duel(
    rules: Rules,
    first: Bot,
    second: Bot,
    games: int,
    thrower: Thrower,
    new_judge: Callable[[], Judge] | None = None,
    progress: Callable[[float], None] = lambda done: None,
) -> DuelResult:
    """Play the games, with the bots taking turns to start. Given a way to make a judge, also take the luck out."""
    if not 1 <= games <= MOST_GAMES:
        raise Refusal(f"A duel is of 1 to {MOST_GAMES:,} games, not {games:,}.")
    bots = (checked(first), checked(second))
    judge = new_judge() if new_judge else None
    wins: Counter[int | None] = Counter()  # by bot, and under None the draws
    unjudged: list[list[Decision]] = []
    for played in range(1, games + 1):
        starter = (played - 1) % 2
        winner, decisions = _play_one(rules, bots, starter, thrower)
        wins[winner] += 1
        if judge:
            unjudged.append(decisions)
            if len(unjudged) == JUDGED_TOGETHER or played == games:
                judge.judge(unjudged)
                unjudged.clear()
        progress(played / games)
    plain = DuelResult(wins=wins[0], losses=wins[1], draws=wins[None])
    return _adjusted(plain, judge) if judge else plain


def _play_one(
    rules: Rules, bots: Sequence[Bot], starter: int, thrower: Thrower
) -> tuple[int | None, list[Decision]]:
    """Play one game. Return which bot won it, or None for a draw, and every decision that was made."""
    decisions: list[Decision] = []

    def choose(bot: int, position: Position) -> Choice:
        choice = bots[bot](position)
        decisions.append(Decision(bot, position, choice))
        return choice

    bot_in_seat = (starter, 1 - starter)
    game = play_out(rules, [partial(choose, bot) for bot in bot_in_seat], thrower)
    winning_seat = game.state.winner
    winner = None if winning_seat is None else bot_in_seat[winning_seat]
    return winner, decisions


def _adjusted(plain: DuelResult, judge: Judge) -> DuelResult:
    """Add the figures that have the luck taken out."""
    margin = margin_of_error(judge.variance, judge.games)
    rate = clamped(judge.rate)
    games_worth = None
    if judge.games >= _GAMES_FOR_THEIR_WORTH and judge.variance > _NO_VARIANCE:
        games_worth = rate * (1 - rate) / judge.variance
    habits, their_habits = judge.habits
    return replace(
        plain,
        adjusted_rate=rate,
        adjusted_interval=(clamped(judge.rate - margin), clamped(judge.rate + margin)),
        games_worth=games_worth,
        costliest=tuple(judge.costliest[0]),
        their_costliest=tuple(judge.costliest[1]),
        habits=habits.per_game(judge.games),
        their_habits=their_habits.per_game(judge.games),
        examples=habits.examples(),
        their_examples=their_habits.examples(),
    )


def margin_of_error(variance: float, samples: int) -> float:
    """Return how far a 95% confidence interval reaches to each side of the average of so many samples."""
    if samples < SAMPLES_FOR_AN_INTERVAL:
        return inf
    students_t = Z_95 * (1 + 1.4 / (samples - 1))  # This is a close fit to the true value.
    return students_t * sqrt(variance / samples)


def clamped(rate: float) -> float:
    return min(max(rate, 0.0), 1.0)
