"""A game of Greed, in memory."""

from collections.abc import Callable, Iterable, Sequence, Sized
from typing import Any

from doorprize.config.rulebook import RulesLike, load_rules
from doorprize.games.errors import Refusal, quoted
from doorprize.games.greed.computer.temper import inherits
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.house import write_rules
from doorprize.games.greed.rules.position import Choice, Position
from doorprize.games.greed.rules.scoring import packed, parse_dice
from doorprize.games.greed.rules.state import moves_of, state_at
from doorprize.hall.table import chance, records

from .greed import Advice, DiceLike, typed


class Game:
    """A game of Greed in memory. It throws the dice itself, so until it is over there is a decision to make."""

    def __init__(
        self,
        *,
        players: Sequence[str] = ("First", "Second"),
        rules: RulesLike = "greed",
        seed: int | None = None,
        start: Position | None = None,
        dice: Iterable[DiceLike] | Callable[[int], DiceLike] = (),
    ) -> None:
        """A `start` brings its own rules. `dice` are the first throws, or a function given how many dice to throw."""
        if not isinstance(start, Position | None) or not (callable(dice) or isinstance(dice, Iterable)):
            raise Refusal("Give `start` as a Position, and `dice` as a list of throws or a function.")
        if isinstance(players, str) or not isinstance(players, Sized):
            raise Refusal("Greed has two to eight players. Give a name for each.")
        if start and rules != "greed" and load_rules(rules) != start.rules:
            raise Refusal("That position is under other rules. Give `rules` when you make it.")
        self._game = Greed(list(map(str, players)), start.rules if start else load_rules(rules))
        self._secret, self._started = chance.new_secret(seed), bool(start)
        self._dice = dice if callable(dice) else [dice] if isinstance(dice, str) else list(dice)
        if start:
            if len(start.scores) != len(players):
                raise Refusal(f"That position is for {len(start.scores)} players, not {len(players)}.")
            self._game.states[0] = state_at(start)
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
        faces = typed(getattr(choice, "keep", ()))
        played = len(self._game.moves)
        try:
            self._throw_on(moves_of(parse_dice(faces) if faces else (), then))
        except BaseException:
            self._game.rewind(played)
            raise

    def record(self) -> dict[str, Any]:
        """Saved as JSON, this is what `doorprize replay`, `review` and `verify` read."""
        if self._started:
            raise Refusal("A record begins at 0 to 0, so a game started from a position has none.")
        return records.of(
            self._game, None if self._dice else self._secret, rules=write_rules(self._game.rules)
        )

    def _throw_on(self, moves: Sequence[str] = ()) -> None:
        game = self._game
        for move in moves:
            game.play(self._throw() if move == "throw" else move)
        while not game.over and not game.state.dice:
            game.play("inherit" if inherits(game.state) else self._throw())

    def _throw(self) -> str:
        state = self._game.state
        if callable(self._dice):
            return f"throw {packed(parse_dice(typed(self._dice(state.hand.dice))))}"
        if state.throws < len(self._dice):
            return f"throw {packed(parse_dice(typed(self._dice[state.throws])))}"
        return self._game.by_chance(self._secret)
