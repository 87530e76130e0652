from functools import cache

import pytest

from doorprize.games.concentration.par import next_box, par
from doorprize.games.concentration.review import review
from doorprize.games.game import Viewer
from tests.support.games import boxes


@cache
def pairs_chosen(known, unseen, opened=None):
    """Par's exact average on a board with no wild card. `known` and `unseen` hold values."""
    if not known and not unseen:
        return 0
    box = next_box(dict(enumerate(known)), range(len(known), len(known) + len(unseen)), opened)
    if box < len(known):
        return turned(known, unseen, opened, box)
    draws = [(unseen.count(value), value) for value in set(unseen)]
    rests = [
        (n, value, unseen[: unseen.index(value)] + unseen[unseen.index(value) + 1 :]) for n, value in draws
    ]
    return sum(n * turned((*known, value), rest, opened, box) for n, value, rest in rests) / len(unseen)


def turned(known, unseen, opened, box):
    if opened is None:
        return pairs_chosen(known, unseen, box)
    left = [value for value in known if known[opened] != known[box] or value != known[box]]
    names = {value: name for name, value in enumerate(sorted({*left, *unseen}, key=left.count))}
    return 1 + pairs_chosen(tuple(sorted(map(names.get, left))), tuple(sorted(map(names.get, unseen))))


def test_par_plays_twelve_pairs_as_well_as_can_be():
    assert pairs_chosen((), tuple(sorted([*range(12)] * 2))) == pytest.approx(18.8498, abs=5e-5)


def test_par_on_a_board_that_lies_in_order():
    assert par(boxes().state) == (3900 + 350, 6, 1050 + 650)


def test_forgotten_matches_and_how_many_numbers_fitted():
    done = review(boxes("AC", "BE", "GI", "AB", "guess 10000", "guess 40213"))
    assert done.forgotten == [(5, "AB", 50)]
    assert [(guess.fitted, guess.right) for guess in done.guesses] == [(8000, False), (7999, True)]


def test_a_match_that_was_never_seen_is_not_forgotten():
    assert review(boxes("AC", "EB", "AB")).forgotten == []


def test_the_end_compares_like_with_like_and_cheers_an_early_read():
    pairs = ["AB", "CD", "EF", "GH", "IJ", "KL", "MN", "OP", "QR", "ST", "UV", "WX"]
    early, whole, lucky = (boxes(*pairs[:n], "guess 40213") for n in (6, 12, 0))
    assert review(early).verdict(0) == "Your tries: 6. Par reads it in 6, and scores 1,700. That is par!"
    assert review(whole).verdict(0) == "You cleared the board for 4,250. Par does that for 4,250."
    ends = [game.view(len(game.moves), Viewer()) for game in (early, whole, lucky)]
    assert ([end.cheer for end in ends], ends[0].says[-37:]) == (
        [True, False, False],
        "Read early, with 13 boxes still shut.",
    )
