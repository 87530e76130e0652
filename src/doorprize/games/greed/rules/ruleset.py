"""What can differ from one family's game to another's. The defaults are standard Greed."""

from dataclasses import dataclass, fields, replace
from typing import Literal
from zlib import crc32

DICE = 6  # No rules use more dice than this.
FACES = range(1, 7)
STEP = 50  # All points are multiples of this.
LOWEST = -2500  # Penalties bring a score no lower than this.
BUSTS = 3  # So many busts in a row bring the penalty, where the rules have one.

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
    triple: int = 100  # This is multiplied by the face.
    # These three and `full_house` are points, or "2x" for twice the triple, or "+100" for the triple and 100.
    four_alike: int | str = 0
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
        values = [getattr(self, each.name) for each in fields(self)]
        values = [0 if value is False else value for value in values]  # Equal values must hash alike.
        self.__dict__["_hash"] = crc32(repr(values).encode())

    def __hash__(self) -> int:
        hashed: int = self.__dict__["_hash"]
        return hashed

    def single(self, face: int) -> int:
        """Return the points for one die of this face on its own."""
        return (self.ace, self.two, self.three, self.four, self.five, self.six)[face - 1]

    def alike(self, number: int, face: int) -> int:
        """Return the points for three to six dice of one face, scored as a single combination."""
        worths: dict[int, int | str] = {3: "1x", 4: self.four_alike, 5: self.five_alike, 6: self.six_alike}
        return self.points_for(worths[number], face)

    def points_for(self, worth: int | str, face: int) -> int:
        """Turn a rule's value, such as 1000, "2x" or "+100", into points for a combination with three of this face."""
        if isinstance(worth, int):
            return worth
        triple = self.three_aces if face == 1 else self.triple * face
        if worth.startswith("+"):
            return triple + int(worth)
        return triple * int(worth.removesuffix("x"))

    @property
    def all_dice(self) -> str:
        """The number of dice as a word, for sentences such as "All six have scored"."""
        return "six" if self.dice == DICE else "five"

    @property
    def lowest(self) -> int:
        """The lowest score that a player can have."""
        return LOWEST if self.three_busts else 0

    def least_bank(self, score: int) -> int:
        """Return the fewest points that a player with this score may bank."""
        if score > 0:
            return max(STEP, self.minimum_bank)
        return max(STEP, self.minimum_bank, self.opening)

    def gives_last_chance(self, seat: int) -> bool:
        """In a game for two, does the other player get a turn after this seat reaches the target?"""
        if self.ending == "equal-turns":
            return seat == 0
        return self.ending == "last-chance"

    def ends(self, seat: int, you: int, them: int) -> bool:
        """Is a game for two over when this seat's turn ends with these scores?"""
        if them >= self.target:
            return True
        return you >= self.target and not self.gives_last_chance(seat)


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
    "greed": "The original game, to 10,000 points.",
    "farkle-minimal": "Only 1s, 5s and triples score. Not ranked.",
    "farkle": "The rules of the boxed game. Not ranked.",
    "zilch": "Throwing all six never busts. Not ranked.",
    "farkle-three-busts": "Three busts in a row cost 500. Not ranked.",
    "tavern": "A short game, to 4,000. Not ranked.",
}


def preset_name(rules: Rules) -> str | None:
    """Return the name of the preset that has exactly these rules, if there is one."""
    for name, preset in PRESETS.items():
        if preset == rules:
            return name
    return None
