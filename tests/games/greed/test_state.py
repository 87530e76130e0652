import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doorprize.games.errors import IllegalMove, UnreadableMove
from doorprize.games.game import Viewer
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.rules.ruleset import PRESETS
from doorprize.games.greed.rules.state import Side, State, apply, moves_of, state_at
from tests.support.games import BUST, greed, random_greed

SIX_HUNDRED = ("throw 666234", "keep 666", "bank")


def test_a_decision_is_written_with_a_keep_only_if_dice_are_kept():
    assert moves_of((1, 5), "bank") == ["keep 15", "bank"]
    assert moves_of((), "throw") == ["throw"]


def test_the_example_record():
    game = greed("throw 234444", "keep 4444", "throw 15", "keep 15", "bank", "throw 223466")
    assert game.summary() == {
        "over": False,
        "scores": [600, 0],
        "turn_points": 0,
        "to_move": 0,
        "winner": None,
    }


def test_dice_are_sorted():
    assert greed("throw 6 1 5 2 2 3").state.dice == (1, 2, 2, 3, 5, 6)


def test_a_bust_loses_the_turn_but_nothing_banked():
    state = greed("throw 111234", "keep 111", "throw 234", scores=(700, 0)).state
    assert (state.scores, state.turn, state.seat) == ((700, 0), 0, 1)


def test_a_kept_triple_makes_matches_later():
    assert greed("throw 333246", "keep 333", "throw 236", "keep 3", "throw 34", "keep 3").state.turn == 400


def test_a_triple_left_on_the_table_makes_none():
    assert greed("throw 333146", "keep 1", "throw 22346").state.seat == 1


def test_matches_end_when_all_six_are_picked_up():
    game = greed("throw 333115", "keep 333115")
    assert game.state.hand == (6, None)
    game.play("throw 322446")
    assert game.state.seat == 1


def test_aces_from_different_throws_are_no_triple():
    assert greed("throw 112346", "keep 11", "throw 1234", "keep 1").state.turn == 300


def test_all_six_may_be_banked():
    assert greed("throw 123456", "keep 123456", "bank").state.scores == (1500, 0)


def test_after_opening_any_amount_will_do():
    assert greed("throw 522346", "keep 5", "bank", scores=(500, 0)).state.scores == (550, 0)


def test_a_bank_may_keep_nothing_of_the_last_throw():
    assert greed("throw 666234", "keep 666", "throw 125", "bank").state.scores == (600, 0)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["throw 444236", "keep 444", "bank"], "first bank must be at least 500. You need 100 more"),
        (["bank"], "500 more"),
        (["throw 444236", "keep 4"], "must score"),
        (["throw 122346", "keep 12"], "must score"),
        (["throw 122346", "keep 11"], "does not hold 1 1"),
        (["throw 112346", "keep 1", "keep 1"], "once after each throw"),
        (["throw 122346", "throw 122346"], "Keep at least one"),
        (["throw 122346", "keep 1", "throw 123456"], "5 dice, not 6"),
        (["resign 0", BUST], "over"),
    ],
)
def test_illegal_moves(moves, cause):
    with pytest.raises(IllegalMove, match=f"Move {len(moves)}, '{moves[-1]}'.*{cause}"):
        greed(*moves)


def test_a_bank_of_nothing_or_below_the_minimum():
    with pytest.raises(IllegalMove, match="nothing to bank"):
        greed("throw 122346", "bank", scores=(500, 0))
    with pytest.raises(IllegalMove, match=r"at least 350\. You need 250 more"):
        greed("throw 122346", "keep 1", "bank", scores=(500, 0), rules=read_rules({"minimum_bank": 350}))


@pytest.mark.parametrize("move", ["", "roll 123456", "throw", "throw 123457", "bank 5", "resign", "resign 8"])
def test_unreadable_moves(move):
    with pytest.raises(UnreadableMove):
        greed(move)


def test_a_game_travels_between_processes_as_its_moves():
    game = random_greed(1)
    assert pickle.loads(pickle.dumps(game)).states == game.states


def test_a_refused_sequel_undoes_its_keep():
    game = greed("throw 122346")
    with pytest.raises(IllegalMove):
        game.submit(["keep 1", "bank"], b"")
    assert game.moves == ["throw 122346"]


@pytest.mark.parametrize(
    ("scores", "reply", "winner"),
    [
        ((9400, 9500), SIX_HUNDRED, 1),
        ((9400, 9400), SIX_HUNDRED, None),
        ((9400, 9000), SIX_HUNDRED, 0),
        ((9400, 9950), [BUST], 0),
    ],
)
def test_the_starter_leaves_a_last_chance(scores, reply, winner):
    game = greed(*SIX_HUNDRED, scores=scores)
    assert not game.over
    game.replay(reply)
    assert game.summary() | {"scores": 0} == {
        "places": {0: [1, 2], 1: [2, 1], None: [1, 1]}[winner],
        "over": True,
        "scores": 0,
        "turn_points": 0,
        "to_move": None,
        "winner": winner,
    }


def test_only_banked_points_reach_the_target():
    game = greed("throw 666234", "keep 666", "throw 234", scores=(0, 9900), seat=1)
    assert not game.over


@pytest.mark.parametrize(
    ("ending", "seat", "over"),
    [("equal-turns", 1, True), ("at-once", 0, True), ("last-chance", 0, False), ("last-chance", 1, False)],
)
def test_endings(ending, seat, over):
    assert (
        greed(*SIX_HUNDRED, scores=(9500, 9500), seat=seat, rules=read_rules({"ending": ending})).over == over
    )


@pytest.mark.parametrize("seat", [0, 1])
def test_resigning_in_or_out_of_turn(seat):
    summary = greed("throw 666234", "keep 666", f"resign {seat}", scores=(9000, 500)).summary()
    assert (summary["winner"], summary["turn_points"], summary["over"]) == (1 - seat, 0, True)


@given(st.integers(0, 10**6), st.sampled_from(list(PRESETS.values())))
def test_random_games_keep_the_laws(seed, rules):
    game = random_greed(seed, rules)
    assert greed(*game.moves, rules=rules).states == game.states
    for number, (before, after) in enumerate(zip(game.states, game.states[1:], strict=False), 1):
        for old, new in zip(before.scores, after.scores, strict=True):
            assert (max(old - rules.three_busts, rules.lowest) <= new, new % 50) == (True, 0)
        assert all(score == 0 or score >= rules.opening or rules.three_busts for score in after.scores)
        assert game.view(number, Viewer((0,))).says
    if not game.state.resigned:
        assert max(game.state.scores) >= rules.target
        assert rules.ending != "equal-turns" or game.state.sides[0].turns == game.state.sides[1].turns


def test_a_state_can_be_made_of_any_position_in_a_game():
    for state in (state for state in random_greed(1).states if state.dice):
        assert state_at(state.position).position == state.position


def test_the_opening_that_is_shown_is_the_least_that_opens():
    sides = greed(rules=read_rules("opening=500&minimum_bank=1000")).view(0, Viewer()).as_json()["sides"]
    assert sides[0]["aim"] == "1,000 to start"


@pytest.mark.parametrize(
    ("seat", "you", "them", "over"),
    [(1, 9000, 10_000, True), (0, 10_000, 9000, False), (1, 10_000, 9000, True)],
)
def test_the_rules_say_which_turn_ends_a_game_for_two(seat, you, them, over):
    assert PRESETS["greed"].ends(seat, you, them) == over


@pytest.mark.parametrize(("seat", "over"), [(2, False), (0, True)])
def test_a_game_set_up_past_the_target_ends_when_the_dice_return_to_the_leader(seat, over):
    state = State(read_rules({"ending": "last-chance"}), (Side(500), Side(10_000), Side(500)), seat)
    assert apply(state, "bust").over == over
