import pytest
from hypothesis import given
from hypothesis import strategies as st

from doorprize.config.rulebook import solution
from doorprize.games.greed.coach import advice as coach
from doorprize.games.greed.coach.review import grade, review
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
    assert not game.over or shape["result"] == {0: 1, 1: 0, None: 0.5}[game.state.winner]


def test_luck_and_error_are_as_defined():
    done = reviewed(greed("throw 124445", "keep 15", "throw 2346"))
    ann = done.players[0]
    assert ann.error == pytest.approx(0.487730168 - 0.446782874, abs=1e-6)
    assert ann.luck == pytest.approx((0.487730168 - 0.476267532) + (1 - 0.587160184 - 0.446782874), abs=1e-6)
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


def test_a_hint_gives_the_risk_and_the_stake():
    reason = coach.advise(lambda: solution(STANDARD), position("1236", turn=700)).reason
    assert reason == "Keep the 1 and bank. Three dice bust 28% of the time: too often, with 800 at stake."


def test_the_tutor_stops_only_a_real_mistake():
    table, now = solution(STANDARD), position("124445", you=0, them=0)
    assert "from 48.8% to 44.7%" in coach.warning(table, now, Choice((1, 5), 150, "throw"))
    assert coach.warning(table, now, Choice((4, 4, 4), 400, "throw")) is None
