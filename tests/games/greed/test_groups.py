"""Greed for three to eight players."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doorprize.config.rulebook import load_rules, solution
from doorprize.games.errors import IllegalMove
from doorprize.games.game import Viewer
from doorprize.games.greed.coach.ungraded import places
from doorprize.games.greed.computer.opponents import OPPONENTS, opponent
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.house import read_rules

ENDINGS = ("equal-turns", "last-chance", "at-once")


def table(seats, *moves, **rules):
    game = Greed(list("ABCDEFGH"[:seats]), read_rules(rules))
    game.replay(moves)
    return game


def turns_after_the_target(ending, queue, reacher):
    """Return the seats that still have a turn once this one has reached the target."""
    if ending == "at-once":
        return []
    if ending == "last-chance":
        return queue
    return [seat for seat in queue if seat > reacher]


def expected_places(scores, left):
    """Place the players by their scores. Those who `left` come last, and the first to leave last of all."""
    stayed = [score for seat, score in enumerate(scores) if seat not in left]
    expected = []
    for seat, score in enumerate(scores):
        if seat in left:
            expected.append(len(scores) - left.index(seat))
        else:
            expected.append(1 + sum(other > score for other in stayed))
    return expected


@settings(max_examples=400)
@given(st.integers(2, 8), st.sampled_from(ENDINGS), st.data())
def test_every_ending_with_resignations_at_any_moment(seats, ending, data):
    """The game is compared with a simple model of the rules: a queue of the turns to come."""
    game = table(seats, target=1000, opening=0, ending=ending)
    queue = list(range(seats))
    scores = [0] * seats
    left = []
    ending_set_off = False
    while queue and len(left) < seats - 1:
        mover = queue[0]
        assert game.to_move == mover
        start_of_turn = data.draw(st.sampled_from([[], ["throw 111234"], ["throw 111234", "keep 111"]]))
        game.replay(start_of_turn)
        someone_leaves = data.draw(st.integers(0, 4)) == 0
        if someone_leaves:
            leaving = data.draw(st.sampled_from([seat for seat in range(seats) if seat not in left]))
            game.play(f"resign {leaving}")
            left.append(leaving)
            queue = [seat for seat in queue if seat != leaving]
            if leaving == mover or game.over:
                continue
            turn_is_under_way = bool(game.state.dice or game.state.turn)
            assert turn_is_under_way == bool(start_of_turn)
        banked = data.draw(st.sampled_from([0, 500, 500, 1000]))
        game.play(f"total {banked}" if banked else "bust")
        queue.pop(0)
        scores[mover] += banked
        if ending_set_off:
            continue
        if scores[mover] >= 1000:
            ending_set_off = True
            queue = turns_after_the_target(ending, queue, mover)
        else:
            queue.append(mover)
    expected = expected_places(scores, left)
    winner = expected.index(1) if expected.count(1) == 1 else None
    assert game.summary() == {
        "over": True,
        "scores": scores,
        "turn_points": 0,
        "to_move": None,
        "winner": winner,
        "places": expected,
    }
    assert all(game.view(number, Viewer()).says for number in range(len(game.states)))


def test_nobody_resigns_twice_or_from_a_seat_that_is_not_there():
    for move in ("resign 1", "resign 3"):
        with pytest.raises(IllegalMove, match="not playing"):
            table(3, "resign 1", move)


def test_them_is_the_best_of_those_still_playing():
    now = table(4, "total 3000", "total 500", "total 2000", "resign 0", "throw 111234").state.position
    assert (now.scores, now.you, now.them, now.last_chance) == ((3000, 500, 2000, 0), 0, 2000, False)


def test_shared_first_place_and_the_review():
    game = table(3, "total 10000", "bust", "total 10000")
    assert game.view(3, Viewer()).prompt == "A and C share first place, at 10,000."
    assert [result.won for result in game.results()] == [0.5, 0, 0.5]
    assert [row[:5] for row in places(game, "").page(0).blocks[0].rows] == [
        ("1", "A", "10,000", "1", "0"),
        ("1", "C", "10,000", "1", "0"),
        ("3", "B", "0", "1", "1"),
    ]


@pytest.mark.parametrize("name", OPPONENTS)
@pytest.mark.parametrize(
    ("moves", "then"),
    [
        (["total 10500", "total 9000", "total 9500", "throw 111234"], "throw"),
        (
            [
                "total 9000",
                "total 9000",
                "total 9500",
                "total 9500",
                "total 1000",
                "bust",
                "bust",
                "throw 111234",
            ],
            "bank",
        ),
        (["total 9000", "total 9950", "total 9950", "bust", "total 1000", "throw 122346"], "throw"),
        (["total 10000", "total 9000", "resign 0", "bust", "throw 111234"], "throw"),
    ],
    ids=["behind", "the last word", "others to come", "the leader has left"],
)
def test_the_end_game_in_a_field(name, moves, then):
    game = Greed(list("ABCD"), load_rules("farkle" if "resign 0" in moves else "greed"))
    game.replay(moves)
    choice = opponent(name, game.state.rules, lambda: solution(game.state.rules))(game.state.position)
    content_with_any_lead = name == "beginner" and "total 9950" in moves
    assert choice.then == then or content_with_any_lead
