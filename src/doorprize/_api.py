"""The public API. Import these names from `doorprize`."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass
from functools import partial
from numbers import Integral
from typing import Any

from .config.rulebook import RulesLike, load_rules, solution
from .games.errors import Refusal as Refusal
from .games.errors import quoted
from .games.greed import duel as duelling
from .games.greed.coach import advice
from .games.greed.computer import opponents
from .games.greed.computer.opponents import Bot
from .games.greed.computer.temper import inherits
from .games.greed.duel import DuelResult as DuelResult
from .games.greed.game import Greed
from .games.greed.rules.house import write_rules
from .games.greed.rules.position import SEATS, Then, described
from .games.greed.rules.position import Choice as Choice
from .games.greed.rules.position import Position as Position
from .games.greed.rules.scoring import Dice, keeps, parse_dice, spaced
from .games.greed.rules.state import moves_of
from .hall.table import chance, records


@dataclass(frozen=True, kw_only=True)
class Advice:
    """One choice, and the chance of winning if both play perfectly after it."""

    keep: Dice
    points: int
    then: Then
    win: float


def score(dice: str | int | Iterable[int], *, held: int | None = None, rules: RulesLike = "greed") -> int:
    """The most that a throw can score; 0 for a bust. `held` is the face of a triple kept earlier."""
    position = described(load_rules(rules), _typed(dice), you=0, them=0, seat="first", turn=0, held=held)
    return max(keeps(position.rules, position.dice, position.held).values(), default=0)


def advise(
    dice: str | int | Iterable[int],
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
    """Every choice, best first. `seat` is "first" or 0, "second" or 1; `turn` was gathered before this throw."""
    seat = SEATS[seat] if isinstance(seat, int) and seat in (0, 1) else seat
    position = described(
        load_rules(rules),
        _typed(dice),
        you=you,
        them=them,
        seat=seat,
        turn=turn,
        held=held,
        busts=busts,
        their_busts=their_busts,
    )
    solved = solution(position.rules)
    ranked = advice.advise(lambda: solved, position).choices
    return [
        Advice(keep=choice.keep, points=choice.points, then=choice.then, win=win) for choice, win in ranked
    ]


def opponent(name: str, *, rules: RulesLike = "greed") -> Bot:
    """One of the built-in opponents, as a function from a `Position` to a `Choice`."""
    return opponents.opponent(name, in_force := load_rules(rules), partial(solution, in_force))


def duel(
    first: str | Bot,
    second: str | Bot,
    *,
    games: int = 1000,
    rules: RulesLike = "greed",
    seed: int | None = None,
) -> DuelResult:
    """Play two bots or named opponents against each other, taking turns to start."""
    if not isinstance(games, Integral):
        raise Refusal(f"Give the number of games as a whole number, not {quoted(games)}.")
    in_force = load_rules(rules)
    one, other = (opponent(bot, rules=in_force) if not callable(bot) else bot for bot in (first, second))
    return duelling.duel(
        in_force, one, other, games, duelling.thrower(chance.new_secret(seed)), lambda done: None
    )


class Game:
    """A game of Greed in memory. It throws the dice itself, so until it is over there is a decision to make."""

    def __init__(
        self,
        *,
        players: Sequence[str] = ("First", "Second"),
        rules: RulesLike = "greed",
        seed: int | None = None,
    ) -> None:
        if isinstance(players, str) or not isinstance(players, Sized):
            raise Refusal("Greed has two to eight players. Give a name for each.")
        self._game = Greed(list(map(str, players)), load_rules(rules))
        self._secret = chance.new_secret(seed)
        self._throw_on()

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def scores(self) -> tuple[int, ...]:
        """In seat order, the starter first."""
        return self._game.state.scores

    @property
    def winner(self) -> int | None:
        """A seat; None while the game goes on, or if first place is shared."""
        return self._game.state.winner

    @property
    def places(self) -> tuple[int, ...] | None:
        """Each seat's, from 1, once the game is over."""
        return tuple(self._game.state.places) if self.over else None

    @property
    def position(self) -> Position:
        if self.over:
            raise Refusal("The game is over.")
        return self._game.state.position

    def play(self, choice: Choice | Advice) -> None:
        """Make the decision for whichever seat is to move. One that is refused changes nothing."""
        if (then := str(getattr(choice, "then", "")).strip().lower()) not in ("throw", "bank"):
            raise Refusal(
                f"Play a Choice or an Advice whose `then` is 'throw' or 'bank', not {quoted(choice)}."
            )
        faces = _typed(getattr(choice, "keep", ()))
        self._game.submit(moves_of(parse_dice(faces) if faces else (), then), self._secret)
        self._throw_on()

    def record(self) -> dict[str, Any]:
        """Saved as JSON, this is what `doorprize replay`, `review` and `verify` read."""
        return {
            "format": records.FORMAT,
            "game": Greed.kind,
            "players": list(self._game.names),
            "rules": write_rules(self._game.rules),
            "commitment": chance.commitment(self._secret),
            "secret": self._secret.hex() if self.over else None,
            "moves": list(self._game.moves),
        }

    def _throw_on(self) -> None:
        while not self.over and not self._game.state.dice:
            self._game.submit(["inherit" if inherits(self._game.state) else "throw"], self._secret)


def _typed(dice: str | int | Iterable[int]) -> str:
    if isinstance(dice, str | int):
        return str(dice)
    if isinstance(dice, Mapping) or not isinstance(dice, Iterable):
        raise Refusal(f"Give dice like '124445' or [1, 2, 4, 4, 4, 5], not {quoted(dice)}.")
    faces = list(dice)
    if any(len(str(face)) != 1 for face in faces):
        raise Refusal(f"Dice have faces from 1 to 6, not {faces[:6]}.")
    return spaced(faces)
