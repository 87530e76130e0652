"""What happens between the moves: a second tap, a cut line, a reload, a focused button."""

import re

import pytest
from playwright.sync_api import expect

from doorprize.games.greed.flow import GreedFlow
from tests.support.fronts import PagesClient, invitation_code, joined_game
from tests.support.games import press, resign, sit, stored, stored_moves
from tests.support.page_clock import time_stopped


@pytest.fixture
def thrown(player, rig):
    rig("124445")
    return press(sit(player), "throw")


@pytest.fixture
def then_five(thrown, rig):
    rig("12346", "2345")
    return thrown


def test_taps_made_while_the_network_is_down_play_one_move(at, then_five):
    page = (window := at(then_five)).page
    page.context.set_offline(True)
    window.tap("Die 1").tap("Throw")
    expect(page.get_by_role("button", name="Waiting")).to_be_disabled()
    window.tap("Die 1").tap("Waiting")
    page.context.set_offline(False)
    assert "This turn 100" in window.rest().text
    assert stored_moves() == ["throw 124445", "keep 1", "throw 12346"]
    page.faults.clear()


def test_a_press_whose_answer_was_lost_is_played_once_and_with_no_alert(at, then_five):
    window = at(then_five)
    window.page.route("**/press", lambda route: (route.fetch(), route.abort()), times=1)
    assert "another window" not in window.do("left", "throw").text
    assert stored_moves() == ["throw 124445", "keep 1", "throw 12346"]
    window.page.faults.clear()


@pytest.mark.parametrize("gap", [100, 200])
def test_a_double_tap_on_give_up_does_not_agree(at, thrown, gap):
    window = at(thrown, reduced_motion="reduce").tap("This game").rest()
    assert window.double_tap("Give up", gap).rest().question == "Give up? It counts as a loss."
    assert len(stored_moves()) == 1


def test_a_double_tap_does_not_accept_the_tutors_warning(at, player, rig):
    rig("124445")
    window = at(press(sit(player, aids=["tutor"]), "throw"), reduced_motion="reduce").do("left", "right")
    assert window.double_tap("Throw").rest().question.startswith("Tutor")
    assert len(stored_moves()) == 1


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_double_tap_on_throw_leaves_no_error_on_the_new_dice(at, then_five, motion):
    window = at(then_five, reduced_motion=motion).do("left").double_tap("Throw").rest()
    assert window.page.locator(".alert").inner_text() == ""
    assert len(stored_moves()) == 3


def test_a_double_tap_on_the_charts_button_types_no_digit(at, player):
    window = at(sit(player, "concentration")).press("z").double_tap("To the game").rest()
    assert window.page.locator("output").inner_text().strip() == ""


def test_a_letter_typed_at_the_first_chart_opens_its_box(at, player):
    sitting = sit(player, "concentration")
    player.prefer("concentration studied", "")
    window = at(sitting)
    window.page.get_by_role("button", name="To the game").wait_for()
    window.press("k").rest()
    assert stored_moves()[1:] == ["open K"]
    assert not window.page.locator("dialog[open]").count()


def test_a_miss_is_shown_after_a_reload_and_a_tap_on_it_only_closes_it(at, player, ordered):
    page = (window := at(press(sit(player, "concentration"), "open A"))).page
    with page.expect_event("requestfailed"):
        page.route("**/press", lambda route: (page.context.set_offline(False), route.fetch(), route.abort()))
        window.tap("K: closed")
    page.reload()
    page.unroute("**/press")
    page.get_by_role("button", name="K: 300").tap()
    assert "No match." in window.rest().text
    assert stored_moves()[1:] == ["open A", "open K"]
    page.faults.clear()


def test_giving_up_stays_asked_while_the_opponent_moves(open_page, site, rig):
    rig("124445")
    host, guest = open_page(), open_page()
    joined_game(PagesClient(guest), invitation_code(PagesClient(host)))
    for page in (host, guest):
        page.goto("/game/1")
        page.get_by_text("First to 10,000").first.wait_for()
    guest.keyboard.press("g")
    host.get_by_role("button", name="Throw 6").tap()
    guest.get_by_text("throws 1 2 4 4 4 5").first.wait_for(state="attached")
    expect(guest.locator("dialog")).to_contain_text("It counts as a loss")
    guest.get_by_role("button", name="Yes").tap()
    expect(host.locator(".outcome")).to_have_text("YOU WIN!")


def test_every_key_in_the_manual_works(at, thrown):
    window, effects = at(thrown, "desktop"), {}
    for key in ("m", "o", "g", "h", "Escape", "."):
        effects[key] = window.press(key).question.split()[:3]
        assert window.press("Escape").question is None
    assert {key: " ".join(words) for key, words in effects.items()} == {
        "m": "Switch the meter",
        "o": "Switch the tutor",
        "g": "Give up? It",
        "h": "Take a hint?",
        **dict.fromkeys(("Escape", "."), "Your game is"),
    }
    totals = {"up": 400, "left": 100, "right": 50, "all": 550, "die 1": 100, "die 6": 50}
    for key, intent in GreedFlow.keys.items():
        if intent in totals:
            assert (
                f"This turn {totals[intent]}"
                in window.press(key if len(key) == 1 else f"Arrow{key.title()}").text
            )
            assert "This turn 0" in window.press("Backspace" if len(key) == 1 else "u").text
    window.page.keyboard.press("q")
    expect(window.page.get_by_text("Your unfinished game: Greed v Classic Clive (ranked)")).to_be_visible()


def test_enter_banks_though_a_button_was_clicked_or_a_die_has_the_focus(at, thrown):
    window = at(thrown, "desktop")
    window.page.get_by_role("button", name="three 4s").click()
    window.page.get_by_role("button", name="How to play").click()
    assert window.rest().press("Escape").press("a").press("Enter").question.startswith("There are still 50")
    window.press("n").page.get_by_role("button", name="Die 5").focus()
    assert window.press("Tab").press("Enter").question.startswith("There are still 50")


def test_greeds_five_keys_answer_a_question_and_play_again(at, thrown, player, rig):
    window = at(thrown, "desktop", reduced_motion="reduce")
    for key in ("ArrowUp", "ArrowLeft", "Enter", "Enter", "Enter", "ArrowRight"):
        window.press(key)
    assert len(stored_moves()) == 1
    window.page.keyboard.press("Enter")
    expect(window.page.get_by_text("BANKED 500")).to_be_visible()
    at(resign(sit(player, opponent="cautious")), "desktop").press("Enter")
    assert stored("SELECT count(*) FROM games") == [(3,)]


@pytest.mark.parametrize("kind", ["greed", "concentration"])
def test_escape_opens_the_menu_in_play_and_at_the_end(at, player, kind):
    window = at(sit(player, kind), "desktop")
    assert "Give up" in window.press("Escape").text
    assert "Leave" in window.press("g").press("y").press("Escape").text


def test_a_page_left_open_across_an_upgrade_reloads_itself(at, then_five):
    page = (window := at(then_five)).page

    def upgraded(route):
        route.fulfill(
            response=(answer := route.fetch()), headers=answer.headers | {"doorprize-edition": "next"}
        )

    page.route("**/api/**", upgraded)
    with page.expect_event("load"):
        window.tap("Die 1").tap("Throw")
    expect(page.locator(".turn")).to_have_text(re.compile("^100$"))
    assert len(stored_moves()) == 3


def test_a_chip_that_slides_under_a_double_tap_is_not_taken(at, player, rig):
    rig("144466")
    page = at(press(sit(player), "throw")).page
    box = page.locator(".chip").first.bounding_box()
    with time_stopped(page):
        for _ in range(2):
            page.locator(".chip").first.dispatch_event(
                "click", {"clientX": box["x"], "clientY": box["y"], "detail": 1}
            )
    expect(page.locator(".turn")).to_have_text("400")


@pytest.mark.parametrize("by", ["keypad", "keyboard"])
def test_a_guess_typed_during_the_computers_turn_is_kept(at, player, ordered, by):
    window = at(press(sit(player, "concentration-race", "forgetful"), "open A"))
    page = window.page
    hint = page.get_by_role("button", name="Hint")
    with time_stopped(page):
        page.keyboard.press("k")
        expect(page.get_by_role("button", name="B: closed")).to_be_disabled()
        expect(hint).to_be_disabled()
        for key in ("3", "8", "7", "7", "Backspace", "4", "3"):
            if by == "keyboard":
                page.keyboard.press(key)
            else:
                window.tap("Rub out" if key == "Backspace" else f"{key}$")
        assert "".join(page.locator("output span").all_inner_texts()) == "38743"
    window.rest()
    expect(hint).to_be_enabled()
    window.tap("Guess").rest()
    assert "guess 38743" in stored_moves()


def test_back_closes_a_sheet_and_stays_at_the_game(open_page):
    (page := open_page()).get_by_text("Play Concentration").tap()
    page.get_by_role("button", name="To the game").tap()
    page.get_by_role("button", name="Digit chart").tap()
    expect(page.locator("dialog")).to_be_visible()
    page.evaluate("history.back()")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".board")).to_be_visible()
