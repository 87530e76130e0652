from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

from doorprize.games.errors import Refusal
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.rules.ruleset import PRESETS, STANDARD
from doorprize.games.greed.rules.scoring import keeps, parse_dice, parse_points, score


def by_the_book(dice, held):
    """The scoring table, written out a second way."""
    if dice == (1, 2, 3, 4, 5, 6):
        return 1500
    total = 0
    for face, number in Counter(dice).items():
        triples, rest = divmod(number, 3)
        single = {1: 100, 5: 50}.get(face, 50 if triples or face == held else 0)
        if rest and not single:
            return None
        total += triples * (1000 if face == 1 else 100 * face) + rest * single
    return total


def test_every_throw_with_every_held_triple():
    for size, held in [*product(range(1, 7), [None]), *product(range(1, 4), range(1, 7))]:
        for dice in combinations_with_replacement(range(1, 7), size):
            parts = {
                tuple(d for d, take in zip(dice, mask, strict=True) if take)
                for mask in product((0, 1), repeat=size)
            }
            expected = {part: points for part in parts if (points := by_the_book(part, held))}
            assert keeps(STANDARD, dice, held) == expected


@pytest.mark.parametrize(
    ("dice", "points"),
    {"5": 50, "1": 100, "111": 1000, "222": 200, "666": 600, "123456": 1500, "4444": 450, "1111": 1100,
     "444444": 800, "111555": 1500, "223344": None, "44": None, "12": None}.items(),
)  # fmt: skip
def test_the_examples_in_the_rules(dice, points):
    assert score(STANDARD, parse_dice(dice)) == points


@pytest.mark.parametrize(
    ("dice", "points"),
    {"111": 300, "1111": 1000, "11115": 1050, "22222": 2000, "333333": 3000, "223344": 1500, "222244": 1500,
     "222333": 2500, "123456": 1500, "2223": None}.items(),
)  # fmt: skip
def test_farkle(dice, points):
    assert score(PRESETS["farkle"], parse_dice(dice)) == points


@pytest.mark.parametrize(
    ("keys", "dice", "points"),
    [
        ({"four_alike": "2x"}, "4444", 800),
        ({"five_alike": "4x"}, "11111", 4000),
        ({"four_alike": 1000}, "44444", 1050),
        ({"short_straight": 750}, "23456", 750),
        ({"short_straight": 750}, "123455", 800),
        ({"match": 0}, "4444", None),
        ({"match": 100}, "5555", 600),
        ({"five": 0}, "5", None),
        ({"two": 50}, "22", 100),
    ],
)
def test_house_scoring(keys, dice, points):
    assert score(read_rules(keys), parse_dice(dice)) == points


@pytest.mark.parametrize(
    "typed", ["124445", "1 2 4 4 4 5", "1,2,4,4,4,5", "5 4, 4,4 21 ", "[4, 4, 4, 1, 2, 5]"]
)
def test_dice_as_people_type_them(typed):
    assert parse_dice(typed) == (1, 2, 4, 4, 4, 5)


@pytest.mark.parametrize(
    ("typed", "cause"), [("1247", "'7'"), ("", "0 dice"), ("1111111", "7 dice"), ("1-2", "'-'")]
)
def test_dice_that_cannot_be(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse_dice(typed)


@pytest.mark.parametrize("typed", [3200, 3200.0, "3200", "3,200", " 3 200 ", "3_200", "3\u202f200"])
def test_points_as_people_type_them(typed):
    assert parse_points(typed, "It") == 3200


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("3.25", "whole number"), ("32,00", "whole number"), (-50, "negative"), (3230, "nearest is 3250")],
)
def test_points_that_cannot_be(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse_points(typed, "It")


def test_a_dot_may_mark_the_thousands():
    assert [parse_points(typed, "It") for typed in ("3.200", "3.000", "3200.0")] == [3200, 3000, 3200]
