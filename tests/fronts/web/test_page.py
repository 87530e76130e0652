"""The page, in real Chromium."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.support.fronts import double_tap, give_cookie
from tests.support.games import latest_answer, sit, solve_boxes, stored, stored_moves
from tests.support.page_clock import pass_time, run_until
from tests.support.process import greed_key, until
from tests.support.screen import ENTER, LEFT, UP

# Standard Greed is what is ranked and graded. So that a whole game of it is short, the starter banks 9,000 at once.
HEAD_START = ["111111", "111111", "111111", "111111", "111234"]
# What a greedy player would do next, going by the screen.
NEXT_MOVE = """() => {
  const [bank, roll] = document.querySelectorAll(".actions .button");
  const may = (button) => button.getAttribute("aria-disabled") === "false";
  if (document.querySelector(".ending")) return "over";
  if (document.querySelector("dialog[open]")) return "no";
  if (!roll) return "wait";
  if (roll.innerText.includes("Skip")) return "skip";
  if (document.querySelector(".chip")) return "take";
  const last = document.querySelector(".banner.alarm");
  if (may(bank) && !last && /Throw [123]/.test(roll.innerText)) return "bank";
  return may(roll) ? "throw" : "wait";
}"""
KEYS = {"take": "e", "skip": "x", "throw": "ArrowDown", "bank": "Enter", "no": "y"}
TAPS = {
    "take": ".chip",
    "skip": ".actions :last-child.button",
    "throw": ".actions :last-child.button",
    "bank": ".actions .button",
    "no": "dialog .primary",
}
SERIOUS_FINDINGS = """async (options) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.map(({ id, nodes }) => [id, nodes[0].html]);
}"""
# A theme changes only colours, so the second is checked for nothing else.
THEMES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
# The score pad's keys and entries are smaller than other targets, so that a phone has room for the sheet.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, label, input[type=range]")]
  .filter((each) => each.checkVisibility())
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < (each.closest(".score-sheet, .entry") ? 34 : 44))
  .map((each) => each.outerHTML)"""


def greed_move(page, by_touch):
    move = page.evaluate(NEXT_MOVE)
    if move in KEYS and by_touch:
        box = page.evaluate(
            "(css) => document.querySelector(css)?.getBoundingClientRect().toJSON()", TAPS[move]
        )
        if box:
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    elif move in KEYS:
        page.keyboard.press(KEYS[move])
    pass_time(page)
    return move


def everyone_moves(pages, far, by_touch):
    """Have some browsers and a terminal each make a greedy move if they can. Return whether all show the ending."""
    moves = [greed_move(page, by_touch) for page in pages]
    key = greed_key(far.pump(0.02))
    far.send(key or "")
    return key is None and set(moves) == {"over"}


def audit(page):
    """No serious finding, no small target, and nothing wider than the screen, in either theme."""
    page.locator("h1").wait_for()
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for theme, options in THEMES.items():
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        assert page.evaluate(SERIOUS_FINDINGS, options) == []
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def activate(page, name, by_touch):
    target = page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    )
    target.wait_for()
    run_until(page, "!document.querySelector('.unsettled')")
    if by_touch:
        return target.tap()
    for _ in range(60):
        if target.evaluate("(each) => each === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def join_in_a_terminal(far, code):
    """From Home, as a guest called Cy."""
    far.send("p").sees("I have a code")
    far.send(UP + LEFT + ENTER).sees("Type the code")
    far.send(code + ENTER).sees("invites you")
    return far.send("Cy" + ENTER)


@pytest.mark.parametrize("size", ["phone", "desktop"])
@pytest.mark.thorough(except_for=["phone"])
def test_greed_to_the_end(open_page, rig, size):
    rig(*HEAD_START, "223346", "111234")
    page, touch, audited = open_page(size, reduced_motion="reduce"), size == "phone", set()
    audit(page)
    activate(page, "Play Greed", touch)

    def play_on():
        move = greed_move(page, touch)
        if move in ("take", "skip") and move not in audited:
            audited.add(move)
            audit(page)
        return move == "over"

    until(play_on)
    assert audited == {"take", "skip"}
    expect(page.locator(".cheer")).to_contain_text("Beginner Billy")
    expect(page.locator("#announcer")).to_contain_text(re.compile("wins?, |draw"))
    audit(page)
    activate(page, "Review", touch)
    activate(page, "Next mistake", touch)
    expect(page.locator(".talk")).to_contain_text("Better: keep")
    audit(page)
    page.go_back()
    expect(page.locator(".outcome")).to_be_visible()


@pytest.mark.parametrize("size", ["phone", "desktop"])
@pytest.mark.thorough(except_for=["desktop"])
def test_concentration_to_the_end(open_page, size):
    page, touch = open_page(size), size == "phone"
    activate(page, re.compile("^Daily board"), touch)
    activate(page, "To the game", touch)
    activate(page, "How to play", touch)
    expect(page.get_by_text("Twenty-five boxes")).to_be_visible()
    activate(page, "See the digits", touch)
    audit(page)
    activate(page, "To the game", touch)
    number, pairs = latest_answer()
    letters = pairs[0][0] + pairs[1][0] + pairs[0] + pairs[1]
    if touch:
        for count, letter in enumerate(letters, 2):
            page.get_by_role("button", name=f"{letter}: closed").tap()
            until(lambda count=count: len(stored_moves()) == count)
        for digit in number:
            activate(page, digit, touch)
        double_tap(page, "Guess", gap=100)  # The second tap must not start another game.
    else:
        for count, letter in enumerate(letters, 2):
            page.keyboard.press(letter)
            until(lambda count=count: len(stored_moves()) == count)
        page.keyboard.type(f"{number}\n")
    expect(page.locator(".sums")).to_contain_text("Score930")
    assert stored("SELECT count(*) FROM games") == [(1,)]
    expect(page.locator("#announcer")).to_contain_text(f"Under {pairs[1][0]}, in column")
    expect(page.locator(".share")).to_contain_text("Solved in 3 tries")
    audit(page)
    activate(page, "Review", touch)
    expect(page.get_by_text("They forget nothing")).to_be_visible()


@pytest.mark.terminals
def test_every_other_screen(open_page):
    page = open_page()
    page.goto("/account/name")
    page.get_by_label("Name").fill("<img src=x>שלום")
    page.get_by_label("Password").fill("a long secret")
    audit(page)
    activate(page, "Show", True)
    expect(page.get_by_label("Password")).to_have_attribute("type", "text")
    activate(page, "Sign up", True)
    expect(page.get_by_text("signed in as <img src=x>שלום")).to_be_visible()
    page.goto("/account")
    expect(page.locator("main")).to_contain_text("-l '＜img src=x＞שלום' ")
    activate(page, "Change password", True)
    for label, text in {"Present password": "a long secret", "New password": "a new secret"}.items():
        page.get_by_label(label).fill(text)
    activate(page, "Change password", True)
    expect(page.get_by_text("Your password is changed")).to_be_visible()
    page.goto("/greed")
    for choice in ("Perfect Percy", "Meter"):
        page.get_by_text(choice, exact=True).tap()
    audit(page)
    activate(page, "Play", True)
    expect(page.locator(".meter")).to_contain_text("47.6%")
    for name in ("This game", "Check the dice"):
        activate(page, name, True)
    expect(page.locator("dialog")).to_contain_text("Shown when the game is over")
    audit(page)
    for path, words in {
        "/": "<img src=x>",
        "/scores/": "No ranked games",
        "/scores/daily": "Daily board: today",
        "/history": "Greed v Perfect",
        "/help": "A match is",
        "/help/concentration": "Twenty-five",
        "/invite": "Invite them",
    }.items():
        page.goto(path)
        expect(page.locator("main")).to_contain_text(words)
        audit(page)


def test_a_reload_a_double_tap_two_tabs_and_a_restart(open_page, site):
    page = open_page()
    activate(page, "Play Concentration", True)
    activate(page, "To the game", True)
    page.get_by_role("button", name="A: closed").dblclick()
    expect(page.locator(".box.open")).to_have_count(1)
    expect(page.locator(".lid").last).to_have_css("transform", "none")
    page.reload()
    expect(page.locator(".box.open")).to_have_count(1)
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(tab.locator(".box.open")).to_have_count(1)

    site.stop(kill=True)
    page.get_by_role("button", name="B: closed").tap()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    site.start()
    for each in (page, tab):
        if each is tab:
            tab.get_by_role("button", name="C: closed").tap()
        expect(each.locator(".counts")).to_contain_text("Bonus950")
    assert stored_moves()[1:] == ["open A", "open B"]
    page.faults[:] = [fault for fault in page.faults if "ERR_CONNECTION" not in str(fault)]


@pytest.mark.terminals
@pytest.mark.thorough
def test_a_browser_plays_a_terminal_to_the_end(open_page, site, rig):
    rig(*HEAD_START, "111234", "111234")  # Both players score, and the second round is the last.
    page = open_page("desktop", reduced_motion="reduce")
    page.goto("/invite")
    activate(page, "Invite them", False)
    code = page.locator(".code").inner_text()
    audit(page)
    with site.ssh() as far:
        far.sees("Welcome")
        join_in_a_terminal(far, code)
        until(lambda: everyone_moves([page], far, by_touch=False), lambda: far.glass.text)
        far.sees("rematch")
        expect(page.locator(".outcome")).to_be_visible()
        assert stored("SELECT count(*), sum(won), min(score) > 0 FROM results") == [(2, 1.0, 1)]
        far.send("\r")
        expect(page.locator(".presence")).to_contain_text("would like a rematch")
        activate(page, "Rematch", False)
        far.sees(r"Cy\*.*Your turn")
        expect(page).to_have_url(re.compile("/game/2$"))


def test_history_goes_on_past_a_hundred_games(open_page, player):
    with player.hall.batch():
        for _ in range(103):
            solve_boxes(sit(player, "concentration"))
    sit(player)
    page = open_page(at_home=False)
    give_cookie(page)
    page.goto("/history")
    games = page.locator(".history a[href^='/game/']")
    listed = []
    for newest in (104, 74, 44, 14):
        if listed:
            activate(page, "Older games", True)
        expect(games.first).to_have_attribute("href", f"/game/{newest}")
        listed += games.evaluate_all("(links) => links.map((link) => link.pathname)")
    assert listed == [f"/game/{game}" for game in range(104, 0, -1)]


def test_it_can_be_installed_and_says_when_it_is_offline(open_page, site):
    page = open_page()
    page.evaluate("navigator.serviceWorker.ready")
    session = page.context.new_cdp_session(page)
    assert [
        each["errorId"] for each in session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    ] in (
        [],
        ["in-incognito"],
    )
    site.stop()
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("You are offline")
    page.close()  # or it would go on trying
    page.faults.clear()
