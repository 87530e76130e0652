"""Sounds, and moments of celebration."""

import pytest
from playwright.sync_api import expect

from tests.support.fronts import Browser
from tests.support.games import sit
from tests.support.page_clock import time_stopped

COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };"""


def test_dice_are_heard_until_the_sound_is_turned_off_for_good(open_page, player, rig):
    rig("123466", "12346")
    page = open_page(at_home=False)
    page.add_init_script(COUNT_NOTES)
    window = Browser(sit(player), page).do("throw")
    assert page.evaluate("notes") > 0
    window.press(".").tap("Turn sound off")
    page.reload()
    assert "Set aside" in window.rest().do("left", "throw").text
    assert page.evaluate("notes") == 0


@pytest.mark.parametrize(("motion", "seen"), [("no-preference", True), ("reduce", False)])
def test_a_big_turn_gets_a_moment_unless_motion_is_unwanted(at, player, rig, motion, seen):
    rig("123456")
    window = at(sit(player), reduced_motion=motion).do("throw", "all")
    with time_stopped(window.page):
        window.page.keyboard.press("b")
        expect(window.page.locator(".banner")).to_have_text("BANKED 1,500!")
        assert window.page.locator(".confetti").is_visible() == seen
