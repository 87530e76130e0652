"""The public class for playing Greed from Python. Nothing is saved."""

from collections.abc import Callable, Iterable, Sequence, Sized
from typing import Any

from doorprize.config.rulebook import RulesLike, load_rules
from doorprize.games.errors import Refusal, quoted
from doorprize.games.greed.computer.temper import inherits
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.house import write_rules
from doorprize.games.greed.rules.position import Choice, Position
from doorprize.games.greed.rules.scoring import Dice, packed, parse_dice
from doorprize.games.greed.rules.state import moves_of, state_at
from doorprize.hall.table import chance, records

from .greed import Advice, DiceLike, dice_as_text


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
        """Begin a game at 0 to 0, or at the position `start` and under that position's rules.

        `dice` is a list of the first throws, or a function that is told how many dice to throw and returns them.
        """
        dice_are_usable = callable(dice) or isinstance(dice, Iterable)
        if not isinstance(start, Position | None) or not dice_are_usable:
            raise Refusal("Give `start` as a Position, and `dice` as a list of throws or a function.")
        if isinstance(players, str) or not isinstance(players, Sized):
            raise Refusal("Greed has two to eight players. Give a name for each.")
        if start and rules != "greed" and load_rules(rules) != start.rules:
            raise Refusal("That position is under other rules. Give `rules` when you make it.")

        in_force = start.rules if start else load_rules(rules)
        self._game = Greed([str(name) for name in players], in_force)
        self._secret = chance.new_secret(seed)
        self._began_at_a_position = start is not None
        if isinstance(dice, str):  # A string is one throw, and not a list of them.
            dice = [dice]
        self._supplied_dice = dice if callable(dice) else list(dice)
        if start:
            if len(start.scores) != len(players):
                raise Refusal(f"That position is for {len(start.scores)} players, not {len(players)}.")
            self._game.states[0] = state_at(start)
        self._throw_until_a_decision()

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def scores(self) -> tuple[int, ...]:
        """The banked scores in seat order, the starter's first."""
        return self._game.state.scores

    @property
    def winner(self) -> int | None:
        """The winning seat. It is None while the game goes on, and if first place is shared."""
        return self._game.state.winner

    @property
    def places(self) -> tuple[int, ...] | None:
        """Each seat's place, counted from 1. It is None until the game is over."""
        return tuple(self._game.state.places) if self.over else None

    @property
    def position(self) -> Position:
        """The decision that must be made now."""
        if self.over:
            raise Refusal("The game is over.")
        return self._game.state.position

    def play(self, choice: Choice | Advice) -> None:
        """Make the decision for whichever seat is to move. One that is refused changes nothing."""
        then = str(getattr(choice, "then", "")).strip().lower()
        if then not in ("throw", "bank"):
            raise Refusal(
                f"Play a Choice or an Advice whose `then` is 'throw' or 'bank', not {quoted(choice)}."
            )
        faces = dice_as_text(getattr(choice, "keep", ()))
        keep: Dice = parse_dice(faces) if faces else ()
        moves_before = len(self._game.moves)
        try:
            for move in moves_of(keep, then):
                self._game.play(self._next_throw() if move == "throw" else move)
            self._throw_until_a_decision()
        except BaseException:
            self._game.rewind(moves_before)
            raise

    def record(self) -> dict[str, Any]:
        """Return the game as data. Saved as JSON, it is what `doorprize replay`, `review` and `verify` read."""
        if self._began_at_a_position:
            raise Refusal("A record begins at 0 to 0, so a game started from a position has none.")
        secret = None if self._supplied_dice else self._secret  # Dice that were supplied cannot be checked.
        return records.of(self._game, secret, rules=write_rules(self._game.rules))

    def _throw_until_a_decision(self) -> None:
        game = self._game
        while not game.over and not game.state.dice:
            game.play("inherit" if inherits(game.state) else self._next_throw())

    def _next_throw(self) -> str:
        """Return the next throw as a move, with the dice that were supplied for it if there are any."""
        state = self._game.state
        if callable(self._supplied_dice):
            supplied = self._supplied_dice(state.hand.dice)
        elif state.throws < len(self._supplied_dice):
            supplied = self._supplied_dice[state.throws]
        else:
            return self._game.by_chance(self._secret)
        dice = parse_dice(dice_as_text(supplied))
        return f"throw {packed(dice)}"
