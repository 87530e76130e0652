import random
from itertools import combinations
from statistics import median

from doorprize.games.concentration.digits import DIGITS, fitting
from doorprize.games.concentration.game import deal
from doorprize.games.concentration.reading import numbers_that_fit
from doorprize.hall.table import chance
from tests.support.games import answer, boxes


def test_most_slices_are_shared():
    shared = sum(
        [digit[row].pixels for digit in DIGITS].count(each[row].pixels) > 1
        for each in DIGITS
        for row in range(5)
    )
    assert shared == 44


def test_any_two_digits_differ_in_two_rows():
    assert all(
        sum(a.pixels != b.pixels for a, b in zip(x, y, strict=True)) >= 2 for x, y in combinations(DIGITS, 2)
    )


def test_a_name_tells_exactly_as_much_as_a_picture():
    slices = {part for digit in DIGITS for part in digit}
    assert len({part.name for part in slices}) == len({part.pixels for part in slices}) == len(slices)
    assert {(len(part.pixels), len(row)) for part in slices for row in part.pixels} == {(6, 7)}


def test_after_eight_matches_at_most_three_numbers_fit_the_median_deal():
    deals, luck = [deal(chance.new_secret(seed)) for seed in range(400)], random.Random(1)
    fits = [numbers_that_fit(boxes(*luck.sample(answer(deal)[1], 8), deal=deal).state) for deal in deals]
    assert median(fits) <= 3


def test_the_hint_goes_by_uncovered_slices_alone():
    assert fitting(boxes("AB").state.slices) == [[1, 4], [0, 2, 8, 9], *[list(range(10))] * 3]
    assert fitting([None] * 25)[0] == list(range(1, 10))
