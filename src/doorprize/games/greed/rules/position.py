"""A decision at the table: all that an opponent, a bot or the adviser gets to see."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from doorprize.games.errors import Refusal, quoted
from doorprize.games.page import Grid, Json, Page
from doorprize.games.words import count

from .ruleset import Rules
from .scoring import Dice, Hand, keeps, named, parse_dice, spaced, without

Then = Literal["throw", "bank"]
SEATS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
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


def choice_in_brief(choice: Choice) -> str:
    """Write a choice for a table's cell, such as "1 5, throw"."""
    dice = named(choice.keep) if choice.keep else "none"
    return f"{dice}, {choice.then}"


def choice_as_json(choice: Choice) -> Json:
    return {"keep": list(choice.keep), "then": choice.then}


class Rest(NamedTuple):
    """What a player needs to know about the rest of a table of three or more, besides the scores."""

    closing: bool  # Someone has reached the target, so the ending has begun.
    to_come: tuple[int, ...]  # The seats that still get a turn, if it has begun or this turn begins it.
    playing: tuple[int, ...]  # The seats that have not given up.
    busts: tuple[int, ...]  # Each seat's busts in a row.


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
        needed = max(self.rules.least_bank(self.you) - self.turn, 0)
        return list(_choices(self.rules, self.dice, self.held, needed))

    def __str__(self) -> str:
        facts = [f"{spaced(self.dice)} on the table", f"{self.turn:,} so far this turn"]
        if self.held:
            facts.append(f"three {self.held}s held")
        if self.busts and self.rules.three_busts:
            facts.append(f"{count(self.busts, 'bust')} in a row")
        standing = f"You have {self.you:,} to their {self.them:,}, as the {SEATS[self.seat]} player"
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
        return Hand(len(self.dice), self.held).after(self.rules, self._read_keep(keep))

    def _read_keep(self, given: Iterable[int] | str | Choice) -> Dice:
        """Read a keep in any usual form, and refuse it unless it is legal or empty."""
        if isinstance(given, Choice):
            given = given.keep
        if not isinstance(given, Iterable):
            raise Refusal(f"Give the dice to keep like '15' or (1, 5), not {quoted(given)}.")
        faces = "".join(map(str, given))
        if not faces:
            return ()
        keep = parse_dice(faces)
        if without(self.dice, keep) is None:
            raise Refusal(f"The throw was {spaced(self.dice)}, which does not hold {spaced(keep)}.")
        if keep not in keeps(self.rules, self.dice, self.held):
            raise Refusal(f"You cannot keep {named(keep)}: every die that is kept must score.")
        return keep


@lru_cache(maxsize=8192)
def _choices(rules: Rules, dice: Dice, held: int | None, needed: int) -> tuple[Choice, ...]:
    """List what can be done with a throw, if a bank `needed` so many more points than the turn has."""
    choices = []
    for keep, points in keeps(rules, dice, held).items():
        choices.append(Choice(keep, points, "throw"))
        must_throw = rules.hot_dice == "must" and keep == dice
        if points >= needed and not must_throw:
            choices.append(Choice(keep, points, "bank"))
    return tuple(choices)


def rest_of(position: Position) -> Rest | None:
    """Return what is known about the rest of the table, or None in a game for two."""
    return position._rest


def ends(position: Position, score: int) -> bool:
    """Is the game over if this turn ends on that score?"""
    rest = position._rest
    if rest is None:
        return position.rules.ends(position.seat, score, position.them)
    if rest.to_come:
        return False
    return rest.closing or score >= position.rules.target


def against_the_leader(position: Position) -> Position:
    """Return the position in a game for two that is most like this one. It serves only until the ending begins."""
    rest = position._rest
    if rest is None:
        return position
    seat = 0 if rest.to_come else 1  # In a game for two, it is the starter who can still be caught.
    return replace(position, seat=seat, _rest=None)
