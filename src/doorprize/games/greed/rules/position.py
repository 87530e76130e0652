"""A decision at the table: all that an opponent, a bot or the adviser gets to see."""

from dataclasses import dataclass
from typing import Literal

from doorprize.games.errors import Refusal, quoted

from .ruleset import FACES, Rules
from .scoring import Dice, Hand, keeps, named, parse_dice, parse_points

Then = Literal["throw", "bank"]
SEATS = ("first", "second")


@dataclass(frozen=True, slots=True)
class Choice:
    """Dice to keep, what they are worth, and whether to "throw" or "bank" then."""

    keep: Dice
    points: int
    then: Then

    def __str__(self) -> str:
        return f"keep {named(self.keep) or 'nothing'} and {self.then}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """A throw, seen by the player who must act on it. `turn` was gathered before this throw."""

    rules: Rules
    seat: int
    you: int
    them: int
    turn: int
    held: int | None
    dice: Dice

    @property
    def last_chance(self) -> bool:
        return self.them >= self.rules.target

    @property
    def choices(self) -> list[Choice]:
        """Every legal keep with each legal sequel."""
        least = self.rules.least_bank(self.you)
        found = []
        for keep, points in keeps(self.rules, self.dice, self.held).items():
            found.append(Choice(keep, points, "throw"))
            if self.turn + points >= least:
                found.append(Choice(keep, points, "bank"))
        return found

    def hand_after(self, keep: Dice) -> Hand:
        """How many `dice` would be thrown after this keep, and which face would be `held`."""
        return Hand(len(self.dice), self.held).after(self.rules, keep)


def described(
    rules: Rules, dice: str, *, you: object, them: object, seat: object, turn: object, held: object
) -> Position:
    """The position that someone playing with real dice describes, if it can occur."""
    if str(seat).strip().lower() not in SEATS:
        raise Refusal(f"The seat is {quoted(seat)}. Say 'first' if you started the game, or else 'second'.")
    if held is not None and str(held).strip() not in map(str, FACES):
        raise Refusal(f"The held face is {quoted(held)}. Give the face of the triple, from 1 to 6.")
    position = Position(
        rules=rules,
        seat=SEATS.index(str(seat).strip().lower()),
        you=parse_points(you, "Your score"),
        them=parse_points(them, "Their score"),
        turn=parse_points(turn, "The turn's total"),
        held=None if held is None else int(str(held)),
        dice=parse_dice(dice),
    )
    _check_possible(position)
    return position


def _check_possible(position: Position) -> None:
    rules, least = position.rules, position.rules.least_bank(0)
    for whose, score in (("Your", position.you), ("Their", position.them)):
        if 0 < score < least:
            raise Refusal(f"{whose} score cannot be {score:,}: the opening bank is at least {least:,}.")
    if rules.ends(1 - position.seat, position.them, position.you):
        who = "You have" if position.you >= rules.target else "They have"
        raise Refusal(f"That game is already over. {who} reached {rules.target:,}, and no turn is left.")
    if position.held and len(position.dice) > 3:
        raise Refusal(f"A held triple leaves three dice at most, but there are {len(position.dice)} here.")
