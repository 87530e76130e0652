"""Dice that a player has picked but not yet kept, and the offers, reminders and warnings that go with picking.

A draft is never saved, and is always a legal keep or empty. So picking one die of a triple picks all three, and
putting one back puts all three back.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from doorprize.games.errors import IllegalMove
from doorprize.games.words import count

from .banking import forced_to_play_on, too_few_points
from .position import Position
from .ruleset import Rules
from .scoring import Dice, Hand, combinations, keeps, points_alone, score, spaced, without

# Up takes a combination, Left takes an ace, and Right takes any other die that scores alone.
Take = Literal["up", "left", "right"]
TAKES: tuple[Take, ...] = ("up", "left", "right")

_FACE_NAMES = {1: "ace", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


class Offer(NamedTuple):
    """What one of the three arrow keys would take."""

    key: Take
    name: str
    points: int  # The points that it would add.
    dice: Dice  # The whole keep as it would then be.


class Scorer(NamedTuple):
    """Something in the throw that would add points, in words for a player who cannot see the dice."""

    key: Take
    name: str  # such as "two fives"
    points: int
    is_each: bool = False  # whether each of several dice would add those points

    def __str__(self) -> str:
        each = " each" if self.is_each else ""
        return f"{self.name} for {self.points:,}{each}"


@dataclass(frozen=True, slots=True)
class Draft:
    position: Position
    # Where the picked dice lie in the throw, counted from 0 at the left.
    places: frozenset[int] = frozenset()

    @property
    def keep(self) -> Dice:
        """The faces of the picked dice."""
        return tuple([self.position.dice[place] for place in sorted(self.places)])

    @property
    def points(self) -> int:
        """What the picked dice score."""
        return self._legal.get(self.keep, 0)

    @property
    def total(self) -> int:
        """The turn's points, with the picked dice counted."""
        return self.position.turn + self.points

    @property
    def left(self) -> int:
        """How many dice would be thrown next."""
        if self.all_scored:
            return self.position.rules.dice
        return len(self.position.dice) - len(self.places)

    @property
    def all_scored(self) -> bool:
        return len(self.places) == len(self.position.dice)

    @property
    def offers(self) -> list[Offer]:
        """What each arrow key would take, for those that have anything to take."""
        offers = [self._offer(key) for key in TAKES]
        return [offer for offer in offers if offer]

    @property
    def scorers(self) -> list[Scorer]:
        """All that is left to take. An offer is only what one press would take, so it leaves out a second five."""
        scorers = []
        draft = self
        while offer := draft._offer("up"):
            scorers.append(Scorer("up", offer.name, offer.points))
            draft = draft.holding(offer.dice)
        return [*scorers, *self._dice_that_score_alone("left"), *self._dice_that_score_alone("right")]

    @property
    def reminder(self) -> str:
        """A sentence about the triple kept earlier in the turn, and any die that matches it. It may be empty."""
        held = self.position.held
        rules = self.position.rules
        if held is None:
            return ""
        triple = "You hold three aces" if held == 1 else f"You hold three {held}s"
        if rules.single(held) >= rules.match:  # The die scores as much without the triple.
            return f"{triple}."
        if held in self.position.dice:
            return f"{triple}, and a {held} matches them for {rules.match}!"
        return f"{triple}: any further {held} is a match, for {rules.match}."

    @property
    def throw_refusal(self) -> str | None:
        """Why the player may not throw now, or None if they may."""
        return None if self.places else "Keep at least one scoring die before you throw."

    @property
    def bank_refusal(self) -> str | None:
        """Why the player may not bank now, or None if they may."""
        rules = self.position.rules
        if refusal := too_few_points(rules, self.position.you, self.total):
            return refusal
        return forced_to_play_on(rules, keeps_none=not self.places, all_scored=self.all_scored)

    @property
    def loses(self) -> str | None:
        """A warning, if banking now would lose the game."""
        short = self.position.them - self.position.you - self.total
        if self.position.last_chance and short > 0:
            return f"That leaves you {short:,} short, and loses the game."
        return None

    @property
    def leaves(self) -> str | None:
        """A warning, if banking now would leave points behind."""
        bankable = [choice.points for choice in self.position.choices if choice.then == "bank"]
        missed = max(bankable, default=0) - self.points
        return f"There are still {missed:,} points on the table." if missed > 0 else None

    def take(self, key: Take) -> "Draft":
        """Pick what this arrow key offers, or raise `IllegalMove` to say why there is nothing."""
        if offer := self._offer(key):
            return self.holding(offer.dice)
        if key == "up":
            raise IllegalMove("There is no triple or straight to keep.")
        if key == "left":
            raise IllegalMove("There is no ace (a 1) to keep.")
        if not self.position.rules.match:
            raise IllegalMove("There is no five to keep.")
        triple = self._offer("up")
        if triple and self.holding(triple.dice)._offer("right"):
            raise IllegalMove(f"A match needs its triple: keep the {triple.name} first.")
        raise IllegalMove("There is no five or match to keep.")

    def take_all(self) -> "Draft":
        """Pick the dice that score the most."""
        legal = self._legal
        return self.holding(max(legal, key=lambda keep: legal[keep]))

    def toggle(self, place: int) -> "Draft":
        """Pick the die at this place, or put it back, along with any dice that it needs or that need it."""
        dice = self.position.dice
        if not 0 <= place < len(dice):
            raise IllegalMove(f"The throw has only {count(len(dice), 'die', 'dice')}.")
        toggled = Draft(self.position, self.places ^ {place})
        faces = toggled.keep
        if not faces or faces in self._legal:
            return toggled
        if place in self.places:
            smaller_keeps = [keep for keep in self._legal if without(faces, keep) is not None]
            return toggled.holding(max(smaller_keeps, key=len, default=()))
        larger_keeps = [keep for keep in self._legal if without(keep, faces) is not None]
        if not larger_keeps:
            raise IllegalMove(f"That {dice[place]} does not score. Every die kept must score.")
        return toggled.holding(min(larger_keeps, key=len))

    def of(self, keep: Dice) -> "Draft":
        """Pick exactly the faces that a player named, or raise `IllegalMove` if they are no legal keep."""
        draft = self.holding(keep)
        if keep and keep not in self._legal:
            raise IllegalMove(f"Every die kept must score, and in {spaced(keep)} not all do.")
        return draft

    def holding(self, keep: Dice) -> "Draft":
        """Pick exactly these faces. Among dice that are alike, those already picked are preferred."""
        return Draft(self.position, places_of(keep, self.position.dice, self.places))

    @property
    def _legal(self) -> Mapping[Dice, int]:
        return keeps(self.position.rules, self.position.dice, self.position.held)

    def _dice_that_score_alone(self, key: Take) -> Iterator[Scorer]:
        position = self.position
        dice = _with_one_more_die(position.rules, position.dice, position.held, self.keep, ace=key == "left")
        for (name, keep), alike in Counter(dice).items():
            face = keep[-1]
            points = self._gain_from((face,))
            if points <= 0:
                continue
            if alike == 1 or self.keep.count(face) == 2:
                yield Scorer(key, name, points)
            elif self._gain_from((face,) * alike) == alike * points:
                yield Scorer(key, _name_of_dice(position.rules, face, alike), points, is_each=True)
            else:  # Together they make a combination, which has been named already.
                yield Scorer(key, f"a single {_FACE_NAMES[face]}", points)

    def _gain_from(self, dice: Dice) -> int:
        return self._legal.get(tuple(sorted(self.keep + dice)), 0) - self.points

    def _offer(self, key: Take) -> Offer | None:
        return _offer(self.position.rules, self.position.dice, self.position.held, self.keep, key)


@lru_cache(maxsize=8192)
def _offer(rules: Rules, throw: Dice, held: int | None, picked: Dice, key: Take) -> Offer | None:
    """Return the first of the key's candidates that is a legal keep and adds points."""
    if key == "up":
        candidates = _with_a_combination(rules, throw, held, picked)
    else:
        candidates = _with_one_more_die(rules, throw, held, picked, ace=key == "left")
    legal = keeps(rules, throw, held)
    for name, dice in candidates:
        keep = tuple(sorted(dice))
        gain = legal.get(keep, 0) - legal.get(picked, 0)
        if gain > 0:
            return Offer(key, name, gain, keep)
    return None


def _with_a_combination(
    rules: Rules, throw: Dice, held: int | None, picked: Dice
) -> Iterator[tuple[str, Dice]]:
    """Yield the name of each combination in the throw, and the dice that would be picked with it."""
    in_the_throw = [each for each in combinations(rules) if without(throw, each.dice) is not None]
    # A combination may use dice that are already picked, as when an ace becomes part of a straight.
    for combination in in_the_throw:
        merged = Counter(picked) | Counter(combination.dice)
        yield combination.name, tuple(merged.elements())
    # Failing that, it is added beside them, as with the second triple of six alike.
    for combination in in_the_throw:
        yield combination.name, picked + combination.dice
    if throw in keeps(rules, throw, held) and not score(rules, throw, held):
        yield "no-score throw", throw


def _with_one_more_die(
    rules: Rules, throw: Dice, held: int | None, picked: Dice, *, ace: bool
) -> Iterator[tuple[str, Dice]]:
    """Yield the name of each ace, or else of each other die that scores alone, and the dice picked with it."""
    held = Hand(len(throw), held).after(rules, picked).held  # A triple that is picked makes matches at once.
    unpicked = without(throw, picked)
    assert unpicked is not None
    fives_first = sorted(unpicked, key=lambda face: face != 5)
    for face in fives_first:
        is_ace = face == 1
        if is_ace == ace and points_alone(rules, face, held):
            yield _name_of_die(rules, face, picked), (*picked, face)


def _name_of_dice(rules: Rules, face: int, how_many: int) -> str:
    number = _FACE_NAMES[how_many]  # There are two or more, so this is never "ace".
    if not rules.single(face):
        return f"{number} more {face}s"
    return f"{number} {_FACE_NAMES[face]}s"


def _name_of_die(rules: Rules, face: int, picked: Dice) -> str:
    if not rules.single(face):
        return f"another {face}"
    if picked.count(face) == 2:
        return f"third {_FACE_NAMES[face]}"
    return _FACE_NAMES[face]


@lru_cache(maxsize=4096)
def places_of(keep: Dice, dice: Dice, preferred: frozenset[int] = frozenset()) -> frozenset[int]:
    """Find where these faces lie in a throw. Among dice that are alike, the `preferred` places are taken first."""
    wanted = list(keep)
    places = set()
    for place in sorted(range(len(dice)), key=lambda place: place not in preferred):
        if dice[place] in wanted:
            wanted.remove(dice[place])
            places.add(place)
    if wanted:
        raise IllegalMove(f"There are not enough {wanted[0]}s in the throw for that.")
    return frozenset(places)
