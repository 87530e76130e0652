import gzip
import os
import re
import signal
import socket

import pytest

from doorprize.config.settings import ServerSettings
from doorprize.fronts.server.gate import Gate
from doorprize.fronts.server.web.listener import PAGE, TYPES
from tests.support.fronts import games_on_home, invitation_code, joined_game
from tests.support.games import latest_answer, stored, stored_moves
from tests.support.server import Client, RiggedServer

PLAY_GREED = {"address": "/", "action": "greed"}


@pytest.fixture
def page(site):
    return Client(site)


def test_headers_cookies_and_a_guest_who_never_plays(page):
    status, headers, _ = page.raw("/game/1")
    assert status == 200
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert re.search("HttpOnly.*SameSite=Lax", page.raw("/api/me")[1]["Set-Cookie"])
    page.show("/scores/statistics")
    assert stored("SELECT id FROM players UNION ALL SELECT player FROM credentials") == []


def test_all_that_a_server_sends_a_new_visitor_is_under_100_kb_compressed():
    """That is every style and picture, and each script that is not left to be fetched when it is wanted."""
    sent = {path for path in PAGE.rglob("*") if path.suffix in TYPES and path.suffix != ".js"}
    scripts = [PAGE / "sw.js", PAGE / "js/main.js", PAGE / "js/routes.js"]
    while scripts:
        script = scripts.pop().resolve()
        if script not in sent:
            sent.add(script)
            scripts += [script.parent / name for name in re.findall(r'from ?"(\.[^"]+)"', script.read_text())]
    assert PAGE / "js/play/talk.js" in sent
    assert sum(len(gzip.compress(path.read_bytes())) for path in sent) < 100_000


def test_nothing_unseen_is_sent(page):
    game = page.start("concentration")
    number, pairs = latest_answer()
    traffic = [game]
    for letter in pairs[0] + pairs[1][0] + pairs[2][0] + pairs[3][0]:
        traffic.append(game := page.press(game, f"open {letter}"))
    traffic += [page(f"games/1/{path}") for path in ("frame?seen=0", "frame?seen=4", "check")]
    traffic.append(page.press(game, "hint", "yes"))
    assert traffic[-1]["view"]["fits"]
    traffic += [page(f"games/1/{path}", status=400) for path in ("review", "record")]
    assert not re.search(
        rf"\b{number}\b|{stored('SELECT lower(hex(secret)) FROM secrets')[0][0]}", str(traffic)
    )
    boxes = [
        box
        for sent in traffic
        if "view" in sent
        for view in (sent["view"], *(beat["view"] for beat in sent["beats"]))
        for box in view["boxes"]
    ]
    assert {box["letter"] for box in boxes if box["part"]} == set(pairs[0])
    assert {box["letter"] for box in boxes if box["value"]} == {
        *pairs[0],
        pairs[1][0],
        pairs[2][0],
        pairs[3][0],
    }
    assert not re.search("is 1[05]0", str(traffic[-6:]))


def test_a_double_tap_or_a_second_tab_plays_nothing_twice(page):
    game = page.start()
    first, second = page.press(game, "throw"), page.press(game, "throw")
    assert "not played" in second.pop("alert")
    assert second == first
    assert len(stored_moves()) == first["view"]["number"]


def test_a_whole_game_its_review_and_its_record(page):
    game = page.start(player2="perfect", rules="farkle")
    while not game["view"]["over"]:
        game = page.step(game)
    review = page("games/1/review")
    assert len(review["chances"]) == len(review["views"]) == len(stored_moves()) + 1
    secret = page("games/1/record")["secret"]
    assert [(secret,)] == stored("SELECT lower(hex(secret)) FROM secrets")
    assert secret in str(page("games/1/check"))


def test_there_is_no_way_into_another_players_game(site, page):
    page.start()
    stranger = Client(site)
    stranger.start()
    for path in ("frame", "help", "review", "record", "check"):
        stranger(f"games/1/{path}", status=404)
    for intents in (["hint"], ["again"], ["resign", "yes"]):
        stranger("games/1/press", {"seen": 0, "intents": intents}, status=404)
    stranger("games/1/share", {}, status=404)
    stranger("changes?id=1", status=404)
    assert stored_moves() == []


def test_a_guest_takes_a_name_and_keeps_their_games_and_invitations(site, page):
    page.start()
    code, old_cookie = invitation_code(page), next(iter(page.cookies)).value
    page.register()
    assert page.show("/")["name"] == "Ann"
    assert stored("SELECT password FROM players")[0][0].startswith("$argon2id$")
    Client(site)("games/1/frame", status=404, Cookie=f"doorprize={old_cookie}")
    live = joined_game(Client(site), code)

    elsewhere = Client(site)
    assert "taken" in elsewhere.register(" ANN", status=400)["error"]
    elsewhere.sign_in()
    assert games_on_home(elsewhere) == [live, 1]
    elsewhere.submit("/account", "out")
    assert games_on_home(elsewhere) == []


def test_sign_in_attempts_are_limited_whatever_address_is_claimed(page):
    def attempt(number):
        values = {"name": f"n{number}", "password": "a long secret"}
        message = {"address": "/account/sign-in", "action": "sign-in", "values": values}
        return page.raw("/api/dialog", message, X_Forwarded_For=f"192.0.2.{number}")[0]

    attempts = [attempt(number) for number in range(24)]
    assert (attempts[:20], attempts[-1]) == ([400] * 20, 429)


def test_a_reset_signs_out_and_a_ban_keeps_out(page, cli):
    page.register()
    password = cli("reset-password", "ann")[1].strip()
    assert page.show("/")["name"] == "Guest"
    page.sign_in(status=400)
    page.sign_in(password=password)
    cli("ban", "ann")
    assert "banned" in page("dialog", PLAY_GREED, status=400)["error"]


def test_guests_get_yesterdays_board(page):
    guests = page.start("daily")
    page.register()
    assert guests["title"] < page.start("daily")["title"]
    assert "yesterday's board" in guests["standing"]


def test_what_the_guard_turns_away(page):
    page("dialog", PLAY_GREED, status=403, Origin="https://elsewhere.example")
    page("changes", status=403, Origin="https://elsewhere.example")
    page("dialog", PLAY_GREED, status=403, Host="elsewhere.example")
    page("dialog", PLAY_GREED, status=403, Content_Type="text/plain")
    page("dialog", PLAY_GREED | {"padding": "x" * 5000}, status=413)
    for body in (
        b"[",
        b"[]",
        b"\xff",
        b"[" * 4000,
        {"address": 7},
        {"address": "/rules/open", "action": "open", "values": {"source": "/etc/passwd"}},
        {"address": "/greed", "action": "play", "values": {"rules": {}}},
    ):
        page("dialog", body, status=400)
    assert "not on offer" in page.submit("/greed", rules="/etc/passwd")["problem"]
    assert stored("SELECT * FROM games") == []


UNFINISHED_REQUESTS = {
    "opening its socket": "GET /api/changes HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
    "sending a form": "POST /api/dialog HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    "Content-Length: 100\r\n\r\n{",
}


@pytest.mark.parametrize("doing", UNFINISHED_REQUESTS)
def test_a_browser_that_leaves_before_its_answer_is_no_error(site, page, doing):
    os.kill(site.process.pid, signal.SIGSTOP)  # as if it were too busy to answer in time
    with socket.create_connection(("127.0.0.1", site.web)) as line:
        line.sendall(UNFINISHED_REQUESTS[doing].encode())
    os.kill(site.process.pid, signal.SIGCONT)
    page("me")
    site.stop()
    assert "ERROR" not in site.log.read_text()


def test_behind_a_named_proxy_each_client_has_its_own_rate(home):
    settings = {"proxies": ["127.0.0.1"], "public_url": "https://games.example.org", "requests_per_minute": 3}
    with RiggedServer(home, terminals=False, **settings) as server:
        page = Client(server, Host="games.example.org", Origin="https://games.example.org")
        assert [page.raw("/health", X_Forwarded_For="192.0.2.1")[0] for _ in range(4)] == [200, 200, 200, 429]
        assert "Secure" in page.raw("/api/me", X_Forwarded_For="192.0.2.2")[1]["Set-Cookie"]
        plain = Client(server, Referer=f"{server.url}/", X_Forwarded_For="192.0.2.3")
        assert plain.frame(plain("dialog", PLAY_GREED)["address"].removeprefix("/game/"))["view"]["mine"]


def test_addresses_as_people_type_them(page):
    assert [page.raw(path)[0] for path in ("/scores/", "/join/BCDFGH/", "/nowhere")] == [200, 200, 404]
    assert page.raw("/nowhere")[2] == page.raw("/")[2]
    assert [page.raw("/", Host=host)[0] for host in ("den.lan:8080", "den", "den.home.arpa.")] == [200] * 3
    assert page.raw("/", Host="elsewhere.example")[2].startswith(b"This server does not go by that name")


def test_thirty_phones_behind_one_router_fit_by_default():
    gate, files = Gate(ServerSettings()), sum(path.suffix in TYPES for path in PAGE.rglob("*"))
    assert all(gate.admit("192.0.2.1") for _ in range(30 * 7))
    assert all(gate.allows_request("192.0.2.1") for _ in range(30 * (files + 60)))
