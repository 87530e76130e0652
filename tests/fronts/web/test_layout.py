"""Nothing needed for a move needs scrolling, on any screen, and the longest name pushes nothing off."""

import os
from functools import partial

import pytest
from playwright.sync_api import expect

from doorprize.games.greed.computer.opponents import TEMPERS
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.people.visit import Visit
from tests.support.games import finish, press, resign, sit, solve_boxes
from tests.support.page_clock import wait_for_answers
from tests.support.process import until

SCREENS = [(320, 568), (360, 560), (740, 360), (568, 320), (1366, 657)]
WIDEST = "Ｗ" * 20
# Whatever is off the screen, under something else, or cut short.
HIDDEN = """(css) => [...document.querySelectorAll(css)].filter((each) => {
  if (!each.checkVisibility() || !each.textContent.trim() && !each.matches("button")) return false;
  const { left, top, right, bottom } = each.getBoundingClientRect(), middle = (left + right) / 2;
  const off = left < 0 || right > innerWidth || top < 0 || bottom > innerHeight;
  const covered = [top + 3, bottom - 3].some((y) => !each.contains(document.elementFromPoint(middle, y)));
  return off || covered || (!each.matches(".place, .box") && each.scrollWidth > each.clientWidth + 1);
}).map((each) => each.outerHTML.slice(0, 120))"""
NEEDED = (
    ".bar :is(h1, p), main button, .actions a, .talk p, .total, .turn, .banner, .counts dd, .fits, .verdict"
)
# Words that reach out of their box, figures broken over two lines, and dice or boxes squeezed too small to tap.
SPILT = """() => {
  const boxes = ".lid > span, .felt, .score, .button, .chip, .counts > div, .ending, .bar-title, main";
  const texts = document.createTreeWalker(document.querySelector(".screen"), NodeFilter.SHOW_TEXT), spilt = [];
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement, box = parent.closest(boxes);
    if (!box || !text.data.trim() || parent.closest(".unseen, .name, svg") || !parent.checkVisibility()) continue;
    const range = new Range();
    range.selectNode(text);
    const words = range.getBoundingClientRect(), room = box.getBoundingClientRect();
    const tooWide = words.left < room.left - 1 || words.right > room.right + 1;
    const tooTall = words.top < room.top - 4 || words.bottom > room.bottom + 4;
    const broken = /^[\\d,.%]+$/.test(text.data) && range.getClientRects().length > 1;
    if (tooWide || tooTall || broken) spilt.push(text.data);
  }
  const squeezed = [...document.querySelectorAll(".place, .box")].filter((each) => each.offsetHeight < 24);
  return [...spilt, ...squeezed.map((each) => each.ariaLabel)];
}"""
SMALL_PHONE = (360, 560)
TEXT_SIZES = (32, 24, 16)  # 200%, 150% and the usual, in pixels
REPLAY = ".stepper button, .place, .box"


def check(page, name, css=NEEDED, screens=SCREENS):
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        until(
            lambda: not page.evaluate(HIDDEN, css), lambda: (page.viewport_size, page.evaluate(HIDDEN, css))
        )
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}-{width}x{height}.png")
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def check_large_text(page, name, in_sight=".bar h1"):
    """Set the browser's own size of text, as a player would. The page may then scroll, but nothing may spill."""
    settings = page.context.new_cdp_session(page)
    page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    for size in TEXT_SIZES:
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        expect(page.locator("body")).to_have_css("font-size", f"{size}px")
        assert page.evaluate(SPILT) == [], size
        check(page, f"{name}-{size}px", in_sight, [SMALL_PHONE])


def check_the_review(page, name):
    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="Next move").click()
    if name == "greed":
        page.get_by_role("button", name="Next mistake").click()
    check_large_text(page, f"{name}-review", REPLAY)


@pytest.fixture
def at(at):
    return partial(at, reduced_motion="reduce")


def test_greed(at, player, rig):
    rig("124445")
    window = at(game := sit(player, aids=["meter", "tutor"]))
    check(window.page, "fresh")
    assert "at least one" in window.do("throw", "throw").text
    check(window.page, "greed")
    check_large_text(window.page, "greed")
    check(window.press(".").page, "menu", "dialog button")
    resign(sit(player, game.table.id))
    window.page.reload()
    check(window.rest().page, "ending")


def test_concentration(at, player, ordered):
    window = at(press(sit(player, "daily"), "hint", "guess 11111", "open A", "open B", "open K"))
    assert "already open" in window.do("open K").text
    check(window.page, "boxes")
    check_large_text(window.page, "boxes")
    check(window.press("z").page, "chart", "dialog :is(li, button)")
    check(window.press("Escape").do("guess 40213").page, "solved")
    check_large_text(window.page, "solved")


def test_concentration_given_up_at_once_has_no_empty_ending(at, player):
    expect(at(resign(sit(player, "concentration"))).page.locator(".ending")).to_have_text("Game over")


@pytest.mark.parametrize(
    "game", [["concentration"], ["concentration-race", "forgetful"]], ids=["alone", "race"]
)
def test_a_win_with_feats_fits_a_small_phone(at, player, game):
    page = at(solve_boxes(sit(player, *game), pairs=5)).page
    page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    wait_for_answers(page)
    expect(page.locator(".feat")).to_be_visible()
    assert page.locator(".ending").evaluate("(ending) => ending.scrollHeight - ending.clientHeight") == 0


@pytest.mark.thorough
def test_the_widest_name(at, player, hall, rig):
    rig("124445")
    wide, invitations = Visit(hall, "server", WIDEST, WIDEST), Invitations(hall)
    solve_boxes(sit(wide, "concentration"), 12)
    game = invitations.join(player, invitations.invite(wide).code).game
    press(sit(wide, game), "throw")
    solve_boxes(sit(player, "concentration"), 12)
    page = at(mine := sit(player, game)).page
    check(page, "wide")
    resign(mine)
    page.reload()
    page.locator(".graph").wait_for()
    check(page, "wide-ending")
    for path, words in {
        "/scores": "Played",
        "/scores/statistics": "Fewest",
        f"/game/{game}/review": "Given away",
        "/history": "Live",
    }.items():
        page.goto(path)
        expect(page.locator("main")).to_contain_text(words)
        check(page, path.split("/")[-1], ".bar h1, .tabs a", SCREENS[:2])
        assert page.evaluate(
            "[...document.querySelectorAll('.grid')].every((g) => g.scrollWidth <= g.clientWidth)"
        )


@pytest.mark.thorough
def test_a_race(at, player, ordered):
    window = at(press(sit(player, "concentration-race", "sharp"), "open A", "open B", "open K"))
    check(window.page, "race")
    check_large_text(window.page, "race")
    expect(window.do("open Y").page.locator(".remark")).not_to_be_empty()
    check(window.page, "race-remark", f"{NEEDED}, .remark")
    check(window.do("guess 40213").page, "race-won")
    check_the_review(window.page, "race")


@pytest.mark.thorough
def test_practice(at, player):
    finish(sit(player, opponent="casual", seed=3), TEMPERS["cautious"])
    window = at(sit(player, 1))
    page = window.page
    check(page, "talkative-ending")
    check_large_text(page, "talkative-ending")
    check_the_review(page, "greed")
    for name in ("Your mistakes", "The digits"):
        page.goto("/practice")
        page.get_by_text("You play Greed like").wait_for()
        check(page, "practice", ".bar h1", SCREENS[:2])
        page.get_by_role("button", name=name).click()
        window.rest()
        check(page, name)
        page.keyboard.type("er" if name == "Your mistakes" else "11111\n")
        page.get_by_role("button", name="Next").wait_for()
        check(page, f"{name} marked")
