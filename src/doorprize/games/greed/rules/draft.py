"""Dice picked but not yet kept, and the assists that go with picking them.

A draft is never saved, and is always a legal keep or empty: a die that scores only in company
brings its company with it, and takes it back.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from doorprize.games.errors import IllegalMove
from doorprize.games.words import count

from .position import Position
from .ruleset import Rules
from .scoring import Dice, Hand, combinations, keeps, lone, score, spaced, without
from .state import bank_refusal, hot_refusal

Take = Literal["up", "left", "right"]
TAKES: tuple[Take, ...] = ("up", "left", "right")


class Offer(NamedTuple):
    """What one of the three taking keys would take."""

    key: Take
    name: str
    points: int  # that it adds
    dice: Dice  # the whole keep afterwards


@dataclass(frozen=True, slots=True)
class Draft:
    position: Position
    places: frozenset[int] = frozenset()  # counted from 0, left to right

    @property
    def keep(self) -> Dice:
        return tuple([self.position.dice[place] for place in sorted(self.places)])

    @property
    def points(self) -> int:
        return self._legal.get(self.keep, 0)

    @property
    def total(self) -> int:
        return self.position.turn + self.points

    @property
    def left(self) -> int:
        """How many dice a throw would take now."""
        return len(self.position.dice) - len(self.places) or self.position.rules.dice

    @property
    def all_scored(self) -> bool:
        return len(self.places) == len(self.position.dice)

    @property
    def offers(self) -> list[Offer]:
        return [offer for key in TAKES if (offer := self._offer(key))]

    @property
    def reminder(self) -> str:
        """Of a triple kept earlier in the turn, and of a die that matches it."""
        held, rules = self.position.held, self.position.rules
        if held is None:
            return ""
        triple = "You hold three aces" if held == 1 else f"You hold three {held}s"
        if rules.single(held) >= rules.match:
            return f"{triple}."
        if held in self.position.dice:
            return f"{triple}, and a {held} matches them for {rules.match}!"
        return f"{triple}: any further {held} is a match, for {rules.match}."

    @property
    def throw_refusal(self) -> str | None:
        return None if self.places else "Take at least one scoring die before you throw."

    @property
    def bank_refusal(self) -> str | None:
        rules = self.position.rules
        return bank_refusal(rules, self.position.you, self.total) or hot_refusal(
            rules, keeps_none=not self.places, all_scored=self.all_scored
        )

    @property
    def loses(self) -> str | None:
        """A warning, if a pass would lose the game."""
        short = self.position.them - self.position.you - self.total
        losing = self.position.last_chance and short > 0
        return f"That leaves you {short:,} short, and loses the game." if losing else None

    @property
    def leaves(self) -> str | None:
        """A warning, if a pass would leave points behind."""
        missed = max((c.points for c in self.position.choices if c.then == "bank"), default=0) - self.points
        return f"There are still {missed:,} points on the table." if missed > 0 else None

    def take(self, key: Take) -> "Draft":
        if offer := self._offer(key):
            return self.holding(offer.dice)
        if key == "right" and (triple := self._offer("up")) and self.position.rules.match:
            extra = self.holding(triple.dice)._offer("right")
            if extra:
                raise IllegalMove(f"A match needs its triple: take the {triple.name} first.")
        wanted = {"up": "triple or straight", "left": "ace", "right": "five or match"}[key]
        if not self.position.rules.match:
            wanted = wanted.removesuffix(" or match")
        raise IllegalMove(f"There is no {wanted} to take.")

    def take_all(self) -> "Draft":
        return self.holding(max(self._legal, key=self._legal.__getitem__))

    def toggle(self, place: int) -> "Draft":
        """Pick the die at this place, or put it back."""
        dice = self.position.dice
        if not 0 <= place < len(dice):
            raise IllegalMove(f"The throw has only {count(len(dice), 'die', 'dice')}.")
        moved = Draft(self.position, self.places ^ {place})
        faces = moved.keep
        if faces in self._legal or not faces:
            return moved
        if place in self.places:
            within = [keep for keep in self._legal if without(faces, keep) is not None]
            return moved.holding(max(within, key=len, default=()))
        around = [keep for keep in self._legal if without(keep, faces) is not None]
        if not around:
            raise IllegalMove(f"That {dice[place]} does not score. Every die kept must score.")
        return moved.holding(min(around, key=len))

    def of(self, keep: Dice) -> "Draft":
        """The draft of faces that a player named."""
        named = self.holding(keep)
        if keep and keep not in self._legal:
            raise IllegalMove(f"Every die kept must score, and in {spaced(keep)} not all do.")
        return named

    def holding(self, keep: Dice) -> "Draft":
        """The draft of exactly these faces, leaving dice that are picked where they are."""
        wanted, places = list(keep), set()
        for place in sorted(range(len(self.position.dice)), key=lambda place: place not in self.places):
            if self.position.dice[place] in wanted:
                wanted.remove(self.position.dice[place])
                places.add(place)
        if wanted:
            raise IllegalMove(f"There are not enough {wanted[0]}s in the throw for that.")
        return Draft(self.position, frozenset(places))

    @property
    def _legal(self) -> Mapping[Dice, int]:
        return keeps(self.position.rules, self.position.dice, self.position.held)

    def _offer(self, key: Take) -> Offer | None:
        return _offer(self.position.rules, self.position.dice, self.position.held, self.keep, key)


@lru_cache(maxsize=8192)
def _offer(rules: Rules, throw: Dice, held: int | None, picked: Dice, key: Take) -> Offer | None:
    legal = keeps(rules, throw, held)
    if key == "up":
        there = [c for c in combinations(rules) if without(throw, c.dice) is not None]
        # A combination absorbs what was picked from it; a second of the same face adds to it.
        ways = [(c.name, tuple((Counter(picked) | Counter(c.dice)).elements())) for c in there]
        ways += [(c.name, picked + c.dice) for c in there]
        ways += [("no-score throw", throw)] if throw in legal and not score(rules, throw, held) else []
    else:
        held = Hand(len(throw), held).after(rules, picked).held
        faces = [face for face in without(throw, picked) or () if (face == 1) == (key == "left")]
        faces = sorted((face for face in faces if lone(rules, face, held)), key=lambda face: face != 5)
        ways = [(_name(rules, face, picked), (*picked, face)) for face in faces]
    for name, dice in ways:
        if (gain := legal.get(keep := tuple(sorted(dice)), 0) - legal.get(picked, 0)) > 0:
            return Offer(key, name, gain, keep)
    return None


def _name(rules: Rules, face: int, picked: Dice) -> str:
    if not rules.single(face):
        return f"matching {face}"
    return ("third " if picked.count(face) == 2 else "") + ("ace", "two", "three", "four", "five", "six")[
        face - 1
    ]
