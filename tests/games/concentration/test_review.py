from functools import cache

import pytest

from doorprize.games.concentration.perfect_memory import next_box, play_with_perfect_memory
from doorprize.games.concentration.review import review
from doorprize.games.game import Viewer
from tests.support.games import boxes


@cache
def pairs_chosen(known, unseen, opened=None):
    """Return the exact average for a perfect memory, on a board with no wild card. `known` and `unseen` hold values."""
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


def test_a_perfect_memory_plays_twelve_pairs_as_well_as_can_be():
    assert pairs_chosen((), tuple(sorted([*range(12)] * 2))) == pytest.approx(18.8498, abs=5e-5)


def test_a_perfect_memory_on_a_board_that_lies_in_order():
    assert play_with_perfect_memory(boxes().state) == (3900 + 350, 6, 1050 + 650)


def test_forgotten_matches_and_how_many_numbers_fitted():
    done = review(boxes("AC", "BE", "GI", "AB", "guess 10000", "guess 40213"))
    assert done.forgotten == [(5, "AB", 50)]
    assert [(guess.fitted, guess.right) for guess in done.guesses] == [(8000, False), (7999, True)]


def test_a_match_that_was_never_seen_is_not_forgotten():
    assert review(boxes("AC", "EB", "AB")).forgotten == []


def test_the_end_compares_like_with_like_and_cheers_an_early_read():
    pairs = ["AB", "CD", "EF", "GH", "IJ", "KL", "MN", "OP", "QR", "ST", "UV", "WX"]
    early, whole, lucky = (boxes(*pairs[:n], "guess 40213") for n in (6, 12, 0))
    would_have = "A player with a perfect memory would have"
    assert review(early).verdict(0) == f"That took 6 tries. {would_have} needed 6."
    assert review(whole).verdict(0) == f"{would_have} scored 4,250 by clearing the board."
    assert review(boxes("resign")).verdict(0) == f"{would_have} needed 6 tries."
    ends = [game.view(len(game.moves), Viewer()) for game in (early, whole, lucky)]
    assert [end.cheer for end in ends] == [True, False, False]
    assert {end.says for end in ends} == {"40213 is right!"}


def test_the_review_explains_tries_and_keeps_its_json():
    done = review(boxes("guess 40213"))
    assert "Each pair of boxes opened is one try, and a wrong guess is 3 tries." in done.page(0).blocks
    assert done.as_json()["par"] == {"score": 4250, "tries": 6, "early_score": 1700}
