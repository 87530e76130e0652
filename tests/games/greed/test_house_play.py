"""The house rules that change how a turn goes."""

import pytest

import doorprize
from doorprize.games.errors import IllegalMove, Refusal
from doorprize.games.game import Viewer
from doorprize.games.greed import duel, game
from doorprize.games.greed.computer.opponents import CLASSIC, OPPONENTS
from doorprize.games.greed.computer.temper import inherits
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.draft import Draft
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.rules.ruleset import PRESETS
from doorprize.hall.table import records
from tests.support.games import BUST, greed, position

MUST, PENALTY, PIGGY = map(read_rules, ("hot_dice=must", "three_busts=1000", "piggyback=true"))
THREE_FOURS = "throw 144423", "keep 1444", "bank"


def test_five_dice_come_back_as_five():
    state = greed("throw 11155", "keep 11155", rules=read_rules("dice=5")).state
    assert (state.hand.dice, Draft(position("15", rules=state.rules)).take_all().left) == (5, 5)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["throw 123456", "keep 123456"], "must throw"),
        (["throw 111234", "keep 111", "throw 125"], "at least one"),
    ],
)
def test_under_a_forced_throw_a_bank_needs_a_die_kept_and_a_die_left(moves, cause):
    with pytest.raises(IllegalMove, match=cause):
        greed(*moves, "bank", rules=MUST)


def test_a_forced_throw_is_not_offered_as_a_bank_nor_held_against_one():
    now = position("15", turn=500, rules=MUST)
    assert [str(each) for each in now.choices if each.then == "bank"] == [
        "keep the 1 and bank",
        "keep the 5 and bank",
    ]
    assert (Draft(now).take("left").leaves, "must" in Draft(now).take_all().bank_refusal) == (None, True)


def test_a_throw_of_nothing_is_kept_whole():
    zilch = position("223466", rules=PRESETS["zilch"])
    assert Draft(zilch).take("up").points == Draft(zilch).toggle(0).points == 500
    assert [offer.name for offer in Draft(position("5", rules=PRESETS["zilch"])).offers] == ["five"]
    assert not position("22346", rules=PRESETS["zilch"]).choices


def test_a_third_bust_costs_points_down_to_a_floor_and_the_opening_is_needed_again():
    played = greed(*[BUST] * 4, rules=PENALTY, scores=(500, -2000))
    assert played.view(4, Viewer((0,))).prompt == "Your turn. A third bust in a row would cost 1,000."
    played.replay([BUST, "bust"])
    assert [(side.score, side.busts) for side in played.state.sides] == [(-500, 0), (-2500, 0)]
    assert played.view(6, Viewer()).says == "Bo busts. A third bust: 500 off."
    with pytest.raises(IllegalMove, match="above 0, a bank must be at least 500"):
        played.play("total 450")


def test_a_bank_starts_the_count_again():
    assert greed(*[BUST] * 4, "total 50", BUST, BUST, rules=PENALTY, scores=(500, 500)).state.scores == (
        550,
        -500,
    )


def test_an_heir_gets_the_points_the_dice_and_the_triple_and_must_throw():
    played = greed(*THREE_FOURS, "inherit", rules=PIGGY, scores=(0, 500))
    assert played.summary()["turn_points"] == 500
    with pytest.raises(IllegalMove, match="must throw"):
        played.play("bank")
    with pytest.raises(IllegalMove, match="already has 500"):
        played.play("total 500")
    played.replay(["throw 24", "keep 4", "bank"])
    assert played.state.scores == (500, 1050)


@pytest.mark.parametrize(
    ("rules", "scores", "moves"),
    [
        (PIGGY, (0, 0), THREE_FOURS),
        (PIGGY, (500, 500), [BUST]),
        (PIGGY, (500, 500), [*THREE_FOURS, "throw 123346"]),
        (PIGGY, (500, 500), [*THREE_FOURS, "inherit"]),
        (PENALTY, (500, 500), THREE_FOURS),
    ],
)
def test_there_is_nothing_to_inherit(rules, scores, moves):
    with pytest.raises(IllegalMove, match="inherit"):
        greed(*moves, "inherit", rules=rules, scores=scores)


def test_the_computer_inherits_what_is_worth_having():
    offers = THREE_FOURS, ("throw 115523", "keep 1155", "bank"), ("throw 111523", "keep 1115", "bank")
    assert [inherits(greed(*each, rules=PIGGY, scores=(500, 500)).state) for each in offers] == [
        True,
        False,
        True,
    ]


def test_the_computer_is_more_careful_one_bust_from_a_penalty():
    moves = "throw 112346", "keep 11", "throw 1236"
    states = [greed(*[BUST] * busts, *moves, rules=PENALTY, scores=(1000, 1000)).state for busts in (0, 4)]
    assert [CLASSIC(state.position).then for state in states] == ["throw", "bank"]


@pytest.mark.parametrize("name", [name for name in OPPONENTS if name != "perfect"])
def test_every_opponent_plays_a_game_that_verifies_under_all_the_rules_at_once(name):
    rules = "base=zilch&target=3000&dice=5&hot_dice=must&piggyback=true&full_house=2x&low_straight=500"
    played = doorprize.Game(rules=rules, seed=4)
    bots = [doorprize.opponent(each, rules=rules) for each in (name, "perfect")]
    while not played.over:
        played.play(bots[played.position.seat](played.position))
    assert records.verify(played.record()).sound
    assert "inherit" in played.record()["moves"]


def test_games_that_would_never_end_are_ended(monkeypatch):
    monkeypatch.setattr(duel, "MOST_MOVES", 500)
    monkeypatch.setattr(game, "LONGEST", 500)

    def throws_most(position):
        throws = [choice for choice in position.choices if choice.then == "throw"]
        return max(throws, key=lambda choice: position.hand_after(choice).dice)

    with pytest.raises(Refusal, match="too generous"):
        doorprize.duel(throws_most, throws_most, rules="two=50&three=50&four=50", seed=1, adjust=False)
    with pytest.raises(Refusal, match="ever bank"):
        doorprize.duel(
            "reckless", "reckless", rules={"minimum_bank": 3000, "target": 20_000}, seed=1, adjust=False
        )
    left = Greed("ABC", {"minimum_bank": 20_000}, (None, "classic", "steady"))
    left.submit(["resign 0"], b"secret")
    assert (left.over, left.moves[-1]) == (True, "resign 1")
