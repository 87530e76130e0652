"""Games between people, over real clients."""

import re
import subprocess
import time

import pytest
from playwright.sync_api import expect

from tests.fronts.web.test_page import activate, audit, greed_move
from tests.support.games import stored, stored_moves
from tests.support.process import DOORPRIZE, greed_key, until
from tests.support.proxy import Proxy

BUST = "223346"
NETWORK = re.compile("ERR_|WebSocket")


pytestmark = pytest.mark.terminals


def forgive_the_network(page):
    page.faults[:] = [fault for fault in page.faults if not NETWORK.search(str(fault))]


def invite(host, **choices):
    host.goto("/invite")
    host.get_by_label("Your name").fill("Ann")
    for label, value in choices.items():
        host.get_by_label(label, exact=False).first.select_option(value)
    activate(host, "Make an invitation", True)
    return host.locator(".code").inner_text()


def join(page, code, base=""):
    page.goto(f"{base}/join/{code}")
    activate(page, "Join the game", True)


def test_two_browsers_ssh_and_a_computer_play_to_the_end_across_a_restart(open_page, site, rig):
    ann, bo = (open_page(reduced_motion="reduce") for _ in range(2))
    code = invite(ann, Others="2", Computers="1")
    expect(ann.locator(".qr svg")).to_be_visible()
    expect(ann.get_by_text("opens only on this machine")).to_be_visible()
    audit(ann)
    join(bo, code)
    expect(bo.get_by_text("In: Ann, Guest 1, Classic. Waiting for 1 more player.")).to_be_visible()
    # Rich throws keep it short. Each player throws on once, and then banks.
    rig(*["111555", "111234", "111666", "111234", "111444", "111234", BUST] * 4)

    def play(far, done):
        deadline = time.monotonic() + 200
        while not done([greed_move(page, True) for page in (ann, bo)], key := greed_key(far.pump(0.02))):
            assert time.monotonic() < deadline, far.glass.text
            far.send(key or "")

    with site.ssh() as far:
        far.sees("Welcome")
        way_back = far.send(f"pj{code}\r").sees("with the code ([A-Z]{8})")[1]
        play(far, lambda moves, key: stored_moves().count("bank") >= 3)
        site.stop(kill=True)
    expect(bo.get_by_text("Reconnecting")).to_be_visible()
    site.start()
    with site.ssh() as far:
        far.sees("Welcome")
        far.send(f"ac{way_back}\r").sees("Resume Live Greed v Ann, Guest 1 and Classic")
        play(far.send("g"), lambda moves, key: (moves, key) == (["over"] * 2, None))
        far.send("v").sees("Place Player Score")
    assert stored("SELECT count(*), sum(ranked), sum(won) FROM results") == [(3, 3, 1)]
    assert not [move for move in stored_moves() if move.startswith("resign")]
    audit(ann)
    forgive_the_network(ann)


@pytest.mark.parametrize("site", [{"grace_seconds": 8}], indirect=True, ids=["soon"])
def test_a_phone_whose_socket_dies_in_silence_sees_the_moves_and_does_not_forfeit(open_page, site, rig):
    rig(BUST)
    ann, bo = (open_page(reduced_motion="reduce") for _ in range(2))
    with Proxy(site.web) as proxy:
        join(bo, invite(ann), proxy.url)
        until(lambda: bo.wait_for_timeout(20) or proxy.websockets)
        proxy.silence(proxy.websockets)
        ann.get_by_role("button", name="Throw 6").tap()
        expect(bo.get_by_role("button", name="Throw 6")).to_be_visible()
        until(lambda: bo.wait_for_timeout(20) or len(proxy.websockets) > 1)

        proxy.silence()
        expect(bo.get_by_text("Reconnecting")).to_be_visible()
        expect(bo.get_by_text("Reconnecting")).to_be_hidden()
        assert stored_moves() == [f"throw {BUST}"]
        bo.close()
    ann.faults.clear()


def test_an_invitation_outlasts_leaving_its_page_and_home_says_whose_move_it_is(open_page):
    ann, bo, cy = (open_page() for _ in range(3))
    code = invite(ann, Pace="3")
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
    bo.request.post("/api/games/1/moves", data={"seen": len(stored_moves()), "do": "resign"})
    activate(cy, "Review", True)
    expect(cy.locator("main")).to_contain_text("Given away")
    cy.faults[:] = [fault for fault in cy.faults if "status of 4" not in str(fault)]


def test_a_banned_player_is_put_out_at_once_on_each_front(open_page, site, cli):
    ann = open_page()
    ann.request.post("/api/register", data={"name": "Ann", "password": "a long secret"})
    with site.ssh() as far:
        far.sees("Welcome")
        far.send("anBo\r" + "a long secret".replace(" ", "-") + "\r" + "a-long-secret\r").sees("Welcome, Bo")
        join(ann, far.send("pi").sees("Code ([A-Z]{6})")[1])
        ann.locator(".play").wait_for()
        far.sees("Your turn")
        cli("reset-password", "Ann")
        far.sees("Ann is away")
        cli("ban", "Bo")
        far.sees("banned")
    ann.close()
    ann.faults.clear()


def test_two_callers_finish_a_game_over_several_calls(tmp_path, rig):
    def call(alias, *lines):
        (tmp_path / "door32.sys").write_text(f"0\n0\n0\nHost\n{len(alias)}\n{alias}\n{alias}\n1\n50\n0\n1\n")
        command = [DOORPRIZE[0], "-m", "tests.support.rigged", "door", tmp_path]
        return " ".join(
            subprocess.check_output(command, input="\r".join([*lines, ""]).encode()).decode("cp437").split()
        )

    call("Bo", "greed", "quit")
    assert "Lately here: Bo" in call("Ann", "people", "challenge", "bo", "", "", "")
    assert "1 game is waiting for you" in (said := call("Bo", "people", "1", "yes"))
    assert "Ann challenges you" in said
    rig(*["111111"] * 3, BUST, *["111111"] * 2, BUST)
    turn = ["people", "1", ""]
    assert "Your move, 3 days left" in call("Ann", *turn, "all throw", "all throw", "all bank")
    assert "Ann banks 6,000" in call("Bo", *turn)
    call("Ann", *turn, "all throw", "all bank")
    assert "Ann wins, 10,000 to 0" in call("Bo", *turn)
    assert "You won with 10,000" in call("Ann", "people")
    assert stored("SELECT won FROM results WHERE ranked ORDER BY won") == [(0,), (1,)]
