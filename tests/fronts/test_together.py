"""Games between people, over real clients."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.fronts.web.test_page import activate, audit, everyone_moves, join_in_a_terminal
from tests.support.fronts import PagesClient
from tests.support.games import stored, stored_moves
from tests.support.page_clock import wait_for_answers
from tests.support.process import DOORPRIZE, until
from tests.support.proxy import Proxy

BUST = "223346"
NETWORK = re.compile("ERR_|WebSocket")
# The word may be up for less time than there is between two looks at the page.
NOTICE_RECONNECTING = """() => new MutationObserver(() => {
  if (document.body.textContent.includes("Reconnecting")) window.saidReconnecting = true;
}).observe(document.body, { childList: true, subtree: true })"""

pytestmark = pytest.mark.terminals


def forgive_the_network(page):
    page.faults[:] = [fault for fault in page.faults if not NETWORK.search(str(fault))]


def invite(host, added=(), pace="Live"):
    """One seat is for anyone with the code, and more may be added."""
    host.goto("/invite")
    host.get_by_label("Your name").fill("Ann")
    for number, who in enumerate(added, 3):
        activate(host, "Add a player", True)
        host.get_by_role("combobox", name=f"Player {number}").select_option(who)
    host.get_by_label("Time for each turn").select_option(label=pace)
    activate(host, "Invite them", True)
    return host.locator(".code").inner_text()


def join(page, code, base=""):
    page.goto(f"{base}/join/{code}")
    activate(page, "Join the game", True)


def test_two_browsers_ssh_and_a_computer_play_to_the_end_across_a_restart(open_page, site, rig):
    ann, bo = (open_page(at_home=False, reduced_motion="reduce") for _ in range(2))
    code = invite(ann, added=["anyone", "classic"])
    expect(ann.locator(".qr svg")).to_be_visible()
    expect(ann.get_by_text("opens only on this machine")).to_be_visible()
    audit(ann)
    join(bo, code)
    expect(bo.get_by_text("Ann has joined. Waiting for 1 more player.")).to_be_visible()
    expect(ann.get_by_text("Guest 1 has joined. Waiting for 1 more player.")).to_be_visible()
    # Rich throws keep it short: each person banks 5,000 twice, Ann gets 2,000 more, and the computer goes bust.
    five_thousand = ["111111", "111111", "111234"]
    rig(*five_thousand * 3, BUST, "111111", *five_thousand * 3, BUST)

    def three_have_banked(far):
        everyone_moves([ann, bo], far, by_touch=True)
        return stored_moves().count("bank") >= 3

    with site.ssh() as far:
        far.sees("Welcome")
        way_back = join_in_a_terminal(far, code).sees("Get games back, and type ([A-Z]{8})")[1]
        far.sees("/ say")
        activate(ann, "Say something", True)
        activate(ann, "Good luck!", True)
        far.sees("Ann: Good luck!")
        far.send("/Thanks").sees("Say: Thanks")
        far.send("\r").sees("You: Thanks")
        far.send("\r").sees("/ say")
        expect(bo.locator(".chat")).to_contain_text("Cy: Thanks")
        until(lambda: three_have_banked(far), lambda: far.glass.text)
        site.stop(kill=True)
    expect(bo.get_by_text("Reconnecting")).to_be_visible()
    site.start()
    with site.ssh() as far:
        far.sees("Welcome")
        far.send(f"ac{way_back}\r").sees("Live Greed v Ann")
        far.send("w").sees("Live Greed v Ann, Guest 1 and Classic")
        far.send("\r").sees("You: Thanks")
        until(lambda: everyone_moves([ann, bo], far, by_touch=True), lambda: far.glass.text)
        far.send("v").sees("Place Player Score")
    assert stored("SELECT count(*), sum(ranked), sum(won) FROM results") == [(3, 3, 1)]
    assert not [move for move in stored_moves() if move.startswith("resign")]
    audit(ann)
    forgive_the_network(ann)


@pytest.mark.parametrize("site", [{"grace_seconds": 8}], indirect=True, ids=["soon"])
@pytest.mark.thorough
def test_a_phone_whose_socket_dies_in_silence_sees_the_moves_and_does_not_forfeit(open_page, site, rig):
    """This runs in real time, since the page's timers must beat the server's."""
    rig(BUST)
    ann, bo = (open_page(at_home=False, reduced_motion="reduce") for _ in range(2))
    with Proxy(site.web) as proxy:
        join(bo, invite(ann), proxy.url)
        bo.locator(".play").wait_for()
        wait_for_answers(bo)
        proxy.silence(proxy.websockets)
        silenced = len(proxy.websockets)
        ann.get_by_role("button", name="Throw 6").tap()
        expect(bo.get_by_role("button", name="Throw 6")).to_be_visible()
        until(lambda: len(proxy.websockets) > silenced)

        wait_for_answers(bo)
        bo.evaluate(NOTICE_RECONNECTING)
        proxy.silence()
        until(lambda: bo.evaluate("window.saidReconnecting"))
        expect(bo.get_by_text("Reconnecting")).to_be_hidden()
        assert stored_moves() == [f"throw {BUST}"]
        bo.close()
    ann.faults.clear()


def test_an_invitation_outlasts_leaving_its_page_and_home_says_whose_move_it_is(open_page):
    ann, bo, cy = (open_page(at_home=False) for _ in range(3))
    code = invite(ann, pace="3 days")
    activate(ann, "Home", True)
    expect(ann.get_by_text("Waiting for 1 more player")).to_be_visible()
    join(bo, code)
    expect(bo.locator(".presence")).to_have_text("3 days left for this turn.")
    ann.get_by_text("Your move, 3 days left").tap()

    for path, words in {f"/join/{code}": "already taken up", "/game/1": "ask them to share its link"}.items():
        cy.goto(path)
        expect(cy.locator("main")).to_contain_text(words)
    for name in ("This game", "Share"):
        activate(ann, name, True)
    cy.goto(ann.locator("dialog pre").inner_text())
    expect(cy.locator(".bar")).to_contain_text("watching")
    activate(ann, "Close", True)
    ann.get_by_role("button", name="Throw 6").tap()
    expect(cy.locator("#announcer")).to_contain_text("Ann throws")
    PagesClient(bo).press(1, "resign", "yes")
    activate(cy, "Review", True)
    expect(cy.locator("main")).to_contain_text("Given away")
    cy.faults[:] = [fault for fault in cy.faults if "status of 4" not in str(fault)]


def test_a_banned_player_is_put_out_at_once_on_each_front(open_page, site, cli):
    ann = open_page()
    PagesClient(ann).register()
    with site.ssh() as far:
        far.sees("Welcome")
        far.send("anBo\r" + "a long secret".replace(" ", "-") + "\r" + "a-long-secret\r").sees("Welcome, Bo")
        far.send("p").sees("Invite them")
        join(ann, far.send("\r").sees("Code ([A-Z]{6})")[1])
        ann.locator(".play").wait_for()
        far.sees("Your turn")
        cli("reset-password", "Ann")
        far.sees("Ann is away")
        cli("ban", "Bo")
        far.sees("banned")
    ann.close()
    ann.faults.clear()


def test_two_callers_find_each_other_talk_and_finish_a_game_over_several_calls(tmp_path, rig, home):
    def call(alias, *lines):
        (tmp_path / "door32.sys").write_text(f"0\n0\n0\nHost\n{len(alias)}\n{alias}\n{alias}\n1\n50\n0\n1\n")
        command = [DOORPRIZE[0], "-m", "tests.support.rigged", "door", tmp_path]
        return " ".join(
            subprocess.check_output(command, input="\r".join([*lines, ""]).encode()).decode("cp437").split()
        )

    call("Bo", "greed", "quit")
    assert "1: Bo. Here today." in call("Ann", "people", "1", "challenge", "")
    assert "waiting: Waiting for you" in (said := call("Bo", "waiting", "1", ""))
    assert "Ann challenges you" in said
    rig(*["111111"] * 3, BUST, *["111111"] * 2, BUST)
    turn = ["waiting", "1", ""]
    assert "Your move, 3 days left" in call(
        "Ann", *turn, "all throw", "all throw", "all bank", "say Beat THAT"
    )
    said = call("Bo", *turn)
    assert all(words in said for words in ("1 new message", "Ann banks 6,000", "Ann said: Beat THAT"))
    call("Ann", *turn, "all throw", "all bank")
    assert "Ann wins, 10,000 to 0" in call("Bo", *turn)
    said = call("Ann", "waiting", "back", "news", "back", "people")
    assert all(
        words in said
        for words in ("You won with 10,000", "Ann beat Bo at Greed.", "You won 1 and they won 0")
    )
    assert b"Ann beat Bo at Greed." in (home / "bulletins/news.asc").read_bytes()
    assert stored("SELECT won FROM results WHERE ranked ORDER BY won") == [(0,), (1,)]


def test_on_the_page_a_message_stays_text_moves_no_button_and_takes_no_key_from_the_dice(open_page, rig):
    rig("112346")
    ann, bo = (open_page(at_home=False, reduced_motion="reduce") for _ in range(2))
    join(bo, invite(ann, pace="3 days"))
    ann.get_by_role("button", name="Throw 6").tap()
    ann.locator(".offers button").first.wait_for()
    before = ann.locator(".felt").bounding_box(), ann.locator(".actions").bounding_box()

    words = "<img src=x> " + "1 5 r " * 20
    bo.locator(".chat").wait_for()
    bo.keyboard.press("/")
    bo.keyboard.type(words)
    audit(bo)
    bo.keyboard.press("Enter")
    expect(bo.get_by_label("Your message")).to_have_value("")
    expect(bo.get_by_label("Your message")).to_be_focused()
    expect(ann.locator(".chat")).to_contain_text(f"Guest 1: {words.strip()}")
    assert (ann.locator(".felt").bounding_box(), ann.locator(".actions").bounding_box()) == before
    assert stored_moves() == ["throw 112346"]
    ann.keyboard.press("ArrowLeft")
    expect(ann.get_by_role("button", name="Throw 5")).to_be_enabled()
