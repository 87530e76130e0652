"""Plays one pair's games in a tournament, on the same dice as every other pair's.

A *deal* fixes every throw of both seats. A pair plays each deal twice, so each bot has the dice of each seat.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from doorprize.games.chance import drawer

from ..coach.habits import LESSONS, topic
from ..computer.opponents import Bot
from ..computer.temper import inherit_or_throw
from ..duel import JUDGED_TOGETHER, MOST_MOVES, MOST_TURNS
from ..judging import Decision, Judge
from ..rules.dice import drawn
from ..rules.ruleset import Rules
from ..rules.scoring import Hand, packed
from ..rules.state import State, apply, moves_of
from .luck import steadied

if TYPE_CHECKING:
    from ..solver.solution import Solution

GAMES_IN_A_DEAL = 2
_DRAW = 0.5
_SEED_BYTES = 4  # NumPy takes no longer seed for its global random numbers.


class Entrant(NamedTuple):
    """A bot in a tournament. Before each game, `begin_game` is given a seed for any random numbers that it uses."""

    name: str
    choose: Bot
    begin_game: Callable[[int], None] = lambda seed: None


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """What is the same for every match of a tournament. With a `solution`, the luck is taken out."""

    rules: Rules
    secret: bytes
    deals: int
    solution: "Solution | None"

    @property
    def games(self) -> int:
        """How many games each pair plays."""
        return self.deals * GAMES_IN_A_DEAL


@dataclass
class Match:
    """How one pair's games came out. A result is the first bot's: 1 for a win, 0 for a loss, a half for a draw."""

    names: tuple[str, str]
    results: list[float] = field(default_factory=list)
    lucks: list[float] = field(default_factory=list)  # Each is 0 if the luck is left in.
    # For each bot, what its habits cost in an average game. It is empty if the luck is left in.
    habits: dict[str, dict[str, float]] = field(default_factory=dict)
    endless: bool = False  # One game would not end, so it and the rest were called draws.

    def counts(self, name: str) -> tuple[int, int, int]:
        """Return this bot's wins, losses and draws."""
        counted = Counter(self._for(name, result) for result in self.results)
        return counted[1], counted[0], counted[_DRAW]

    def shares(self, name: str) -> list[float]:
        """Return this bot's share of the two games of each deal, with the luck taken out if it is known."""
        return [self._for(name, share) for share in steadied(self.results, self.lucks, GAMES_IN_A_DEAL)]

    def _for(self, name: str, result: float) -> float:
        return result if name == self.names[0] else 1 - result


def play_match(
    conditions: Conditions, pair: tuple[Entrant, Entrant], progress: Callable[[int], None]
) -> Match:
    """Play all of a pair's games. After each, `progress` is told how many have been played."""
    match = Match((pair[0].name, pair[1].name))
    judge = Judge(conditions.solution, LESSONS, topic) if conditions.solution else None
    unjudged: list[_Played] = []
    for number in range(conditions.games):
        game = None
        if not match.endless:  # Two bots that never bank would take as long again over every game.
            game = _play_game(conditions, pair, number)
        if game is None:
            match.endless = True
            game = _Played(_DRAW, [])
        match.results.append(game.result)
        unjudged.append(game)
        if len(unjudged) == JUDGED_TOGETHER or number + 1 == conditions.games:
            match.lucks += _lucks(unjudged, judge)
            unjudged.clear()
        progress(number + 1)
    if judge:
        for name, habits in zip(match.names, judge.habits, strict=True):
            match.habits[name] = habits.per_game(conditions.games)
    return match


class _Played(NamedTuple):
    result: float
    decisions: list[Decision]


def _lucks(games: list[_Played], judge: Judge | None) -> list[float]:
    """Return the first bot's luck in each game: how much better it did than the decisions deserved."""
    if judge is None:
        return [0.0] * len(games)
    deserved = judge.judge([game.decisions for game in games])
    return [game.result - result for game, result in zip(games, deserved, strict=True)]


def _play_game(conditions: Conditions, pair: tuple[Entrant, Entrant], number: int) -> _Played | None:
    """Play the game of that number, counted from 0. Return None if it goes on too long."""
    deal, starter = divmod(number, GAMES_IN_A_DEAL)
    bot_in_seat = (starter, 1 - starter)
    for seat, bot in enumerate(bot_in_seat):
        pair[bot].begin_game(_seed(conditions.secret, deal, seat))

    dice = _Deal(conditions.secret, deal)
    state = State(conditions.rules, hand=Hand(conditions.rules.dice))
    decisions: list[Decision] = []
    moves_made = 0
    while not state.over:
        if moves_made >= MOST_MOVES or sum(side.turns for side in state.sides) >= MOST_TURNS:
            return None
        if state.dice:
            bot = bot_in_seat[state.seat]
            position = state.position
            choice = pair[bot].choose(position)
            decisions.append(Decision(bot, position, choice))
            moves = moves_of(choice.keep, choice.then)
        else:
            moves = [inherit_or_throw(state)]
        for move in moves:
            state = apply(state, dice.next_throw(state) if move == "throw" else move)
        moves_made += len(moves)

    if state.winner is None:
        return _Played(_DRAW, decisions)
    first_bot_won = bot_in_seat[state.winner] == 0
    return _Played(float(first_bot_won), decisions)


class _Deal:
    """The dice of one game. Each turn has its own, so what a bot does in one turn changes no other turn's dice."""

    def __init__(self, secret: bytes, number: int) -> None:
        self._secret = secret
        self._number = number
        self._throws: Counter[tuple[int, int]] = Counter()  # by seat and turn

    def next_throw(self, state: State) -> str:
        seat = state.seat
        turn = state.sides[seat].turns
        self._throws[seat, turn] += 1
        label = f"deal {self._number} seat {seat} turn {turn} throw {self._throws[seat, turn]}"
        return _throw(self._secret, label, state.hand.dice)


@lru_cache(maxsize=50_000)  # Every match asks for much the same throws.
def _throw(secret: bytes, label: str, how_many: int) -> str:
    return f"throw {packed(drawn(secret, label, how_many))}"


def _seed(secret: bytes, deal: int, seat: int) -> int:
    draw = drawer(secret, f"deal {deal} seat {seat} seed")
    return int.from_bytes(bytes(draw(256) for _ in range(_SEED_BYTES)))
