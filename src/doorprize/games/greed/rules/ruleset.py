"""What can differ from one family's game to another's. The defaults are standard Greed."""

from dataclasses import dataclass, fields, replace
from typing import Literal
from zlib import crc32

DICE = 6  # at most
FACES = range(1, 7)
STEP = 50  # all points are multiples of this
LOWEST = -2500  # to which penalties can bring a score
BUSTS = 3  # running, that bring a penalty

Ending = Literal["equal-turns", "at-once", "last-chance"]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The fields are the keys of a house-rules file. A score of 0 switches that rule off."""

    target: int = 10_000
    opening: int = 500
    minimum_bank: int = 0
    ending: Ending = "equal-turns"
    ace: int = 100
    two: int = 0
    three: int = 0
    four: int = 0
    five: int = 50
    six: int = 0
    three_aces: int = 1000
    triple: int = 100  # times the face
    four_alike: int | str = 0  # points; or of the triple, a multiple such as "2x" or more such as "+100"
    five_alike: int | str = 0
    six_alike: int | str = 0
    straight: int = 1500
    short_straight: int = 0
    three_pairs: int = 0
    four_with_pair: int = 0
    two_triples: int = 0
    match: int = 50
    dice: int = DICE
    hot_dice: Literal["may", "must"] = "may"
    low_straight: int = 0
    high_straight: int = 0
    full_house: int | str = 0
    no_score: int = 0
    three_busts: int = 0
    piggyback: bool = False

    def __post_init__(self) -> None:
        # Rules are the key of every cache of scores, so their hash is worked out once. Unlike the hash of a
        # string, this one is the same in the other processes that rules are sent to.
        self.__dict__["_hash"] = crc32(
            repr([getattr(self, each.name) or 0 for each in fields(self)]).encode()
        )

    def __hash__(self) -> int:
        hashed: int = self.__dict__["_hash"]
        return hashed

    def single(self, face: int) -> int:
        return (self.ace, self.two, self.three, self.four, self.five, self.six)[face - 1]

    def alike(self, number: int, face: int) -> int:
        """What three to six of one face are worth as a single combination."""
        return self.built_on(face, ("1x", self.four_alike, self.five_alike, self.six_alike)[number - 3])

    def built_on(self, face: int, worth: int | str) -> int:
        """The points of a combination that holds three of this face."""
        triple = self.three_aces if face == 1 else self.triple * face
        if isinstance(worth, int):
            return worth
        return triple + int(worth) if worth[0] == "+" else triple * int(worth[:-1])

    @property
    def all_dice(self) -> str:
        return "six" if self.dice == DICE else "five"

    @property
    def lowest(self) -> int:
        return LOWEST if self.three_busts else 0

    def least_bank(self, score: int) -> int:
        """The fewest points that a player with this score may bank."""
        return max(STEP, self.minimum_bank, 0 if score > 0 else self.opening)

    def gives_last_chance(self, seat: int) -> bool:
        """Does the other player get a turn after this seat reaches the target?"""
        return self.ending == "last-chance" or (self.ending == "equal-turns" and seat == 0)

    def ends(self, seat: int, you: int, them: int) -> bool:
        """Is the game over when this seat's turn ends with these scores?"""
        return them >= self.target or (you >= self.target and not self.gives_last_chance(seat))


STANDARD = Rules()

_MINIMAL = Rules(opening=0, ending="at-once", straight=0, match=0)
_DOUBLING = replace(_MINIMAL, four_alike="2x", five_alike="4x", six_alike="8x", straight=1500)
PRESETS = {
    "greed": STANDARD,
    "farkle-minimal": _MINIMAL,
    "farkle": Rules(
        ending="last-chance",
        three_aces=300,
        four_alike=1000,
        five_alike=2000,
        six_alike=3000,
        three_pairs=1500,
        four_with_pair=1500,
        two_triples=2500,
        match=0,
    ),
    "zilch": replace(
        _DOUBLING,
        three_pairs=1500,
        four_with_pair=1500,
        no_score=500,
        minimum_bank=300,
        three_busts=500,
        ending="last-chance",
    ),
    "farkle-three-busts": replace(
        _DOUBLING, five_alike="3x", six_alike="4x", three_pairs=750, minimum_bank=300, three_busts=500
    ),
    "tavern": replace(_DOUBLING, low_straight=500, high_straight=750, target=4000),
}
PRESET_NOTES = {
    "greed": "The original, with matches and equal turns.",
    "farkle-minimal": "Aces, fives and triples only. Not ranked.",
    "farkle": "The boxed game, pairs and all. Not ranked.",
    "zilch": "Six dice never bust. Not ranked.",
    "farkle-three-busts": "A third bust costs 500. Not ranked.",
    "tavern": "A short game, to 4,000. Not ranked.",
}


def preset_name(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
