"""A decision at the table: all that an opponent, a bot or the adviser gets to see."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from doorprize.games.errors import Refusal, quoted
from doorprize.games.page import Grid, Page
from doorprize.games.words import count

from .ruleset import BUSTS, FACES, Rules
from .scoring import Dice, Hand, keeps, named, packed, parse_dice, parse_points, spaced, without

Then = Literal["throw", "bank"]
SEATS = ("first", "second")
_DIE_FACES = "⚀⚁⚂⚃⚄⚅"


@dataclass(frozen=True, slots=True)
class Choice:
    """Dice to keep, what they are worth, and whether to "throw" or "bank" then."""

    keep: Dice
    points: int
    then: Then

    def __str__(self) -> str:
        dice = named(self.keep) if self.keep else "nothing"
        return f"keep {dice} and {self.then}"


class Rest(NamedTuple):
    """What a player needs to know about the rest of a table of three or more, besides the best score."""

    closing: bool  # Someone has reached the target, so the ending has begun.
    chasers: tuple[
        int, ...
    ]  # The scores of those who still get a turn, if it has begun or this turn begins it.


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """A throw, as it is seen by the player who must act on it."""

    rules: Rules
    seat: int
    you: int  # Your banked score.
    them: int  # The best banked score among your rivals.
    turn: int  # The points of this turn before this throw.
    held: int | None  # The face of a triple kept earlier in this turn.
    dice: Dice
    scores: tuple[int, ...] = ()  # Every seat's banked score.
    busts: int = 0  # Your busts in a row.
    their_busts: int = 0
    _rest: Rest | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if self._rest is None:
            scores = (self.them, self.you) if self.seat else (self.you, self.them)
            object.__setattr__(self, "scores", scores)

    @property
    def last_chance(self) -> bool:
        """Has someone reached the target, so that this is your last turn?"""
        if self._rest:
            return self._rest.closing
        return self.them >= self.rules.target

    @property
    def choices(self) -> list[Choice]:
        """Every legal keep followed by a throw, and also by a bank where that is allowed."""
        least = self.rules.least_bank(self.you)
        must_throw_fresh = self.rules.hot_dice == "must"
        choices = []
        for keep, points in keeps(self.rules, self.dice, self.held).items():
            choices.append(Choice(keep, points, "throw"))
            must_throw = must_throw_fresh and keep == self.dice
            if self.turn + points >= least and not must_throw:
                choices.append(Choice(keep, points, "bank"))
        return choices

    def __str__(self) -> str:
        facts = [f"{spaced(self.dice)} on the table", f"{self.turn:,} so far this turn"]
        if self.held:
            facts.append(f"three {self.held}s held")
        if self.busts and self.rules.three_busts:
            facts.append(f"{count(self.busts, 'bust')} in a row")
        standing = f"You have {self.you:,} to their {self.them:,}, in seat {self.seat}"
        if self.last_chance:
            standing += ", and it is your last turn"
        return f"{', '.join(facts)}. {standing}."

    def _repr_html_(self) -> str:
        """Draw the position in a notebook."""
        from doorprize.games.html import as_html

        rows = [(spaced(each.keep), f"{each.points:,}", each.then) for each in self.choices]
        choices = Grid(("Keep", "Points", "Then"), "<><", rows) if rows else "A bust."
        faces = " ".join(_DIE_FACES[face - 1] for face in self.dice)
        page = Page("", [str(self), choices])
        return f'<div style="font-size: 3.5em; line-height: 1.1">{faces}</div>{as_html(page)}'

    def hand_after(self, keep: Iterable[int] | str | Choice) -> Hand:
        """Return how many `dice` would be thrown after this keep, and which face would be `held`."""
        if not isinstance(keep, tuple):
            faces = packed(keep.keep) if isinstance(keep, Choice) else "".join(map(str, keep))
            keep = parse_dice(faces) if faces else ()
        if without(self.dice, keep) is None:
            raise Refusal(f"The throw was {spaced(self.dice)}, which does not hold {spaced(keep)}.")
        return Hand(len(self.dice), self.held).after(self.rules, keep)


def rest_of(position: Position) -> Rest | None:
    """Return what is known about the rest of the table, or None in a game for two."""
    return position._rest


def ends(position: Position, score: int) -> bool:
    """Is the game over if this turn ends on that score?"""
    rest = position._rest
    if rest is None:
        return position.rules.ends(position.seat, score, position.them)
    if rest.chasers:
        return False
    return rest.closing or score >= position.rules.target


def against_the_leader(position: Position) -> Position:
    """Return the position in a game for two that is most like this one. It serves only until the ending begins."""
    rest = position._rest
    if rest is None:
        return position
    seat = 0 if rest.chasers else 1  # In a game for two, it is the starter who can still be caught.
    return replace(position, seat=seat, _rest=None)


def parse_position(
    rules: Rules,
    dice: str,
    *,
    you: object,
    them: object,
    seat: object,
    turn: object,
    held: object,
    busts: object = 0,
    their_busts: object = 0,
) -> Position:
    """Read the position that someone with real dice describes. Each fact is checked, whatever its type."""
    position = Position(
        rules=rules,
        seat=_parse_seat(seat),
        held=_parse_held(held),
        busts=_parse_busts(busts),
        their_busts=_parse_busts(their_busts),
        you=parse_points(you, "Your score", rules.lowest),
        them=parse_points(them, "Their score", rules.lowest),
        turn=parse_points(turn, "The turn's total"),
        dice=parse_dice(dice),
    )
    _check_possible(position)
    return position


def _parse_seat(seat: object) -> int:
    word = str(seat).strip().lower()
    if word not in SEATS:
        raise Refusal(f"The seat is {quoted(seat)}. Say 'first' if you started the game, or else 'second'.")
    return SEATS.index(word)


def _parse_held(held: object) -> int | None:
    if held is None:
        return None
    text = str(held).strip()
    if text not in map(str, FACES):
        raise Refusal(f"The held face is {quoted(held)}. Give the face of the triple, from 1 to 6.")
    return int(text)


def _parse_busts(busts: object) -> int:
    text = str(busts).strip()
    if text not in map(str, range(BUSTS)):
        raise Refusal(
            f"The number of busts in a row is {quoted(busts)}. Give 0, 1 or 2: a third starts the count again."
        )
    return int(text)


def _check_possible(position: Position) -> None:
    """Refuse a position that no game could reach."""
    rules = position.rules
    opening = rules.least_bank(0)
    for whose, score in (("Your", position.you), ("Their", position.them)):
        if 0 < score < opening and not rules.three_busts:
            raise Refusal(f"{whose} score cannot be {score:,}: the first bank is at least {opening:,}.")
    previous_seat = 1 - position.seat
    if rules.ends(previous_seat, position.them, position.you):
        who = "You have" if position.you >= rules.target else "They have"
        raise Refusal(f"That game is already over. {who} reached {rules.target:,}, and no turn is left.")
    thrown = len(position.dice)
    if thrown > rules.dice:
        raise Refusal(f"That is {thrown} dice, but these rules have {rules.dice}.")
    if position.held and thrown > rules.dice - 3:
        left = "three" if rules.dice == 6 else "two"
        raise Refusal(f"A held triple leaves {left} dice at most, but there are {thrown} here.")
