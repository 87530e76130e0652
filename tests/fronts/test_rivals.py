"""A win is cheered on the page and in typed lines, and leads on to the next rival."""

from playwright.sync_api import expect

from tests.support.games import sit, solve_boxes, stored
from tests.terminal.test_plain import said


def opponents_played():
    return [
        program for (program,) in stored("SELECT program FROM seats WHERE program NOT NULL ORDER BY game")
    ]


def test_on_the_page(at, player):
    page = at(
        solve_boxes(sit(player, "concentration-race", "forgetful"), pairs=5), reduced_motion="reduce"
    ).page
    for words in ("Your first win", "15 boxes still shut", "New feat: Clean sweep!", "Attentive Hattie"):
        expect(page.locator(".ending")).to_contain_text(words)
    expect(page.locator(".verdict")).to_have_count(0)
    expect(page.locator(".actions .primary")).to_have_text("Play Hattie")
    page.keyboard.press("Enter")
    page.wait_for_url("**/game/2")
    assert opponents_played() == ["forgetful", "attentive"]


def test_in_typed_lines(visit):
    solve_boxes(sit(visit, "concentration-race", "forgetful"), pairs=5)
    text = " ".join(said(visit, "history 1", "rival").split())
    for words in (
        "Your first win",
        "New feat: Clean sweep!",
        "Your next rival is Attentive Hattie",
        "rival, again",
    ):
        assert words in text
    assert opponents_played() == ["forgetful", "attentive"]


def test_the_chosen_opponent_is_in_sight_on_a_phone(at, player):
    page = at(sit(player)).page
    player.prefer("greed opponent", "perfect")
    page.goto("/greed")
    expect(page.get_by_text("Perfect Percy")).to_be_in_viewport()
