from collections import Counter

from doorprize.games.concentration.state import VALUES
from doorprize.hall.table import chance


def chi_squared(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_faces_fall_evenly():
    assert (
        chi_squared(Counter(face for n in range(10_000) for face in chance.throw(b"secret", n, 6)), 6) < 20.5
    )


def test_deals_fall_evenly():
    deals = [chance.deal(chance.new_secret(seed)).split() for seed in range(3000)]
    assert chi_squared(Counter(deal[2:].index("wild") for deal in deals), len(VALUES)) < 51.2
    assert chi_squared(Counter(deal[1][0] for deal in deals), 9) < 26.1


def test_bytes_that_would_favour_low_faces_are_skipped():
    assert chance._below(iter([252, 255, 251]), 6) == 5
