"""The review, the hint and the tutor."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doorprize.config.rulebook import solution
from doorprize.games.greed.coach import advice as coach
from doorprize.games.greed.coach.grades import grade
from doorprize.games.greed.coach.performance import Performance
from doorprize.games.greed.coach.review import review
from doorprize.games.greed.coach.review_words import verdict
from doorprize.games.greed.computer.opponents import opponent
from doorprize.games.greed.duel import play_out, thrower
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.rules.position import Choice
from doorprize.games.greed.rules.ruleset import PRESETS, STANDARD
from tests.support.games import greed, position, random_greed


def reviewed(game):
    return review(solution(game.rules), game)


RULES = [rules for rules in PRESETS.values() if not rules.three_busts]
RULES += [read_rules("base=zilch&target=600"), read_rules("target=1000&dice=5&hot_dice=must")]


@pytest.mark.slow
@given(st.integers(0, 10**6), st.sampled_from(RULES), st.integers(0, 400))
def test_luck_and_skill_add_up_to_the_result(seed, rules, length):
    game = random_greed(seed, rules)
    game.rewind(length)
    shape = reviewed(game).as_json()
    first, second = shape["players"]
    total = shape["start"] + first["luck"] - second["luck"] - first["error"] + second["error"]
    assert shape["result"] == pytest.approx(total, abs=1e-9)
    assert min(first["error"], second["error"]) > -1e-6
    if game.over:
        result_by_winner = {0: 1, 1: 0, None: 0.5}
        assert shape["result"] == result_by_winner[game.state.winner]


def test_luck_and_error_are_as_defined():
    done = reviewed(greed("throw 124445", "keep 15", "throw 2346"))
    ann = done.players[0]
    at_the_start = 0.476267532
    after_the_throw = 0.487730168
    after_her_choice = 0.446782874
    after_the_bust = 1 - 0.587160184
    luck = (after_the_throw - at_the_start) + (after_the_bust - after_her_choice)
    assert ann.error == pytest.approx(after_the_throw - after_her_choice, abs=1e-6)
    assert ann.luck == pytest.approx(luck, abs=1e-6)
    [mistake] = ann.mistakes
    assert (mistake.number, str(mistake.better), mistake.size) == (1, "keep 1 4 4 4 5 and bank", "blunder")


def test_resigning_is_an_error_of_all_that_was_left_but_does_not_touch_the_grade():
    bo = reviewed(greed("resign 1")).players[1]
    assert (bo.error, bo.given_away) == pytest.approx((1 - 0.476267532, 0), abs=1e-6)


def test_perfect_play_has_no_mistakes():
    perfect = opponent("perfect", STANDARD, lambda: solution(STANDARD))
    done = reviewed(play_out(STANDARD, (perfect, perfect), thrower(b"secret")))
    assert [(player.grade, player.mistakes) for player in done.players] == [("A+", [])] * 2
    assert grade(1) == "E"


@pytest.mark.parametrize(
    ("error", "luck", "sentence"),
    [
        (0.01, 0.5, "Well played, and the dice were kind too."),
        (0.01, 0.0, "Well played, and the dice were about as kind to each side."),
        (0.01, -0.5, "Well played, but the dice were unkind."),
        (0.27, 0.5, "The dice were kind, and some moves could have been better."),
        (0.27, 0.0, "The dice were about as kind to each side. Some moves could have been better."),
        (0.27, -0.5, "The dice were unkind, and some moves could have been better."),
    ],
)
def test_the_verdict_is_one_plain_sentence_that_fits_a_terminal(error, luck, sentence):
    ann = Performance("Ann", luck=luck, error=error, decisions=20)
    assert verdict(ann, luck) == sentence
    assert len(sentence) <= 79


@pytest.mark.parametrize(
    ("error", "luck", "sentence"),
    [
        (0.75, -0.283, "The rival's dice were better, and some moves could have been better."),
        (0.01, -0.283, "Well played, but the rival's dice were better."),
        (0.01, 0.283, "Well played, and the rival's dice were worse."),
    ],
)
def test_the_verdict_does_not_put_the_rivals_luck_down_to_the_players_own_dice(error, luck, sentence):
    assert verdict(Performance("Ann", luck=0.004, error=error, decisions=20), luck) == sentence


def test_a_player_who_decided_nothing_gets_no_verdict():
    assert reviewed(greed("resign 0")).verdict(0) == ""


def test_the_page_gives_the_grade_and_explains_its_percentages():
    page = reviewed(greed("throw 124445", "keep 15", "throw 2346")).page(0, own=True)
    _, summary, explanation, *_ = page.blocks
    assert summary.rows[0] == ("You", "C", "-2.2%", "4.1%", "1")
    assert re.search('"Luck" is .* "Given away" is .* The grade', explanation)


def test_a_hint_gives_the_risk_and_the_stake():
    reason = coach.advise(lambda: solution(STANDARD), position("1236", turn=700)).reason
    assert reason == "Keep the 1 and bank. Three dice bust 28% of the time, which is too often to risk 800."


def test_the_tutor_stops_only_a_real_mistake():
    table = solution(STANDARD)
    now = position("124445", you=0, them=0)
    assert "from 48.8% to 44.7%" in coach.warning(table, now, Choice((1, 5), 150, "throw"))
    assert coach.warning(table, now, Choice((4, 4, 4), 400, "throw")) is None
