"""The editor of house rules, and the wait for a solve."""

import re

from playwright.sync_api import expect

from tests.fronts.web.test_layout import SCREENS, check
from tests.fronts.web.test_page import audit
from tests.support.games import stored
from tests.support.page_clock import pass_time
from tests.support.process import until

SUMMARY = "form > .prompt"


def test_rules_are_changed_kept_shared_and_played_against_perfect(open_page, tmp_path):
    page = open_page()
    page.get_by_role("link", name="House rules").tap()
    page.get_by_label("Start from").select_option("tavern")
    expect(page.locator(SUMMARY)).to_have_text("The usual rules of Tavern.")
    page.get_by_label("Points to win").fill("1020")
    page.get_by_text("Dice alike").tap()
    expect(page.locator(".form-row .alert")).to_contain_text("The nearest is 1000")
    page.get_by_label("Points to win").fill("1000")
    page.get_by_label("Four alike").fill("+100")
    page.get_by_label("Keep these rules as").fill("<b>Ours")
    page.get_by_role("button", name="Keep").tap()
    expect(page.get_by_text("4 4 4 4 scores 500", exact=True)).to_be_visible()
    expect(page.get_by_text("Kept as <b>Ours")).to_be_visible()
    audit(page)
    check(page, "rules", ".actions button", SCREENS[:2])
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a file").tap()
    (path := tmp_path / "ours.toml").write_bytes(download.value.path().read_text().encode("utf-16"))

    friend = open_page(at_home=False)
    friend.goto(page.url)
    expect(friend.locator(SUMMARY)).to_have_text(summary := page.locator(SUMMARY).inner_text())
    friend.goto("/rules")
    friend.get_by_label("Open a file").set_input_files(path)
    expect(friend.locator(SUMMARY)).to_have_text(summary)
    friend.get_by_role("button", name="Play", exact=True).tap()
    friend.get_by_text("Knows the odds").tap()
    friend.get_by_role("button", name="Play", exact=True).tap()
    expect(friend.get_by_role("progressbar")).to_be_attached()
    expect(friend.locator(".who")).to_have_text(["You*", "Percy"])
    assert '"four_alike": "+100"' in stored("SELECT rules FROM games")[0][0]


def test_play_goes_on_at_the_first_tap_once_a_fault_is_mended(open_page):
    page = open_page(at_home=False)
    page.goto("/rules")
    (target := page.get_by_label("Points to win")).fill("1333")
    target.blur()
    expect(page.locator(".form-row .alert")).to_be_visible()
    target.fill("2000")
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page).to_have_url(re.compile(r"/greed\?rules=.*2000$"))


def test_a_file_that_cannot_be_read_is_told_of_and_leaves_the_buttons_working(open_page):
    page = open_page(at_home=False)
    page.goto("/rules")
    page.evaluate("() => { Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException('Gone')); }")
    page.get_by_label("Open a file").set_input_files(
        {"name": "ours.toml", "mimeType": "text/plain", "buffer": b""}
    )
    expect(page.get_by_text("That file could not be read.")).to_be_visible()
    page.get_by_role("button", name="Play", exact=True).tap()
    expect(page).to_have_url(re.compile("/greed"))


def test_giving_up_a_wait_just_as_it_ends_does_not_cancel_the_next(open_page):
    page = open_page(at_home=False)
    page.goto("/rules")
    page.get_by_label("Points to win").wait_for()
    page.evaluate("async () => void (window.solving = (await import('/js/server.js')).solving)")
    wait = {"address": "/solving", "title": "Working", "buttons": [{"word": "stop", "label": "Stop"}]}
    begin_to_wait = "(wait) => void solving.sitOut(wait)"
    held = []
    page.route("**/api/dialog", lambda route: held.append(route), times=1)

    page.evaluate(begin_to_wait, wait)
    page.get_by_role("button", name="Stop").tap()
    until(lambda: page.evaluate("true") and held)
    page.evaluate("solving.done()")
    held[0].fulfill(json={"notice": "Stopped."})
    pass_time(page, 4000)
    page.evaluate(begin_to_wait, wait)
    expect(page.get_by_role("dialog", name="Working")).to_be_visible()
