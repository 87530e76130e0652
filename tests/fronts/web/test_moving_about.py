"""What only a browser can do to a dialog: leave it in mid-request, reload it, go Back, and take files from it."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.dialogs import PageDialogs
from tests.support.games import resign, sit
from tests.support.server import Client


def test_a_file_has_the_value_that_was_just_typed(open_page):
    window = PageDialogs(open_page(at_home=False))
    window.open("/rules")
    window.fill("Points to win", "5000")
    with window.page.expect_download() as download:
        window.press("Save a file")
    assert download.value.path().read_text() == 'base = "greed"\ntarget = 5000\n'


def test_a_late_answer_to_play_moves_nobody(open_page):
    window = PageDialogs(page := open_page(at_home=False))
    held = []
    page.route(
        "**/api/dialog",
        lambda route: held.append(route) if "action" in route.request.post_data else route.continue_(),
    )
    page.get_by_role("button", name="Play Greed").click()
    page.get_by_role("link", name="Scores").click()
    expect(page.get_by_role("heading", name="Scores")).to_be_visible()
    with page.expect_response(lambda response: "action" in (response.request.post_data or "")) as answer:
        held[0].continue_()
    assert answer.value.json()["address"] == "/game/1"
    window.rest()
    assert page.url.endswith("/scores")


def test_a_form_keeps_what_was_typed_across_a_reload_but_never_a_password(open_page):
    window = PageDialogs(page := open_page(at_home=False))
    window.open("/account/name")
    window.fill("Name", "Ann")
    window.fill("Password", "a long secret")
    assert "secret" not in page.evaluate("JSON.stringify([sessionStorage, localStorage, history.state])")
    page.reload()
    assert (window.value("Name"), window.value("Password")) == ("Ann", "")


def test_history_keeps_its_place_after_back(open_page, player, hall):
    with hall.batch():
        for _ in range(45):
            resign(sit(player, "concentration"))
    window = PageDialogs(page := open_page(at_home=False))
    window.open("/history")
    window.press("Older games")
    (oldest := page.locator(".history a").last).scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    oldest.click()
    expect(page).to_have_url(re.compile("/game/1$"))
    window.back()
    assert (page.evaluate("scrollY"), scrolled > 0, page.locator(".history a").count()) == (
        scrolled,
        True,
        15,
    )


def test_back_to_a_lesson_that_has_been_replaced_says_so(open_page):
    page = open_page()
    for _ in range(2):
        page.goto("/practice/bank")
        expect(page).to_have_url(re.compile("/game/"))
    page.go_back()
    expect(page.get_by_role("heading", name="That lesson is over")).to_be_visible()
    page.faults.clear()


def test_down_and_enter_work_on_home(open_page):
    window = PageDialogs(page := open_page("desktop", at_home=False))
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    window.rest()
    assert page.url.endswith("/race")


def test_an_empty_home_shows_a_rematch_offer_without_asking_over_and_over(open_page, site):
    window, bo = PageDialogs(page := open_page(at_home=False)), Client(site)
    window.open(bo.submit("/invite")["address"])
    window.press("Join the game")
    bo.press(1, "resign", "yes")
    expect(page.locator(".ending")).to_be_visible()
    window.open("/")
    expect(page.locator(".home > .history li")).to_have_count(0)

    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.clock.run_for(10_000)
    assert [url for url in requests if "/api/" in url] == []  # Other screens' scripts may still be loading.
    bo.press(1, "again")
    expect(page.get_by_text("offers a rematch")).to_be_visible()


@pytest.mark.thorough
def test_on_a_site_a_link_opened_over_the_editor_is_what_is_played(alone):
    for target in (3000, 4000):
        alone.evaluate(f"location.hash = '/rules?target={target}'")
        expect(alone.get_by_label("Points to win")).to_have_value(str(target))
