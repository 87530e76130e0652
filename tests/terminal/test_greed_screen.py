"""Greed on the full screen."""

import re

import pytest

from doorprize.config.rulebook import solution
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.rules.ruleset import PRESETS
from doorprize.hall.people.visit import Visit
from tests.support.games import sit, stored_moves
from tests.support.process import greed_key
from tests.support.screen import BACKSPACE, DOWN, ENTER, LEFT, RIGHT, UP, Desk

BUST = "223346"


@pytest.fixture
def desk(visit, rig):
    """Sit at a game whose first throw was 1 2 4 4 4 5."""
    rig("124445")
    return Desk(visit, sit(visit)).press(DOWN)


def test_the_first_screen_has_the_starters_asterisk_and_keeps_the_hash_behind_the_check(visit):
    seat = sit(visit)
    text = Desk(visit, seat).text
    assert seat.table.commitment not in text
    assert "Ann*" in text


def test_the_original_keys(desk):
    assert "Up/T three 4s 400 Left/A ace 100 Right/F five 50" in desk.text
    assert desk.glass.text.count("●") == 20
    assert "This turn 550 Dice left 1" in desk.press(UP, LEFT, RIGHT).text
    desk.press(ENTER)
    assert stored_moves()[:3] == ["throw 124445", "keep 14445", "bank"]


def test_letters_places_the_mouse_and_taking_back(desk):
    assert "This turn 500" in desk.press("t", "A").text
    assert "This turn 400" in desk.press(BACKSPACE).text
    assert "This turn 450" in desk.click("(6)").text
    assert "This turn 50" in desk.press("4").text
    assert stored_moves() == ["throw 124445"]


def test_wrong_keys_alert_and_play_nothing(desk):
    for keys, alert in (
        (DOWN, "at least one"),
        ("2", "does not score"),
        ("z", "does nothing"),
        (LEFT + ENTER, "400 more"),
    ):
        assert alert in desk.press(keys).text
    assert stored_moves() == ["throw 124445"]


def test_a_question_is_not_answered_by_keys_typed_before_it(desk):
    assert "still 50 points on the table" in desk.press(UP + LEFT + ENTER + ENTER + "y").text
    assert "This turn 500" in desk.press(ENTER, "n").text
    desk.press(ENTER, "y")
    assert stored_moves()[1:3] == ["keep 1444", "bank"]


def test_keys_pressed_before_the_dice_land_are_not_played_on_them(desk, rig):
    rig("146", "45")
    assert "This turn 400" in desk.press(UP + DOWN + LEFT + DOWN).text
    assert stored_moves() == ["throw 124445", "keep 444", "throw 146"]
    assert "ALL SIX DICE SCORE!" in desk.press(LEFT + DOWN, RIGHT + RIGHT).text


def test_a_double_press_leaves_no_error_and_agrees_to_nothing(desk, rig):
    rig("146")
    text = desk.type(UP + DOWN).wait(0.15).type(DOWN).rest().text
    assert "matches them for 50!" in text
    assert text.count("!") == 1  # An alert would add another.
    assert stored_moves()[-1] == "throw 146"
    x, y = desk.press(".").glass.find("give up")
    click = f"\x1b[<0;{x + 1};{y + 1}M"
    assert "Give up?" in desk.type(click).wait(0.15).type(click).text


def test_the_five_keys_answer_a_question_and_play_again(desk):
    desk.press(UP, LEFT, ENTER, ENTER, ENTER, RIGHT)
    assert len(stored_moves()) == 1
    assert "Clive*" in desk.press(ENTER, "g", DOWN, ENTER, ENTER).text
    assert stored_moves()[1:3] == ["keep 1444", "bank"]


def test_a_bust_is_unmistakable_and_empties_the_queue(desk, rig):
    rig("236", BUST)
    frames = desk.type(UP + DOWN + LEFT + DOWN + DOWN).frames()
    assert "BUST" not in frames[0]
    assert any("BUST!" in frame and "400 lost" in frame for frame in frames)
    assert stored_moves()[2:] == ["throw 236", f"throw {BUST}"]


def test_the_computers_turn_is_shown_step_by_step(desk, rig):
    rig("111234")
    frames = " | ".join(desk.type("e" + ENTER).frames())
    steps = [
        "Clive throws 1 1 1 2 3 4",
        "Clive keeps 1 1 1 for 1,000.",
        "Clive banks 1,000",
    ]
    assert [frames.index(step) for step in steps] == sorted(frames.index(step) for step in steps)


def test_a_key_that_skips_only_skips(desk, rig):
    rig("111234")
    desk.type("e" + ENTER).wait(2).wait(0.5).type(DOWN + DOWN)
    assert "Your turn." in desk.text
    assert stored_moves()[-1] == "bank"


def test_the_last_chance_and_the_draw(visit, rig):
    rig("666234", "666234")
    desk = Desk(visit, sit(visit, rules=read_rules({"target": 600}), friend="Bo")).press(DOWN, UP, ENTER)
    assert "LAST CHANCE: 600 TO BEAT" in desk.text
    assert "Bo's last chance" in desk.text
    assert "A DRAW" in desk.press(DOWN, UP, ENTER).text


def test_hint_tutor_and_meter(desk):
    assert "Keep 1 4 4 4 5 and bank" in desk.press("h", "y").text
    assert "coached: a win is not ranked" in desk.text
    assert "Ann's chance of winning: 48.8%" in desk.press(ENTER, "m").text
    assert "Tutor: that lowers your chance" in desk.press("o", LEFT, RIGHT, DOWN).text
    assert stored_moves() == ["throw 124445"]


def test_a_hint_under_new_house_rules_solves_them_first(visit, rig):
    rig("124445")
    assert "Chance to win" in Desk(visit, sit(visit, rules=read_rules({"target": 650}))).press(DOWN, "h").text


def test_help_is_for_the_rules_in_force(visit):
    assert "Three pairs 1,500" in Desk(visit, sit(visit, rules=PRESETS["farkle"])).press("?").text


def test_a_whole_game_its_review_and_another(visit):
    desk = Desk(visit, sit(visit, seed=3))
    while key := greed_key(desk.text):
        desk.press(key)
    assert "You beat Classic Clive!" in desk.text
    assert "Grade" not in desk.text
    secret = sit(visit, 1).table.revealed
    assert secret not in desk.text
    assert "Grade Luck Given away" in desk.press("v").text
    assert "Ann's costliest habit" in desk.press(" ").text
    assert "Better: keep" in desk.press("\x1b[F", ENTER, "m").text
    assert f"Secret {secret}" in desk.press("q", "c").text
    assert desk.text.index("Checked, and all is well") < desk.text.index("envelope")
    assert "Clive*" in desk.press("q", ENTER).text
    assert desk.glass.rightmost <= 79


def test_the_ending_is_not_given_away_early_and_is_whole_even_if_skipped_to(visit, rig):
    rig("666234", BUST)
    rules = read_rules({"target": 600})
    solution(rules)
    desk = Desk(visit, sit(visit, rules=rules)).press(DOWN, UP)
    assert "play again" not in desk.type(ENTER).wait(0.5).text
    assert "Your best turn was 600" in desk.type("x").text


def test_an_offer_is_what_it_adds(visit, rig):
    rig("111235")
    desk = Desk(visit, sit(visit)).press(DOWN, LEFT, LEFT)
    assert "Up/T three aces 800 Left/A third ace 800" in desk.text


def test_the_computers_bust_is_gone_by_your_turn(desk, rig):
    rig(BUST)
    desk.press("e", ENTER)
    assert "Your turn" in desk.text
    assert "BUST" not in desk.text


@pytest.mark.parametrize("charset", ["ascii", "iso8859-1"])
def test_pips_and_digits_need_no_more_than_ascii(visit, rig, charset):
    rig("124445")
    text = Desk(visit, sit(visit), charset=charset).press(DOWN).text
    assert (text.count(" O"), text.count("?")) == (20, 1)
    assert "?" not in Desk(visit, sit(visit, "concentration"), charset=charset).press("z").text


def test_the_widest_name_leaves_room_for_what_happened(visit, rig):
    rig("111234", BUST)
    desk = Desk(visit, sit(visit, friend="骰" * 40)).press(DOWN, UP, ENTER, DOWN)
    assert "throws 2 2 3 3 4 6. Nothing scores." in desk.text


def test_eight_fit_and_the_computers_turns_pass_briskly(visit, rig):
    rig(*[BUST, "111234"] * 4)
    desk = Desk(visit, sit(visit, players=["cautious"] * 7))
    began = desk.now
    desk.type(DOWN).rest()
    assert all(f"Connie {number}" in desk.text for number in range(2, 8))
    assert desk.text.count("+1,000") == 4
    assert desk.glass.rightmost <= 79
    assert desk.now - began < 11


def test_a_waiting_host_is_not_idle_and_sees_a_qr_code(hall):
    hall.address = "https://games.example.org"
    desk = Desk(Visit(hall, "server")).press("p", ENTER)
    assert desk.app.waiting
    assert sum(desk.text.count(block) for block in "█▀▄") > 200
    assert "Waiting for 1 more player" in desk.press("q").text
    assert "Waiting" not in desk.press("w", "1", "c").text


def test_a_higher_score_has_a_longer_bar(visit):
    game = sit(visit, friend="Bo")
    game.table.play(0, ["total 9250", "total 10050"])
    [bars] = [line for line in Desk(visit, game).glass.text.splitlines() if "■" in line]
    losers_bar, winners_bar = re.fullmatch(r" *([■·]+) +9,250 +([■·]+) +10,050 *", bars).groups()
    assert losers_bar.count("■") < winners_bar.count("■")
    assert len(losers_bar) == len(winners_bar)
