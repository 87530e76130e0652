"""What dice are worth, and how dice and points are written. Everything else, the solver included, asks here.

A *keep* is the dice that a player sets aside from one throw. The *held* face is that of a triple kept earlier in
the turn: any further die with that face is a *match*, and scores.
"""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from doorprize.games.errors import Refusal, UnreadableMove, quoted

from .ruleset import DICE, FACES, STEP, Rules

Dice = tuple[int, ...]  # The faces are always in ascending order.

_NUMBERS_ALIKE = {3: "three", 4: "four", 5: "five", 6: "six"}


class Combination(NamedTuple):
    """A group of dice that scores as a whole."""

    name: str
    dice: Dice
    points: int
    face: int | None = None  # Further dice of this face are matches for it.


@lru_cache(maxsize=64)
def combinations(rules: Rules) -> tuple[Combination, ...]:
    """Return every combination that scores under these rules, the highest first."""
    scoring = [each for each in _all_combinations(rules) if each.points and len(each.dice) <= rules.dice]
    return tuple(sorted(scoring, key=lambda each: (-each.points, len(each.dice))))


def _all_combinations(rules: Rules) -> Iterator[Combination]:
    """Yield every combination that any rules know. Those that are switched off are worth 0."""
    for face in FACES:
        plural = "aces" if face == 1 else f"{face}s"
        for number, word in _NUMBERS_ALIKE.items():
            yield Combination(f"{word} {plural}", (face,) * number, rules.alike(number, face), face)
    yield Combination("straight", tuple(FACES), rules.straight)
    yield _five_in_a_row(rules, "low straight", (1, 2, 3, 4, 5), rules.low_straight)
    yield _five_in_a_row(rules, "high straight", (2, 3, 4, 5, 6), rules.high_straight)
    for three_faces in itertools.combinations(FACES, 3):
        yield Combination("three pairs", tuple(sorted(three_faces * 2)), rules.three_pairs)
    for two_faces in itertools.combinations(FACES, 2):
        yield Combination("two triples", tuple(sorted(two_faces * 3)), rules.two_triples)
    for face, pair in itertools.permutations(FACES, 2):
        four_and_pair = tuple(sorted([face] * 4 + [pair] * 2))
        yield Combination("four and a pair", four_and_pair, rules.four_with_pair)
        full_house = tuple(sorted([face] * 3 + [pair] * 2))
        yield Combination("full house", full_house, rules.points_for(rules.full_house, face), face)


def _five_in_a_row(rules: Rules, name: str, dice: Dice, points: int) -> Combination:
    """Score five in a row by its own rule, or as a short straight if that rule is off."""
    if points:
        return Combination(name, dice, points)
    return Combination("short straight", dice, rules.short_straight)


def without(dice: Dice, taken: Dice) -> Dice | None:
    """Return the dice that remain after some are taken, or None if those are not all there."""
    rest = list(dice)
    for face in taken:
        if face not in rest:
            return None
        rest.remove(face)
    return tuple(rest)


def points_alone(rules: Rules, face: int, held: int | None) -> int:
    """Return what one die is worth outside any combination."""
    if face == held:
        return max(rules.single(face), rules.match)
    return rules.single(face)


@lru_cache(maxsize=1024)
def _parts(dice: Dice) -> list[Dice]:
    """Return every different way to take one or more of these dice, in order."""
    parts: set[Dice] = set()
    for size in range(1, len(dice) + 1):
        parts.update(itertools.combinations(dice, size))
    return sorted(parts)


def score(rules: Rules, keep: Dice, held: int | None = None) -> int | None:
    """Return the most that these dice score together, or None unless every one of them scores."""
    return _scores(rules, held)[keep]


class _Scores(dict[Dice, int | None]):
    """The score of each keep under one set of rules, with one face held. Each is worked out when it is first wanted."""

    def __init__(self, rules: Rules, held: int | None) -> None:
        self._rules = rules
        self._held = held
        self._alone = {face: points_alone(rules, face, held) for face in FACES}
        self._combinations: dict[Dice, list[Combination]] = {}
        for combination in combinations(rules):
            self._combinations.setdefault(combination.dice, []).append(combination)

    def __missing__(self, keep: Dice) -> int | None:
        """Try the dice one by one, and then each combination among them with the best score of the rest."""
        totals = []
        singles = [self._alone[face] for face in keep]
        if all(singles):
            totals.append(sum(singles))
        for part in self._combinations.keys() & _parts(keep):
            rest = without(keep, part)
            assert rest is not None
            for combination in self._combinations[part]:
                held = self._held if combination.face is None else combination.face
                rest_points = score(self._rules, rest, held)
                if rest_points is not None:
                    totals.append(combination.points + rest_points)
        best = max(totals, default=None)
        self[keep] = best
        return best


_scores = lru_cache(maxsize=256)(_Scores)


def find_keeps(rules: Rules, dice: Dice, held: int | None = None) -> Mapping[Dice, int]:
    """Return every legal keep from a throw, with its points. If there is none, the throw is a bust."""
    scores = _scores(rules, held)
    legal = {}
    for part in _parts(dice):
        if points := scores[part]:
            legal[part] = points
    if not legal and rules.no_score and len(dice) == rules.dice:
        return {dice: rules.no_score}
    return legal


# Play asks about the same throws again and again, so it goes through a cache.
keeps = lru_cache(maxsize=8192)(find_keeps)


class Hand(NamedTuple):
    """What is about to be thrown: so many dice, and the face that would match."""

    dice: int = DICE
    held: int | None = None

    def after(self, rules: Rules, keep: Dice) -> "Hand":
        """Return the hand that is thrown next, after this one was thrown and these dice were kept."""
        left = self.dice - len(keep)
        if left == 0:
            return Hand(rules.dice)
        if rules.match:
            for face in keep:
                if keep.count(face) >= 3:
                    return Hand(left, face)
        return Hand(left, self.held)


def spaced(dice: Iterable[int]) -> str:
    """Write dice for a person to read, as "1 4 4 4"."""
    return " ".join(map(str, dice))


def named(keep: Dice) -> str:
    """Write a keep for use in a sentence, where a lone "5" would read as five dice."""
    return f"the {keep[0]}" if len(keep) == 1 else spaced(keep)


def packed(dice: Iterable[int]) -> str:
    """Write dice as a move has them, as "1444"."""
    return "".join(map(str, dice))


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    """Read dice as people type them: 124445, 1 2 4 4 4 5 or 1,2,4,4,4,5, in any order."""
    faces = re.sub(r"[\s,;\[\]()]", "", text)
    if wrong := re.search(r"[^1-6]", faces):
        raise UnreadableMove(f"{quoted(wrong[0])} is not on a die. Give faces from 1 to 6, such as 124445.")
    if not 1 <= len(faces) <= DICE:
        raise UnreadableMove(f"That is {len(faces)} dice. Give one to six, such as 124445.")
    return tuple(sorted(map(int, faces)))


def check_number_of_dice(rules: Rules, dice: Dice) -> None:
    """Refuse a throw of more dice than these rules have."""
    if len(dice) > rules.dice:
        raise Refusal(f"That is {len(dice)} dice, but these rules have {rules.dice}.")


class BadPoints(Refusal):
    """A number of points cannot be used. `trouble` is the message without its subject, `what`."""

    def __init__(self, what: str, trouble: str) -> None:
        super().__init__(what, trouble)
        self.what = what
        self.trouble = trouble

    def __str__(self) -> str:
        return f"{self.what} {self.trouble}"


def parse_points(value: object, what: str, least: int = 0, most: int = 10**9) -> int:
    """Read points as people type them, such as 3200, 3,200 or 3.200. A refusal calls them `what`."""
    points = _whole_number(str(value).strip())
    if points is None:
        raise BadPoints(what, f"is {quoted(value)}. Give a whole number of points, such as 3200 or 3,200.")
    if points < least <= 0:
        limit = f"a score stops at {least:,}" if least else "points are never negative"
        nearest = least
    elif not least <= points <= most:
        limit = f"it runs from {least} to {most:,}"
        nearest = least if points < least else most
    elif points % STEP:
        limit = f"points come in steps of {STEP}"
        nearest = (points + STEP // 2) // STEP * STEP
    else:
        return points
    raise BadPoints(what, f"is {points:,}, but {limit}. The nearest is {nearest}.")


def _whole_number(text: str) -> int | None:
    dot_marks_thousands = re.fullmatch(r"(1?[0-9]|20)\.[0-9]{3}", text)  # From 0.000 to 20.999.
    if dot_marks_thousands:
        text = text.replace(".", "")
    text = re.sub(r"\.0+$", "", text)
    if not re.fullmatch(r"[-+]?(\d{1,9}|\d{1,3}([,_'\s]\d{3}){1,2})", text):
        return None
    return int(re.sub(r"[,_'\s]", "", text))
