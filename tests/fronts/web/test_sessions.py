"""Signing in and out while other requests, tabs and terminals carry on."""

import http.client
import json
import re

import pytest
from playwright.sync_api import expect

from tests.fronts.web.test_page import activate, audit
from tests.support.fronts import PagesClient, games_on_home, invitation_code, joined_game
from tests.support.games import stored
from tests.support.page_clock import pass_time
from tests.support.process import until
from tests.support.server import Client, RiggedServer

ANN = {"name": "Ann", "password": "a long secret"}
NEW_PASSWORD = {"old": ANN["password"], "password": "a longer secret"}


def answer_late(page):
    """Ask who the player is now. Returns what lets the browser have the answer, with the cookie that it sets."""
    before = list(page.cookies)
    page("me")
    set_by_the_answer = list(page.cookies)
    page.cookies.clear()
    for cookie in before:
        page.cookies.set_cookie(cookie)
    return lambda: [page.cookies.set_cookie(cookie) for cookie in set_by_the_answer]


@pytest.mark.parametrize(
    ("address", "action", "fields", "name"),
    [
        ("/account/name", "register", ANN, "Ann"),
        ("/account/sign-in", "sign-in", ANN, "Ann"),
        ("/account/password", "change", NEW_PASSWORD, "Ann"),
        ("/account", "out", {}, "Guest"),
    ],
)
def test_a_late_answer_does_not_undo_a_change_of_cookie(site, address, action, fields, name):
    page = Client(site)
    if action == "sign-in":
        Client(site).register()
    elif action != "register":
        page.register()
    page.start()
    arrive = answer_late(page)
    page.submit(address, action, **fields)
    arrive()
    assert (page.show("/")["name"], games_on_home(page)) == (name, [] if action == "out" else [1])


def test_of_two_first_requests_the_late_one_does_not_lose_the_guest_their_game(site):
    page = Client(site)
    page("me")
    first = list(page.cookies)
    page.cookies.clear()
    arrive = answer_late(page)
    page.cookies.set_cookie(first[0])
    page.start()
    arrive()
    assert games_on_home(page) == [1]


def test_a_browser_signed_out_in_mid_game_is_told_is_missed_and_can_sign_in(open_page, site):
    ann, bo, anns_laptop = open_page(), Client(site), Client(site)
    PagesClient(ann).register()
    game = joined_game(bo, invitation_code(PagesClient(ann)))
    with ann.expect_websocket(lambda socket: f"id={game}" in socket.url) as socket:
        ann.goto(f"/game/{game}")
    bo(f"games/{game}/frame")

    anns_laptop.sign_in()
    anns_laptop.submit("/account/password", "change", **NEW_PASSWORD)
    expect(ann.get_by_text("You have been signed out")).to_be_visible()
    until(lambda: "Ann is away, and forfeits in" in bo(f"games/{game}/frame")["presence"])
    sockets = []
    ann.on("websocket", lambda another: sockets.append(another.url))
    pass_time(ann, 10_000)
    assert socket.value.is_closed()
    assert not [url for url in sockets if "id=" in url]
    ann.reload()
    expect(ann.get_by_role("heading", name="Signed out")).to_be_visible()
    audit(ann)

    ann.get_by_role("link", name="Sign in").click()
    ann.get_by_label("Name").fill("Ann")
    ann.get_by_label("Password").fill(NEW_PASSWORD["password"])
    activate(ann, "Sign in", True)
    expect(ann).to_have_url(re.compile(f"/game/{game}$"))
    expect(ann.get_by_role("button", name="Throw")).to_be_visible()
    ann.faults[:] = [fault for fault in ann.faults if not re.search("401|Authentication", str(fault))]


def test_signing_out_in_one_tab_is_explained_in_another(site):
    page = Client(site)
    page.register()
    game = page.start()["id"]
    page.submit("/account", "out")
    assert page.show("/")["name"] == "Guest"
    assert "You have been signed out" in page(f"games/{game}/frame", status=401)["error"]
    assert "private" in page(f"games/{game + 1}/frame", status=404)["error"]


@pytest.mark.terminals
def test_a_terminal_signed_out_in_mid_game_is_asked_to_sign_in(site):
    page = Client(site)
    page.register()
    with site.telnet() as far:
        far.sees("Quit")
        far.send("a").sees("Sign up")
        far.send("s").sees("Password")
        far.send(f"Ann\r{ANN['password']}\r").sees("Welcome, Ann")
        far.send("c").sees("Enter go on")
        far.send("\r").sees("Choose a box")
        page.submit("/account/password", "change", **NEW_PASSWORD)
        far.sees("You have been signed out")
        far.send(f"Ann\r{NEW_PASSWORD['password']}\r").sees("Welcome, Ann.*Resume Concentration")


def test_a_password_form_says_when_it_is_not_encrypted(open_page):
    page = open_page()
    page.goto("/account/name")
    expect(page.get_by_label("Password")).to_be_visible()
    expect(page.get_by_text("not encrypted")).to_have_count(0)
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    page.reload()
    expect(page.get_by_text("others could read your password")).to_be_visible()


@pytest.mark.parametrize(
    ("settings", "status"),
    [
        ({}, 200),
        ({"proxies": ["127.0.0.1"]}, 403),
        ({"public_url": "https://games.example.org"}, 403),
        ({"proxies": ["127.0.0.2"]}, 200),
        ({"proxies": ["127.0.0.1"], "direct_visits": True}, 200),
    ],
)
def test_behind_a_proxy_nobody_else_reaches_the_pages_port(home, settings, status):
    register = {"address": "/account/name", "action": "register", "values": ANN}
    with RiggedServer(home, terminals=False, **settings) as server:

        def from_elsewhere(method, path, body=None):
            connection = http.client.HTTPConnection("127.0.0.1", server.web, source_address=("127.0.0.2", 0))
            connection.request(method, path, body, {"Content-Type": "application/json"})
            return connection.getresponse().status

        assert (
            from_elsewhere("GET", "/account")
            == from_elsewhere("POST", "/api/dialog", json.dumps(register))
            == status
        )
        assert (from_elsewhere("GET", "/health"), Client(server).raw("/")[0]) == (200, 200)


def test_computers_left_to_themselves_finish_across_a_kill(site):
    page = Client(site)
    computers = {f"player{number}": "classic" for number in range(2, 9)}
    game = page.start(rules="base=greed&target=20000", **computers)["id"]
    assert not page.press(game, "resign", "yes")["view"]["over"]
    site.stop(kill=True)
    site.start()
    until(lambda: page(f"games/{game}/frame")["view"]["over"])
    assert stored("SELECT won FROM results") == [(0,)]
