"""The keys, and the six assists."""

from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from doorprize.games.errors import IllegalMove
from doorprize.games.flow import Play
from doorprize.games.game import Viewer
from doorprize.games.greed.flow import GreedFlow
from doorprize.games.greed.picks import graph
from doorprize.games.greed.rules.draft import TAKES, Draft
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.rules.ruleset import PRESETS
from doorprize.games.greed.rules.scoring import keeps, packed
from tests.support.games import greed, position


def taken(dice, *keys, **facts):
    draft = Draft(position(dice, **facts))
    for key in keys:
        draft = draft.toggle(key - 1) if isinstance(key, int) else draft.take(key)
    return draft


@pytest.mark.parametrize(
    ("dice", "keys", "keep", "points"),
    [
        ("222666", ["up"], "666", 600),
        ("222666", ["up", "up"], "222666", 800),
        ("444444", ["up", "up"], "444444", 800),
        ("123456", ["up"], "123456", 1500),
        ("123456", ["left", "up"], "123456", 1500),
        ("111234", ["left", "left"], "11", 200),
        ("111234", ["left", "left", "left"], "111", 1000),
        ("111123", ["up", "left"], "1111", 1100),
        ("234444", ["up", "right"], "4444", 450),
        ("125536", ["right"], "5", 50),
        ("234446", [3], "444", 400),
        ("144446", [5], "444", 400),
        ("144446", ["left", "up", "right", 2], "1444", 500),
        ("144426", ["left", "up", 3], "1", 100),
        ("123456", [2], "123456", 1500),
    ],
)
def test_taking(dice, keys, keep, points):
    draft = taken(dice, *keys)
    assert (packed(draft.keep), draft.points) == (keep, points)


def test_the_die_that_was_pointed_at_is_the_one_picked():
    assert taken("112346", 2).places == {1}


def test_assist_1_says_what_is_on_the_table_and_which_key_takes_it():
    offers = [(offer.key, offer.name, offer.points) for offer in taken("124445").offers]
    assert offers == [("up", "three 4s", 400), ("left", "ace", 100), ("right", "five", 50)]


def test_assist_2_reminds_of_a_triple_and_prompts_for_a_match():
    assert taken("126", held=3).reminder == "You hold three 3s: any further 3 is a match, for 50."
    assert taken("236", held=3).reminder == "You hold three 3s, and a 3 matches them for 50!"
    assert taken("236", held=3).offers[0][:3] == ("right", "another 3", 50)
    assert taken("126", held=1).reminder == "You hold three aces."
    assert taken("126").reminder == ""


def test_assist_3_asks_before_a_bank_that_leaves_points():
    assert taken("124445", "up").leaves.startswith("There are still 150 points")
    assert taken("124445").take_all().leaves is None
    assert "loses the game" in taken("122346", "left", you=9000, them=10_000, seat=1).loses
    assert taken("122346", "left", you=9900, them=10_000, seat=1).loses is None


@pytest.mark.parametrize(
    ("dice", "key", "alert"),
    [
        ("122346", "up", "no triple"),
        ("522346", "left", "no ace"),
        ("122346", "right", "no five or match"),
        ("222346", "right", "no five or match"),
        ("234444", "right", "keep the three 4s first"),
        ("122346", 2, "That 2 does not score"),
        ("15", 3, "only 2 dice"),
    ],
)
def test_assist_4_alerts_on_a_wrong_key(dice, key, alert):
    with pytest.raises(IllegalMove, match=alert):
        taken(dice, key)


def test_alerts_follow_the_rules_in_force():
    with pytest.raises(IllegalMove, match=r"no five to keep\."):
        taken("122346", "right", rules=PRESETS["farkle"])


def test_assist_4_will_not_throw_until_a_die_is_taken():
    assert "at least one" in taken("122346").throw_refusal


def test_assist_5_counts_the_dice_left():
    assert [taken("111555", *keys).left for keys in ([], ["left"], ["up"], ["up", "up"])] == [6, 5, 3, 6]
    assert taken("111555", "up", "up").all_scored


def test_assist_6_lets_scoring_dice_be_thrown_back():
    flow = GreedFlow(greed("throw 122356"), Viewer((0,)))
    flow.press("left")
    assert flow.press("throw") == Play(["keep 1", "throw"])


def test_the_opening_is_counted_with_the_dice_picked():
    assert (
        taken("124445", "up", you=0).bank_refusal
        == "Your first bank must be at least 500. You need 100 more."
    )
    assert taken("124445", "up", "left", you=0).bank_refusal is None


def test_naming_faces():
    assert taken("124445").of((4, 4, 4)).points == 400
    with pytest.raises(IllegalMove, match="must score"):
        taken("124445").of((4,))
    with pytest.raises(IllegalMove, match="not enough 1s"):
        taken("124445").of((1, 1))


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), read_rules({"short_straight": 750, "two": 50, "four_alike": "2x"})]
)
def test_keys_and_places_lead_only_to_legal_keeps_and_the_arrows_reach_the_best(rules):
    for dice in combinations_with_replacement(range(1, 7), 6):
        legal, draft = keeps(rules, dice), Draft(position(packed(dice), rules=rules))
        scoring = [place for place, face in enumerate(dice) if any(face in keep for keep in legal)]
        assert all(draft.toggle(place).keep in legal for place in scoring)
        while draft.offers:
            draft = draft.take(min((offer.key for offer in draft.offers), key=TAKES.index))
            assert draft.keep in legal
        assert draft.points == max(legal.values(), default=0)


@pytest.mark.parametrize(
    ("dice", "held", "names"),
    [
        ("112355", None, ["two aces", "two fives"]),
        ("234555", None, ["three 5s", "a single five"]),
        ("445", 4, ["five", "two more 4s"]),
        ("123346", None, ["ace"]),
        ("222333", None, ["three 2s", "three 3s"]),
    ],
)
def test_everything_that_scores_is_named(dice, held, names):
    assert sorted(scorer.name for scorer in Draft(position(dice, held=held)).scorers) == sorted(names)


def test_a_die_that_would_add_nothing_is_not_named():
    """With only part of a triple picked, an ace makes no keep that scores."""
    part_of_a_triple = Draft(position("122234")).holding((2,))
    assert "ace" not in [scorer.name for scorer in part_of_a_triple.scorers]


@pytest.mark.parametrize("turn", [0, 350, 450, 500, 2300])
@pytest.mark.parametrize("you", [0, 700])
def test_the_pages_picks_have_the_totals_and_refusals_of_their_own_turn(turn, you):
    thrown = replace(position("123556"), turn=turn, you=you, _rest=None)
    for places, described in graph(thrown).items():
        draft = Draft(thrown, frozenset(map(int, places)))
        assert (described["total"], described["refusals"]["bank"]) == (draft.total, draft.bank_refusal)


def test_the_page_is_told_all_that_is_on_the_table():
    unpicked = graph(position("123556"))[""]
    assert unpicked["on_the_table"] == "On the table: ace for 100 and two fives for 50 each."
