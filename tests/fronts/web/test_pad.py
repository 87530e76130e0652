"""The score pad, and passing one phone round."""

from pathlib import Path

from playwright.sync_api import expect

from tests.fronts.web.test_layout import check
from tests.fronts.web.test_page import activate, audit
from tests.support.fronts import give_cookie
from tests.support.games import finish, press, sit, stored_moves
from tests.support.page_clock import pass_time, time_stopped, wait_for_answers
from tests.support.process import until

EIGHT = ["Grandmother", "Bo", "Ｗ" * 20, "Di", "Ed", "Flo", "Gus"]
NEEDED = ".bar :is(h1, p), .column :is(button, a), .talk p"
AWAKE = "window.locks = []; navigator.wakeLock.request = async (kind) => (locks.push(kind), { release() {} })"


def taps(page, *names):
    for name in names:
        activate(page, name, True)


def test_totals_throws_advice_and_slips(open_page):
    page = open_page(at_home=False)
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
    taps(page, "Undo", "Dice", *(f"Add a {face}" for face in "12444"))
    assert stored_moves() == ["total 550", "bust", "undo"]
    taps(page, "Add a 5")
    page.get_by_role("button", name="three 4s").wait_for()
    taps(page, "Advice")
    expect(page.locator("dialog")).to_contain_text("Chance to win")
    taps(page, "Close", "three 4s +400", "Throw 3", "Add a 2", "Add a 3", "Add a 6")
    expect(page.locator(".talk")).to_contain_text("Nothing scores: 400 lost")


def test_eight_fit_every_screen(at, player, rig):
    pad = press(sit(player, players=EIGHT, real_dice=True), *["entry 9500"] * 8)
    window = at(pad, reduced_motion="reduce")
    check(window.page, "pad-total", NEEDED)
    window.page.set_viewport_size({"width": 360, "height": 640})
    assert window.page.locator(".score-sheet").evaluate("(sheet) => sheet.scrollWidth <= sheet.clientWidth")
    window.page.evaluate("document.documentElement.style.fontSize = '200%'")
    check(window.page, "pad-large-text", ".column button, .talk p", [(360, 640)])
    window.page.evaluate("document.documentElement.style.fontSize = ''")
    check(window.tap("Dice").rest().tap("Add a 4").page, "pad-dice", NEEDED)
    rig("124445")
    window.page.goto(f"/game/{press(sit(player, players=EIGHT), 'throw').table.id}")
    check(window.rest().page, "eight")
    press(pad, *["entry 550"] * 7, "entry 600")
    window.page.goto("/game/1")
    check(window.rest().page, "pad-ending", NEEDED)


def test_a_phone_is_passed_round_people_and_computers(open_page):
    page = open_page(at_home=False)
    page.goto("/greed")
    taps(page, "Add a player", "Add a player")
    page.get_by_label("Name 3").fill("Bo")
    page.get_by_role("combobox", name="Player 4").select_option("reckless")
    audit(page)
    taps(page, "Play")
    expect(page.locator(".who")).to_have_text(["Guest*", "Billy", "Bo", "Rex"])
    expect(page.locator(".bar")).to_contain_text("one device")


def three(player, *presses):
    return press(sit(player, players=["Uncle Bob", "Uncle Bill"], real_dice=True, name="Dad"), *presses)


def test_an_entry_is_tapped_and_corrected_and_the_total_under_way_outlasts_that_and_the_bulb(at, player):
    window = at(three(player, "entry 550", "entry 600", "entry 700", "bust"))
    page = window.page
    taps(page, "+1,000", "+250", "Correct round 1, Dad: 550, making 550", "Any number", "5", "7", "5")
    taps(page, "Change to 575", "Yes", "Advice", "Add a 1", "Add a 5", "Advice")
    expect(page.locator("dialog")).to_contain_text("Keep 1 5 and")
    taps(page, "Close", "Bank 1,250")
    expect(page.locator("tfoot .total")).to_have_text(["575", "1,850", "700"])
    assert stored_moves()[4:] == ["fix 1 0 575", "total 1250"]


def test_quick_undos_all_count_and_a_doubled_bust_is_one(at, player):
    window = at(three(player, *["entry 500"] * 7))
    with time_stopped(window.page):
        for _ in range(6):
            window.page.keyboard.press("u")
            pass_time(window.page, 300)
    window.rest().double_tap("Redo").rest().double_tap("Bust").rest()
    assert stored_moves()[7:] == [*["undo"] * 6, "redo", "redo", "bust"]


def test_an_entry_and_an_unsent_bank_outlast_the_tab(at, player):
    first = at(three(player)).page
    context = first.context
    taps(first, "+1,500", "+50")
    first.close()

    second = context.new_page()
    second.goto("/game/1")
    second.get_by_role("button", name="Bank 1,550").wait_for()
    second.route("**/press", lambda route: route.abort())
    taps(second, "Bank 1,550")
    expect(second.locator(".toast")).to_contain_text("Your last entry is kept on this device")
    second.close()
    assert stored_moves() == []
    first.faults.clear()  # The browser has reported each request that failed.

    for _ in range(2):
        third = context.new_page()
        third.goto("/game/1")
        expect(third.locator("tfoot .total")).to_have_text(["1,550", "0", "0"])
        expect(third.get_by_role("button", name="Bank", exact=True)).to_be_disabled()
    assert stored_moves() == ["total 1550"]


def test_an_unsent_bank_is_never_given_to_another_player(at, player):
    pad = three(player)
    page = at(pad).page
    page.evaluate("""localStorage["unsent 1"] = '{"seen": 0, "intents": ["total 500+50"], "agreed": ""}'""")
    press(pad, "entry 600")
    page.reload()
    expect(page.locator(".talk")).to_contain_text("Your entry of 550 was not written down")
    assert stored_moves() == ["total 600"]


def test_a_second_tab_and_a_follower_keep_up(at, open_page, player):
    pad = three(player, "target 0", *["entry 500"] * 60)
    keeper = at(pad).page
    second_tab = open_page(at_home=False)
    give_cookie(second_tab)
    second_tab.goto("/game/1")
    follower = open_page(at_home=False)
    follower.goto(f"/watch/{pad.link().code}")
    for page in (second_tab, follower):
        expect(page.locator("tbody tr", has_text="1,000")).to_have_count(1)
        wait_for_answers(page)

    taps(keeper, "Correct round 1, Dad: 500, making 500", "+750", "Change to 750")
    for page in (keeper, second_tab, follower):
        expect(page.locator("tfoot .total")).to_have_text(["10,250", "10,000", "10,000"])
        expect(page.locator("tbody tr").nth(1)).to_contain_text("1,250")
    expect(follower.locator("main button")).to_have_count(0)


def test_the_finished_sheet_is_a_picture_a_print_and_a_csv(at, player):
    page = at(three(player, "entry 550", "bust", "end", "yes")).page
    expect(page.locator(".results tr")).to_have_text(["1.Dad550", "2.Uncle Bob0", "2.Uncle Bill0"])
    taps(page, "Share")
    for button, begins in (("Save as CSV", b"Round,Dad,Uncle Bob"), ("Share a picture", b"\x89PNG")):
        with page.expect_download() as download:
            taps(page, button)
        assert Path(download.value.path()).read_bytes().startswith(begins)
    page.emulate_media(media="print")
    expect(page.get_by_role("button", name="Print")).to_be_hidden()
    expect(page.locator(".score-sheet")).to_be_visible()


def test_a_group_has_a_results_screen_a_sheet_and_places_in_its_review(at, player):
    game = finish(sit(player, players=["Uncle Barnaby Jones", "Uncle Barnaby Smith"], rules="target=1000"))
    page = at(game, reduced_motion="reduce").page
    expect(page.locator(".results")).to_contain_text("Uncle Barnaby Smith")
    taps(page, "Score sheet")
    until(lambda: len(set(page.locator("dialog .name").all_inner_texts())) == 3)
    taps(page, "Close", "Review")
    for heading in ("Place", "Score"):
        expect(page.get_by_role("columnheader", name=heading, exact=True)).to_be_visible()
