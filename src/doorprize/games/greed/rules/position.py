"""A decision at the table: all that an opponent, a bot or the adviser gets to see."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from doorprize.games.errors import Refusal, quoted
from doorprize.games.page import Grid, Page
from doorprize.games.words import count

from .ruleset import BUSTS, FACES, Rules
from .scoring import Dice, Hand, keeps, named, parse_dice, parse_points, spaced, without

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


class Rest(NamedTuple):
    """What matters of the others at a table of three or more, besides the best score."""

    closing: bool  # has the ending been set off?
    chasers: tuple[int, ...]  # the scores of those with a turn to come, if so or if this turn does it


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """A throw, seen by the player who must act on it. `turn` was gathered before it; `them` is the best rival's."""

    rules: Rules
    seat: int
    you: int
    them: int
    turn: int
    held: int | None
    dice: Dice
    scores: tuple[int, ...] = ()  # every seat's
    busts: int = 0  # the mover's, running
    their_busts: int = 0
    _rest: Rest | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if not self._rest:
            object.__setattr__(self, "scores", (self.them, self.you) if self.seat else (self.you, self.them))

    @property
    def last_chance(self) -> bool:
        return self._rest.closing if self._rest else self.them >= self.rules.target

    @property
    def choices(self) -> list[Choice]:
        """Every legal keep with each legal sequel."""
        least, forced = self.rules.least_bank(self.you), self.rules.hot_dice == "must"
        found = []
        for keep, points in keeps(self.rules, self.dice, self.held).items():
            found.append(Choice(keep, points, "throw"))
            if self.turn + points >= least and not (forced and keep == self.dice):
                found.append(Choice(keep, points, "bank"))
        return found

    def __str__(self) -> str:
        facts = [f"{spaced(self.dice)} on the table", f"{self.turn:,} gathered"]
        facts += [f"three {self.held}s held"] if self.held else []
        facts += [f"{count(self.busts, 'bust')} running"] if self.busts and self.rules.three_busts else []
        last = ", in the last turn" if self.last_chance else ""
        return f"{', '.join(facts)}; {self.you:,} to {self.them:,}, from seat {self.seat}{last}."

    def _repr_html_(self) -> str:
        from doorprize.games.html import as_html

        rows = [(spaced(each.keep), f"{each.points:,}", each.then) for each in self.choices]
        faces = " ".join("⚀⚁⚂⚃⚄⚅"[face - 1] for face in self.dice)
        page = Page("", [str(self), Grid(("Keep", "Points", "Then"), "<><", rows) if rows else "A bust."])
        return f'<div style="font-size: 3.5em; line-height: 1.1">{faces}</div>{as_html(page)}'

    def hand_after(self, keep: Iterable[int] | str | Choice) -> Hand:
        """How many `dice` would be thrown after this keep, and which face would be `held`."""
        if not isinstance(keep, tuple):
            typed = "".join(map(str, keep.keep if isinstance(keep, Choice) else keep))
            keep = parse_dice(typed) if typed else ()
        if without(self.dice, keep) is None:
            raise Refusal(f"The throw was {spaced(self.dice)}, which does not hold {spaced(keep)}.")
        return Hand(len(self.dice), self.held).after(self.rules, keep)


def rest_of(position: Position) -> Rest | None:
    """None in a game for two."""
    return position._rest


def ends(position: Position, score: int) -> bool:
    """Is the game over if this turn ends on that score?"""
    if not (rest := position._rest):
        return position.rules.ends(position.seat, score, position.them)
    return not rest.chasers and (rest.closing or score >= position.rules.target)


def against_the_leader(position: Position) -> Position:
    """The game for two that is most like it, before the ending."""
    return (
        replace(position, seat=0 if rest.chasers else 1, _rest=None) if (rest := position._rest) else position
    )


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
    """The position that someone playing with real dice describes, if it can occur."""
    if str(seat).strip().lower() not in SEATS:
        raise Refusal(f"The seat is {quoted(seat)}. Say 'first' if you started the game, or else 'second'.")
    if held is not None and str(held).strip() not in map(str, FACES):
        raise Refusal(f"The held face is {quoted(held)}. Give the face of the triple, from 1 to 6.")
    if wrong := [each for each in (busts, their_busts) if str(each).strip() not in map(str, range(BUSTS))]:
        raise Refusal(
            f"The busts running are {quoted(wrong[0])}. Give 0, 1 or 2: a third starts the count again."
        )
    position = Position(
        rules=rules,
        seat=SEATS.index(str(seat).strip().lower()),
        you=parse_points(you, "Your score", rules.lowest),
        them=parse_points(them, "Their score", rules.lowest),
        turn=parse_points(turn, "The turn's total"),
        held=None if held is None else int(str(held)),
        dice=parse_dice(dice),
        busts=int(str(busts)),
        their_busts=int(str(their_busts)),
    )
    _check_possible(position)
    return position


def _check_possible(position: Position) -> None:
    rules, least = position.rules, position.rules.least_bank(0)
    for whose, score in (("Your", position.you), ("Their", position.them)):
        if 0 < score < least and not rules.three_busts:
            raise Refusal(f"{whose} score cannot be {score:,}: the opening bank is at least {least:,}.")
    if rules.ends(1 - position.seat, position.them, position.you):
        who = "You have" if position.you >= rules.target else "They have"
        raise Refusal(f"That game is already over. {who} reached {rules.target:,}, and no turn is left.")
    if len(position.dice) > rules.dice:
        raise Refusal(f"That is {len(position.dice)} dice, but these rules have {rules.dice}.")
    if position.held and len(position.dice) > rules.dice - 3:
        left = "three" if rules.dice == 6 else "two"
        raise Refusal(f"A held triple leaves {left} dice at most, but there are {len(position.dice)} here.")
