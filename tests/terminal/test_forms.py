"""Forms in a terminal: folded sections, scrolling, the mouse, and passwords."""

import pytest

from doorprize.dialogs.model import Section
from doorprize.hall.people.accounts import Accounts
from doorprize.hall.people.visit import Visit
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from tests.support.games import stored
from tests.support.screen import DOWN, ENTER, ESCAPE, UP, Desk

FOLDED = ("Singles", "Dice alike", "Combinations")
WHEEL_DOWN = "\x1b[<65;40;10M"


@pytest.fixture
def editor(visit):
    return Desk(visit).press("o")


@pytest.fixture
def long_form(editor):
    """The editor of house rules with every section open, and the cursor on its first field."""
    for title in reversed(FOLDED):
        editor.click(f"+ {title}")
    return editor.press(*[UP] * 10)


def labels(desk):
    return [field.label for field in desk.app.stack[-1].dialog.fields]


def test_a_section_is_folded_and_unfolded_by_a_click_space_or_enter(editor):
    assert all(f"+ {title}" in editor.text for title in FOLDED)
    assert "Points to win" in editor.text
    assert "Points to win" not in editor.click("- The game").text
    assert "Enter show these" in editor.text
    assert "Points to win" in editor.press(" ").text
    assert "Enter hide these" in editor.text
    assert "Points to win" not in editor.press(ENTER).text


def test_the_cursor_passes_over_what_is_folded_away(editor):
    editor.click("- The game").press(DOWN, ENTER)
    assert "- Singles" in editor.text


def test_what_was_typed_in_a_section_counts_after_it_is_folded(editor):
    editor.click("Points to win").press(*"5000").click("- The game")
    editor.click("[ Play ]").click("[ Play ]")
    [(rules,)] = stored("SELECT rules FROM games")
    assert "5000" in rules


@pytest.mark.parametrize("key", [DOWN, "\t", WHEEL_DOWN], ids=["down", "tab", "wheel"])
def test_a_long_form_scrolls_to_keep_the_cursor_in_sight(long_form, key):
    assert ("more above" in long_form.text, "more below" in long_form.text) == (False, True)
    unseen = set(labels(long_form))
    for _ in range(100):
        long_form.press(key)
        stop = long_form.app.stack[-1]._current()
        label = stop.title if isinstance(stop, Section) else stop.label
        assert label[:20] in long_form.text
        assert "[ Play ]" in long_form.text
        unseen.discard(label)
        if label == "Keep these rules as":
            break
    assert unseen == {"Start from"}
    assert ("more above" in long_form.text, "more below" in long_form.text) == (True, False)
    assert "Points to win" not in long_form.text
    assert long_form.glass.rightmost <= 79


def test_a_click_in_a_scrolled_form_lands_on_the_field_that_is_shown_there(long_form):
    long_form.press(UP, UP)
    assert "more above" in long_form.text
    assert "1,000" in long_form.click("Try a throw").press(*"111234").click("[ Score it ]").text


def test_a_game_can_be_set_up_with_the_mouse_alone(visit):
    desk = Desk(visit).click("Greed ").click("Steady").click("Tutor")
    assert "Tutor «on" in desk.text
    assert "Eddie" in desk.click("[ Play ]").text
    assert "tutor on" in desk.text


def test_players_are_added_and_removed_with_the_mouse(visit):
    desk = Desk(visit).press("k").click("[ Add a player ]").press(*"Cy")
    assert "Player 3 » Cy" in desk.text
    desk.click("[ Remove ]")
    assert "Player 3" not in desk.text
    assert "Cy" in desk.text


def test_a_click_on_nothing_changes_nothing(editor):
    before = editor.text
    assert editor.click("HOUSE RULES").text == before
    assert "Welcome" in editor.press(ESCAPE).text


@pytest.mark.parametrize(
    ("form", "typed", "refusal"),
    [
        ("n", "Bo\ra long secret\ra long sceret\r", "not the same"),
        ("n", "Bo\rabc\rabc\r", "A password needs 8"),
        ("s", "Bo\rnot the secret\r", "do not match"),
    ],
    ids=["typed differently", "too short", "wrong"],
)
def test_a_password_typed_again_after_a_refusal_is_not_spelled_out(hall, form, typed, refusal):
    desk = Desk(Visit(hall, "server"), front={"accounts": Accounts(hall)}).press("a", form, *typed)
    assert refusal in desk.text
    assert "Name Bo Password » *******_" in desk.press(*"hunter2").text


@pytest.mark.parametrize(
    ("first_try", "refusal"),
    [
        ("abc\nabc", "A password needs 8"),
        ("a long secret\na long sceret", "not the same"),
        ("bartholomew\nbartholomew", "Everyone can see your name"),
    ],
    ids=["too short", "typed differently", "the name"],
)
def test_in_typed_lines_a_password_typed_again_does_not_become_the_name(hall, first_try, refusal):
    visit = Visit(hall, "server")
    session = start.begin(visit, Front(Profile(columns=999), "plain", accounts=Accounts(hall)), 0)

    def said_after(lines):
        for line in lines.split("\n"):
            session.receive(f"{line}\n".encode(), 0)
            while session.job:
                session.finish_job(session.job.work(), 0)
            session.tick(0)
        return session.output().decode()

    assert "At least 8 characters" in said_after("account\nsign up")
    assert refusal in said_after(f"Bartholomew\n{first_try}")
    assert "greenfrog77" not in said_after("greenfrog77\ngreenfrog77")
    assert (visit.name, visit.guest) == ("Bartholomew", False)
    assert "do not match" in said_after("account\nout\naccount\nsign in\nBartholomew\ngreenfrog7")
    assert "greenfrog77" not in said_after("greenfrog77")
    assert "needs 8" in said_after("account\npassword\ngreenfrog77\nabc\nabc")
    assert "Your password is changed" in said_after("bluefrog77\nbluefrog77")


def test_down_reaches_the_button_beside_the_rules(visit):
    assert "HOUSE RULES" in Desk(visit).press("k").click("Rules").press(DOWN, ENTER).text
