"""The score pad, and passing one phone round."""

from playwright.sync_api import expect

from tests.fronts.web.test_layout import check
from tests.fronts.web.test_page import activate, audit
from tests.support.fronts import Browser
from tests.support.games import press, sit, stored_moves

EIGHT = ["Grandmother", "Bo", "Ｗ" * 20, "Di", "Ed", "Flo", "Gus"]
AWAKE = "window.locks = []; navigator.wakeLock.request = async (kind) => (locks.push(kind), { release() {} })"


def taps(page, *names):
    for name in names:
        activate(page, name, True)


def test_totals_throws_advice_and_slips(open_page):
    page = open_page()
    page.add_init_script(AWAKE)
    page.goto("/pad")
    for place, name in enumerate(("Gran", "Bo"), 1):
        page.get_by_label(f"Player {place}").fill(name)
    audit(page)
    taps(page, "Start", "+500", "+50")
    page.reload()
    taps(page, "Bank 550", "Bust")
    expect(page.get_by_text("Gran's turn.", exact=True).first).to_be_visible()
    assert page.evaluate("locks") == ["screen"]
    audit(page)
    taps(page, "Undo", "Advice", *(f"Add a {face}" for face in "12444"))
    assert stored_moves() == ["total 550", "bust", "undo"]
    taps(page, "Add a 5")
    page.get_by_role("button", name="three 4s").wait_for()
    taps(page, "Advice")
    expect(page.locator("dialog")).to_contain_text("Chance to win")
    taps(page, "Close", "three 4s +400", "Throw 3", "Add a 2", "Add a 3", "Add a 6")
    expect(page.locator(".talk")).to_contain_text("Nothing scores: 400 lost")


def test_eight_fit_every_screen(open_page, player, rig):
    pad = press(sit(player, players=EIGHT, real_dice=True), *["entry 9500"] * 8)
    window = Browser(pad, open_page(reduced_motion="reduce"))
    check(window.page, "pad-total")
    check(window.tap("Dice").rest().tap("Add a 4").page, "pad-dice")
    rig("124445")
    window.page.goto(f"/game/{press(sit(player, players=EIGHT), 'throw').table.id}")
    check(window.rest().page, "eight")
    press(pad, *["entry 550"] * 7, "entry 600")
    window.page.goto("/game/1")
    check(window.rest().page, "pad-ending")


def test_a_phone_is_passed_round_people_and_computers(open_page):
    page = open_page()
    page.goto("/greed")
    taps(page, "Add a player", "Add a player")
    page.get_by_label("Name 3").fill("Bo")
    page.get_by_role("combobox", name="Player 4").select_option("reckless")
    audit(page)
    taps(page, "Play")
    expect(page.locator(".who")).to_have_text(["Guest*", "Casual", "Bo", "Reckless"])
    expect(page.locator(".bar")).to_contain_text("one device")
