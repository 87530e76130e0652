from collections import Counter

from doorprize.games.chance import drawer
from doorprize.games.concentration.game import deal
from doorprize.games.concentration.state import VALUES
from doorprize.games.greed.rules.dice import throw
from doorprize.hall.table import chance


def chi_squared(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_faces_fall_evenly():
    assert chi_squared(Counter(face for n in range(10_000) for face in throw(b"secret", n, 6)), 6) < 20.5


def test_deals_fall_evenly():
    deals = [deal(chance.new_secret(seed)).split() for seed in range(3000)]
    assert chi_squared(Counter(deal[2:].index("wild") for deal in deals), len(VALUES)) < 51.2
    assert chi_squared(Counter(deal[1][0] for deal in deals), 9) < 26.1


def test_bytes_that_would_favour_low_faces_are_skipped():
    draw = drawer(b"secret", "test")  # unskipped, a number below 56 would come up 44% of the time
    assert 0.25 < sum(draw(200) < 56 for _ in range(5000)) / 5000 < 0.31
