import random
import re
from functools import cache

import pytest

from doorprize.games.concentration.digits import fitting
from doorprize.games.concentration.game import deal
from doorprize.games.concentration.perfect_memory import next_box, play_with_perfect_memory
from doorprize.games.concentration.reading import READABLE, numbers_that_fit
from doorprize.games.concentration.review import review
from doorprize.games.concentration.state import LETTERS
from doorprize.games.game import Viewer
from doorprize.terminal.games.concentration.drawing import SHARE_ROW, VERDICT_ROW, VERDICT_WIDTH
from doorprize.terminal.kit.text import wrap
from tests.support.games import answer, boxes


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
    assert play_with_perfect_memory(boxes().state) == (3900 + 350, 6, 1050 + 650, 12)


def test_forgotten_matches_and_how_many_numbers_fitted():
    done = review(boxes("AC", "BE", "GI", "AB", "guess 10000", "guess 40213"))
    assert done.forgotten == [(5, "AB", 50)]
    assert [(guess.fitted, guess.right) for guess in done.guesses] == [(8000, False), (7999, True)]


def test_a_match_that_was_never_seen_is_not_forgotten():
    assert review(boxes("AC", "EB", "AB")).forgotten == []


def test_the_end_compares_like_with_like_and_cheers_any_win():
    pairs = ["AB", "CD", "EF", "GH", "IJ", "KL", "MN", "OP", "QR", "ST", "UV", "WX"]
    early, whole, lucky = (boxes(*pairs[:n], "guess 40213") for n in (6, 12, 0))
    they = "A player with a perfect memory"
    assert review(early).verdict(0) == f"That took 6 tries. {they} found the number in 6."
    assert review(whole).verdict(0) == f"That took 12 tries. {they} cleared the board in 12."
    assert review(lucky).verdict(0) == "That was a lucky guess: 90,000 numbers still fitted."
    assert review(boxes("resign")).verdict(0) == f"{they} found the number in 6 tries."
    assert not boxes("resign").view(2, Viewer()).cheer
    ends = [game.view(len(game.moves), Viewer()) for game in (early, whole, lucky)]
    assert [end.cheer for end in ends] == [True, True, True]
    assert {end.says for end in ends} == {"40213 is right!"}


def test_the_review_explains_tries_and_keeps_its_json():
    done = review(boxes("guess 40213"))
    assert "Each pair of boxes opened is one try, and a wrong guess is 3 tries." in done.page(0).blocks
    assert done.as_json()["par"] == {"score": 4250, "tries": 6, "early_score": 1700}


def simulated(seed):
    """Play a deal with some memory or none, guessing early, late or blindly. Returns the game and its tries."""
    luck = random.Random(seed)
    game = boxes(deal=deal(str(seed).encode()))
    number, matches = answer(game.moves[0])
    luck.shuffle(matches)
    tries = 0
    for pair in matches[: luck.choice([0, 4, 7, 9, 11, 12, 12])]:
        for _ in range(luck.choice([0, 0, 1, 3]) if pair != matches[-1] else 0):
            game.replay([f"open {pair[0]}", f"open {matches[-1][0]}"])
            tries += 1
        game.replay([f"open {letter}" for letter in pair])
        tries += 1
    if luck.random() < 0.3:
        game.play(f"guess {number[:4]}{(int(number[4]) + 1) % 10}")
        tries += 3
    game.play("resign" if luck.random() < 0.1 else f"guess {number}")
    return game, tries


def pairs_for_a_perfect_memory(dealt):
    """Count afresh the pairs opened until one number fits, and until the board is clear."""
    game = boxes(deal=dealt)
    seen = set()
    readable = []
    while not game.state.all_cleared:
        state = game.state
        known = {box: state.values[box] for box in seen_in_order(game) if box not in state.cleared}
        box = next_box(known, sorted(set(range(25)) - seen), state.open)
        seen.add(box)
        game.play(f"open {LETTERS[box]}")
        if game.state.open is None:
            readable.append(all(len(digits) == 1 for digits in fitting(game.state.slices)))
    return readable.index(True) + 1, len(readable)


def seen_in_order(game):
    return [LETTERS.index(move[-1]) for move in game.moves[1:]]


def check_the_verdict(seed):
    """Check every figure in the verdict of a simulated game, and return its words without them."""
    game, tries = simulated(seed)
    verdict = review(game).verdict(0)
    figures = [int(figure.replace(",", "")) for figure in re.findall(r"\d[\d,]*", verdict)]
    to_read, to_clear = pairs_for_a_perfect_memory(game.moves[0])
    if "lucky" in verdict:
        assert game.state.solved
        assert figures == [numbers_that_fit(game.states[-2])]
        assert figures[0] > READABLE
    elif "cleared" in verdict:
        assert game.state.all_cleared
        assert figures == [tries, to_clear]
    elif game.state.solved:
        assert not game.state.all_cleared
        assert figures == [tries, to_read]
    else:
        assert figures == [to_read]
    assert len(wrap(verdict, VERDICT_WIDTH)) <= SHARE_ROW - VERDICT_ROW
    return re.sub(r"\d[\d,]*", "N", verdict)


def test_whatever_the_ending_says_is_true_of_that_game():
    assert len({check_the_verdict(seed) for seed in range(40)}) == 4
