"""How the computer opponents play."""

from itertools import product

import pytest

from doorprize.config.rulebook import solution
from doorprize.games.greed.coach.review import review
from doorprize.games.greed.computer.opponents import OPPONENTS
from doorprize.games.greed.duel import DuelResult, play_out
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.rules.ruleset import STANDARD
from tests.support.games import dice_of, position
from tests.support.players import bot

THROWS = ("122346", "124445", "111555", "1236", "155", "15", "5")


@pytest.mark.parametrize("name", OPPONENTS)
def test_never_banks_a_losing_last_chance(name):
    for throw, you, turn in product(THROWS, (0, 5000, 9950), (500, 2000, 4500)):
        now = position(throw, you=you, them=13_000, seat=1, turn=turn)
        choice = bot(name)(now)
        assert choice.then == "throw" or you + turn + choice.points >= 13_000


@pytest.mark.parametrize("name", OPPONENTS)
def test_never_throws_on_when_banking_wins(name):
    for throw, them in product(THROWS, (0, 9950, 10_100)):
        choice = bot(name)(position(throw, you=9800, them=them, seat=1, turn=300))
        assert choice.then == "bank"
        assert 10_100 + choice.points > them


@pytest.mark.parametrize("name", ["classic", "perfect"])
def test_the_starter_weighs_throwing_for_a_bigger_lead(name):
    assert bot(name)(position("1236", you=9700, them=9800, turn=200)).then == "throw"
    assert bot(name)(position("1236", you=9700, them=5000, turn=200)).then == "bank"


def test_classic_throws_a_lone_five_again():
    assert str(bot("classic")(position("122356"))) == "keep the 1 and throw"


def test_classic_is_bolder_behind_and_careful_ahead():
    assert bot("classic")(position("1236", you=2000, them=7000, turn=400)).then == "throw"
    assert bot("classic")(position("1236", you=7000, them=2000, turn=400)).then == "bank"


def test_cautious_and_reckless_live_up_to_their_names():
    assert str(bot("cautious")(position("112356"))) == "keep 1 1 5 and bank"
    assert bot("reckless")(position("1236", turn=900)).then == "throw"


def test_perfect_looks_sensible_in_a_game_all_but_over():
    assert bot("perfect")(position("111234", you=0, them=30_000, seat=1)).then == "throw"
    assert str(bot("perfect")(position("111234", you=9950, them=0, turn=20_000))) == "keep 1 1 1 and bank"


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [
        {"target": 50},
        {"target": 300, "opening": 1000, "ending": "last-chance"},
        {"target": 1500, "minimum_bank": 700, "ending": "at-once"},
        {"target": 1000, "ace": 0, "five": 0},
        {"target": 1000, "two": 50, "three": 50},
        {"target": 1000, "base": "farkle", "six_alike": 20_000},
    ],
)
def test_all_can_play_odd_house_rules(keys):
    rules = read_rules(keys)
    for name in OPPONENTS:
        game = play_out(rules, (bot(name, rules), bot("perfect", rules)), dice_of(1))
        assert game.over
        assert review(solution(rules), game).players[1].error < 1e-5


@pytest.mark.slow
def test_classic_gives_little_away():
    """What it gives away in a game is about what it falls short of 50% against perfect."""
    games = [play_out(STANDARD, (bot("classic"), bot("classic")), dice_of(seed)) for seed in range(60)]
    errors = [player.error for game in games for player in review(solution(STANDARD), game).players]
    assert 0 < sum(errors) / len(errors) < 0.015


def test_wilsons_interval():
    result = DuelResult(wins=80, losses=18, draws=2)
    assert (result.rate, *result.interval) == pytest.approx((0.81, 0.7222, 0.8749), abs=1e-4)
