"""Each feat is earned by what it says and by nothing less, and a best moment is true of its game."""

import pytest

from doorprize.games.catalogue import GAMES
from doorprize.games.concentration.race.game import Race
from tests.support.games import BUST, ORDERED, boxes, greed

STRAIGHT = ("throw 123456", "keep 123456")
ACES = ("throw 111234", "keep 111")  # for 1,000
DOWN_TO_ONE_DIE = ("throw 111552", "keep 11155", "throw 1", "keep 1")


def feats(game, seat=0):
    return {feat.name for feat in GAMES[game.kind].feats if feat.is_done(game, seat)}


def moment(game, seat=0):
    return GAMES[game.kind].best_moment(game, seat)


@pytest.mark.parametrize(
    ("moves", "earned"),
    [
        ((*STRAIGHT, "bank"), {"straight"}),
        ((*STRAIGHT, *STRAIGHT, "bank"), {"straight", "big haul"}),
        ((*STRAIGHT, *STRAIGHT, BUST), {"straight"}),
        (("throw 222223", "keep 222", "throw 346"), {"five alike"}),
        (("throw 222234", "keep 222", "throw 346"), set()),
        ((*DOWN_TO_ONE_DIE, "bank"), {"one die"}),
        ((*DOWN_TO_ONE_DIE, BUST), set()),
        ((BUST, *STRAIGHT, "bank"), set()),
    ],
)
def test_feats_of_one_turn(moves, earned):
    assert feats(greed(*moves, "resign 1")) == earned


@pytest.mark.parametrize(
    ("their_score", "earned"), [(5000, {"clear win"}), (5050, set()), (9850, set()), (9900, {"narrow win"})]
)
def test_feats_of_the_margin(their_score, earned):
    assert feats(greed(*ACES, "bank", BUST, scores=(9000, their_score))) == earned


@pytest.mark.parametrize(("start", "is_a_feat"), [(5000, True), (5050, False)])
def test_a_comeback(start, is_a_feat):
    game = greed(*(*ACES, "bank", BUST) * 5, scores=(start, 9000))
    assert ("comeback" in feats(game)) == is_a_feat
    assert moment(game) == f"You came back from {9000 - start:,} behind."


def test_a_win_on_the_last_chance():
    game = greed(*ACES, "bank", *ACES, "bank", scores=(9000, 9500))
    assert (feats(game, 0), feats(game, 1)) == (set(), {"last chance"})
    assert moment(game, 1) == "You were 500 behind on your last chance, and banked 1,000!"


def test_a_rival_who_gives_up_while_ahead_is_no_comeback():
    game = greed(*ACES, "bank", "resign 1", scores=(500, 9000))
    assert feats(game) == set()
    assert moment(game) == "Your best turn was 1,000, in round 1."
    assert moment(greed("resign 1")) == ""


def test_a_bold_throw_is_the_best_moment():
    game = greed(*DOWN_TO_ONE_DIE, "bank", BUST, scores=(9000, 9000))
    assert moment(game) == "In round 1 you risked 1,100 on one die, and banked 1,200."


def test_feats_of_concentration():
    pairs = ["AB", "CD", "EF", "GH", "IJ", "KL", "MN", "OP", "QR", "ST", "UV", "WX"]
    assert feats(boxes("guess 40213")) == set()
    assert feats(boxes(*pairs, "guess 40213")) == {"run of matches", "few tries"}
    assert feats(boxes(*pairs[:4], "IK", *pairs[4:8], "resign")) == set()
    assert "early reading" in feats(boxes(*pairs[:6], "guess 40213"))
    assert "early reading" not in feats(boxes(*pairs[:7], "guess 40213"))


def test_a_race_that_is_stolen():
    game = Race(["Ann", "Bo"])
    game.replay([ORDERED, *(f"open {letter}" for letter in "WXUVAC"), "guess 40213"])
    assert (feats(game, 0), feats(game, 1)) == (set(), {"race steal"})


def test_every_opponent_has_a_character_and_every_feat_its_own_name():
    for game in GAMES.values():
        assert list(game.characters) == list(game.opponents)
    every_feat = {feat for game in GAMES.values() for feat in game.feats}
    assert len({feat.name for feat in every_feat}) == len(every_feat)
