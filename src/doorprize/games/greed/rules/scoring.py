"""What dice are worth. Everything else, the solver included, asks here."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from doorprize.games.errors import Refusal, UnreadableMove, quoted

from .ruleset import DICE, FACES, STEP, Rules

Dice = tuple[int, ...]  # always in ascending order


class Combination(NamedTuple):
    name: str
    dice: Dice
    points: int
    face: int | None = None  # of which it holds three or more, and so makes matches


@lru_cache(maxsize=64)
def combinations(rules: Rules) -> tuple[Combination, ...]:
    """Every group of dice that scores as a whole, the richest first."""
    paying = (found for found in _combinations(rules) if found.points and len(found.dice) <= rules.dice)
    return tuple(sorted(paying, key=lambda found: (-found.points, len(found.dice))))


def _combinations(rules: Rules) -> Iterator[Combination]:
    for face in FACES:
        for number, word in enumerate(("three", "four", "five", "six"), 3):
            name = f"{word} aces" if face == 1 else f"{word} {face}s"
            yield Combination(name, (face,) * number, rules.alike(number, face), face)
    yield Combination("straight", tuple(FACES), rules.straight)
    for low, name, points in ((1, "low", rules.low_straight), (2, "high", rules.high_straight)):
        run = tuple(range(low, low + 5))
        yield Combination(f"{name if points else 'short'} straight", run, points or rules.short_straight)
    for faces in itertools.combinations(FACES, 3):
        yield Combination("three pairs", tuple(sorted(faces * 2)), rules.three_pairs)
    for faces2 in itertools.combinations(FACES, 2):
        yield Combination("two triples", tuple(sorted(faces2 * 3)), rules.two_triples)
    for face, pair in itertools.permutations(FACES, 2):
        house = tuple(sorted([face] * 3 + [pair] * 2))
        yield Combination("four and a pair", tuple(sorted((*house, face))), rules.four_with_pair)
        yield Combination("full house", house, rules.built_on(face, rules.full_house), face)


def without(dice: Dice, taken: Dice) -> Dice | None:
    """The dice that remain, or None if some of `taken` are not there."""
    rest = list(dice)
    for face in taken:
        if face not in rest:
            return None
        rest.remove(face)
    return tuple(rest)


def lone(rules: Rules, face: int, held: int | None) -> int:
    """What one die is worth outside any combination."""
    return max(rules.single(face), rules.match if face == held else 0)


@lru_cache(maxsize=1024)
def _parts(dice: Dice) -> list[Dice]:
    """Every different way to take one or more of these dice, in order."""
    return sorted({part for size in range(1, len(dice) + 1) for part in itertools.combinations(dice, size)})


def score(rules: Rules, keep: Dice, held: int | None = None) -> int | None:
    """The most that these dice pay together, or None unless every one of them scores."""
    return _scores(rules, held)[keep]


class _Scores(dict[Dice, int | None]):
    """The score of each keep under one set of rules, with one face held. Each is worked out when it is first wanted."""

    def __init__(self, rules: Rules, held: int | None) -> None:
        self._rules, self._held = rules, held
        self._lone = {face: lone(rules, face, held) for face in FACES}
        self._combinations: dict[Dice, list[Combination]] = {}
        for combination in combinations(rules):
            self._combinations.setdefault(combination.dice, []).append(combination)

    def __missing__(self, keep: Dice) -> int | None:
        singles = [self._lone[face] for face in keep]
        ways = [sum(singles)] if all(singles) else []
        for part in self._combinations.keys() & _parts(keep):
            rest = without(keep, part) or ()
            for combination in self._combinations[part]:
                more = score(self._rules, rest, combination.face or self._held)
                if more is not None:
                    ways.append(combination.points + more)
        self[keep] = max(ways, default=None)
        return self[keep]


_scores = lru_cache(maxsize=256)(_Scores)


@lru_cache(maxsize=8192)
def keeps(rules: Rules, dice: Dice, held: int | None = None) -> Mapping[Dice, int]:
    """Every legal keep from a throw, with its points. None at all is a bust."""
    scores = _scores(rules, held)
    legal = {part: points for part in _parts(dice) if (points := scores[part])}
    return legal or ({dice: rules.no_score} if rules.no_score and len(dice) == rules.dice else {})


class Hand(NamedTuple):
    """What is about to be thrown: so many dice, and the face that would match."""

    dice: int = DICE
    held: int | None = None

    def after(self, rules: Rules, keep: Dice) -> "Hand":
        if len(keep) == self.dice:
            return Hand(rules.dice)
        triple = next((face for face in keep if keep.count(face) >= 3 and rules.match), None)
        return Hand(self.dice - len(keep), triple or self.held)


def spaced(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def named(keep: Dice) -> str:
    """A keep in a sentence, where a lone "5" would read as five dice."""
    return f"the {keep[0]}" if len(keep) == 1 else spaced(keep)


def packed(dice: Iterable[int]) -> str:
    return "".join(map(str, dice))


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    """Dice as people type them: 124445, 1 2 4 4 4 5 or 1,2,4,4,4,5, in any order."""
    faces = re.sub(r"[\s,;\[\]()]", "", text)
    if wrong := re.search(r"[^1-6]", faces):
        raise UnreadableMove(f"{quoted(wrong[0])} is not on a die. Give faces from 1 to 6, such as 124445.")
    if not 1 <= len(faces) <= DICE:
        raise UnreadableMove(f"That is {len(faces)} dice. Give one to six, such as 124445.")
    return tuple(sorted(map(int, faces)))


def parse_points(value: object, what: str, least: int = 0, most: int = 10**9) -> int:
    """Points as people type them, such as 3200, 3,200 or 3.200."""
    text = str(value).strip()
    thousands = re.fullmatch(r"(1?[0-9]|20)\.[0-9]{3}", text)
    text = text.replace(".", "") if thousands else re.sub(r"\.0+$", "", text)
    if not re.fullmatch(r"[-+]?(\d{1,9}|\d{1,3}([,_'\s]\d{3}){1,2})", text):
        raise Refusal(f"{what} is {quoted(value)}. Give a whole number of points, such as 3200 or 3,200.")
    points = int(re.sub(r"[,_'\s]", "", text))
    if points < least <= 0:
        never = f"a score stops at {least:,}" if least else "points are never negative"
        raise Refusal(f"{what} is {points:,}, but {never}. The nearest is {least}.")
    if not least <= points <= most:
        nearest = least if points < least else most
        raise Refusal(
            f"{what} is {points:,}, but it runs from {least} to {most:,}. The nearest is {nearest}."
        )
    if points % STEP:
        nearest = (points + STEP // 2) // STEP * STEP
        raise Refusal(f"{what} is {points:,}, but points come in steps of {STEP}. The nearest is {nearest}.")
    return points
