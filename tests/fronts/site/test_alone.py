"""The page with no server, in real Chromium, from a plain file server under a sub-path."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from doorprize.games.concentration.state import LETTERS
from tests.fronts.web.test_page import audit, greed_move
from tests.support.games import answer, stored
from tests.support.process import until
from tests.support.site import Line, built, hosted, rig_engine, tap

DEAL = """() => python.runPython(`
import sqlite3
sqlite3.connect("/games/doorprize.db").execute("SELECT text FROM moves WHERE text LIKE 'deal%'").fetchone()[0]`)"""
LOSE_ONE_BROADCAST = """() => {
  const { postMessage } = BroadcastChannel.prototype;
  BroadcastChannel.prototype.postMessage = () => (BroadcastChannel.prototype.postMessage = postMessage);
}"""
HAS_THE_ODDS = """() => python.runPython("import sys; 'numpy' in sys.modules")"""
COUNT_SOLVED = """async () => {
  const { Storage } = await import(`./${JSON.parse(document.getElementById("site").text).edition}/alone/storage.js`);
  return Object.keys(await new Storage(new URL(".", location.href).href).solved()).length;
}"""
REFUSE_STORAGE = """() => {
  IDBDatabase.prototype.transaction = () => { throw new DOMException("", "SecurityError"); };
}"""
EDITION = "JSON.parse(document.getElementById('site').text).edition"


def dice(page):
    (shown := page.locator(".dice button")).first.wait_for()
    return [each.get_attribute("aria-label") for each in shown.all()]


def test_one_visit_is_enough_to_play_everything_offline_and_an_update_breaks_nothing(
    phone, static_site, tmp_path
):
    folder = shutil.copytree(static_site, tmp_path / "host" / "games")
    line = Line()
    line.most_bytes = 2_000_000
    with hosted(folder, line) as url:
        with phone(url) as page:
            tap(page, "Play Greed")
            page.get_by_text("The download stopped").wait_for()
            # This is enough to play, but not to play offline.
            line.most_bytes = line.carried.total() + 5_500_000
            tap(page, "Try again")
            expect(page.get_by_role("dialog")).to_contain_text("How to play: Greed")
            page.locator(".play").wait_for()
            rig_engine(page, "124445")
            tap(page, "Throw 6")
            dice(page)
            assert not page.workers[0].evaluate(HAS_THE_ODDS)
            until(lambda: line.carried.total() >= line.most_bytes)
            until(lambda: not page.evaluate("navigator.serviceWorker.getRegistration().then(Boolean)"))
            line.most_bytes = None
            page.evaluate("navigator.serviceWorker.ready")
            first, edition = dice(page), page.evaluate(EDITION)

        shutil.move(folder, tmp_path / "away")
        with phone(url, offline=True) as page:
            tap(page, "Play people")
            expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
            assert not page.get_by_text("I have a code").count()
            assert page.workers[0].evaluate("startedFromSnapshot")
            tap(page, "Home")
            page.get_by_role("link", name="Resume").tap()
            assert dice(page) == first
            tap(page, "Hint", "Yes")
            expect(page.get_by_text("Chance to win")).to_be_visible()
            page.reload()
            assert dice(page) == first
            rig_engine(page)
            page.goto(f"{url}#/rules?base=greed&target=600&dice=5")
            tap(page, "Play")
            page.get_by_text("Knows the odds").tap()
            tap(page, "Play")
            page.locator(".play").wait_for()
            until(lambda: greed_move(page, by_touch=False) == "over")
            tap(page, "Review")
            expect(page.get_by_text("Given away", exact=True)).to_be_visible()
            page.go_back()
            tap(page, "Home", re.compile("^Daily board"), "To the game")
            page.locator(".board").wait_for()
            number, pairs = answer(page.workers[0].evaluate(DEAL))
            tap(page, *(f"{letter}: closed" for letter in pairs[0] if letter in LETTERS))
            expect(page.locator(".talk")).to_contain_text("A match")
            page.keyboard.type(f"{number}\n")
            expect(page.locator(".share")).to_contain_text("Solved in 1 try")
            tap(page, "Home", "Score pad")
            page.get_by_role("combobox", name="Rules").select_option("tavern")
            tap(page, "Start", "+2,000", "+2,000", "Bank 4,000")
            expect(page.locator(".outcome")).to_have_text("PLAYER 1 WINS!")
            tap(page, "Home", "This device")
            expect(page.locator("main")).to_contain_text("The site works with no signal")
            with page.expect_download() as download:
                tap(page, "Licences")
            assert "Mozilla Public License" in download.value.path().read_text()

        shutil.move(tmp_path / "away", folder)
        with phone(url) as page:
            page.get_by_role("link", name="Resume").tap()
            assert dice(page) == first
            built(folder, "another, which makes another edition")
            page.evaluate("navigator.serviceWorker.ready.then((each) => each.update())")
            until(
                lambda: page.evaluate("navigator.serviceWorker.ready.then((each) => Boolean(each.waiting))")
            )
            page.reload()
            assert (dice(page), page.evaluate(EDITION)) == (first, edition)
            with page.expect_event("load"):
                tap(page, "Home")
            assert "Resume" in page.locator(".home").inner_text()  # before the new engine has started
            page.get_by_role("link", name="Resume").tap()
            assert dice(page) == first
            assert page.evaluate(EDITION) != edition
            assert not any(edition in name for name in page.evaluate("caches.keys()"))


@pytest.mark.thorough
def test_two_tabs_a_full_device_and_a_backup(phone, static_site, tmp_path, cli):
    with hosted(static_site) as url, phone(url) as page:
        tap(page, "Play Concentration", "To the game")
        page.locator(".board").wait_for()
        (other := page.context.new_page()).goto(page.url)
        other.locator(".board").wait_for()
        # The other tab would be told of this move at once, so that word is lost on the way.
        page.evaluate(LOSE_ONE_BROADCAST)
        tap(page, "A: closed")
        expect(page.locator(".talk")).to_contain_text("A is")
        tap(other, "B: closed")
        expect(other.locator(".talk")).to_contain_text("moved on in another window")

        full = "() => { throw new DOMException('', 'QuotaExceededError'); }"
        page.workers[0].evaluate(
            f"() => {{ self.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = {full} }}"
        )
        tap(page, "C: closed")
        expect(page.locator(".talk")).to_contain_text("no room left")
        page.workers[0].evaluate("() => { IDBObjectStore.prototype.put = self.put }")

        tap(page, "Home", "This device")
        audit(page)
        with page.expect_download() as download:
            tap(page, "Download a backup")
        download.value.save_as(backup := tmp_path / "backup.db")
        assert cli("restore", backup)[0] == 0
        assert stored("SELECT text FROM moves WHERE number > 1") == [("open A",)]

        tap(other, "Home", re.compile("^Daily board"))
        other.locator(".board").wait_for()
        (junk := tmp_path / "junk.db").write_text("x")
        page.get_by_label("Restore a backup").set_input_files(junk)
        expect(page.locator("main")).to_contain_text("That file is not a doorprize backup")

        page.get_by_label("Restore a backup").set_input_files(backup)
        expect(page.get_by_role("dialog")).to_contain_text("1 game will replace the 2 games")
        tap(page, "Restore")
        expect(page.locator("main")).to_contain_text("You now have 1 game here")
        expect(other.locator(".home")).to_be_visible()
        tap(other, "History")
        expect(other.locator(".history li")).to_have_count(1)

        page.reload()
        tap(page, "Put back", "Restore")
        expect(page.locator("main")).to_contain_text("You now have 2 games here")
        expect(page.locator(".replaced li")).to_have_text([re.compile("1 game")])


@pytest.mark.thorough
def test_a_player_in_safari_is_walked_through_the_move_to_the_home_screen(phone, static_site, tmp_path):
    safari = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
    with hosted(static_site) as url:
        with phone(url, script=safari) as tab:
            expect(tab.get_by_role("button", name="Play Concentration")).to_be_visible()
            expect(tab.get_by_text("Keep your games")).to_have_count(0)
            tap(tab, "Play Concentration", "To the game", "This game", "Give up", "Yes")
            tab.get_by_role("link", name="Keep your games").click()
            with tab.expect_download() as download:
                tap(tab, "Save my games")
            download.value.save_as(saved := tmp_path / "saved.db")
            audit(tab)
        shutil.rmtree(tmp_path / "profile")  # An app on the Home Screen starts with nothing stored.
        with phone(url, script=f"{safari}; navigator.standalone = true") as app:
            app.get_by_role("link", name="Bring my games").click()
            app.get_by_label("Pick the file").set_input_files(saved)
            expect(app.locator("main")).to_contain_text("You now have 1 game here")
            tap(app, "Play")
            expect(app.locator(".home")).not_to_contain_text("Bring my games")


@pytest.mark.thorough
def test_two_tabs_keep_each_others_solved_rules(phone, static_site):
    with hosted(static_site) as url, phone(url) as page:
        other = page.context.new_page()
        other.goto(url)
        for tab in (page, other):
            tap(tab, "History")
            tab.get_by_role("heading", name="History").wait_for()
        for solved, (tab, target) in enumerate([(page, 600), (other, 700)], 1):
            tab.goto(f"{url}#/rules?base=greed&target={target}")
            tap(tab, "Play")
            tab.get_by_text("Knows the odds").tap()
            tap(tab, "Play")
            tab.locator(".play").wait_for()
            until(lambda: page.evaluate(COUNT_SOLVED) == solved)  # noqa: B023


@pytest.mark.thorough
def test_a_first_game_of_any_kind_starts_without_the_odds(phone, static_site):
    with hosted(static_site) as url, phone(url, service_workers="block") as page:
        page.route("**/numpy.bin", lambda route: route.abort())
        for buttons in (
            ["Play Concentration", "To the game"],
            [re.compile("^Daily Greed")],
            ["Score pad", "Start"],
        ):
            page.goto(f"{url}#/")
            tap(page, *buttons)
            page.locator(".play").wait_for()
        page.goto(f"{url}#/rules?base=greed&target=600")
        tap(page, "Play", "Play")
        page.locator(".play").wait_for()
        assert not page.workers[0].evaluate(HAS_THE_ODDS)


@pytest.mark.thorough
def test_a_browser_that_refuses_storage_is_named_as_the_cause(phone, static_site):
    with hosted(static_site) as url, phone(url) as page:
        tap(page, "Play Greed")
        page.locator(".play").wait_for()
        page.workers[0].evaluate(REFUSE_STORAGE)
        for address in ("/device", "/game/1"):
            page.goto(f"{url}#{address}")
            expect(page.get_by_role("alert")).to_contain_text("will not let the site keep your games")
            expect(page.locator("#app")).not_to_contain_text(re.compile("are kept in this browser|Not found"))
