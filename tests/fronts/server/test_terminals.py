"""The server, through the real OpenSSH and telnet clients."""

import re
import shlex
import socket
import subprocess

import pytest

from doorprize.fronts.server.telnet import NEGOTIATION_SECONDS
from tests.support.games import stored, stored_moves
from tests.support.process import DOORPRIZE, Far, installed, on_pipes, on_pty, play_boxes, resize, until
from tests.support.screen import DOWN, ENTER
from tests.support.server import Client, RiggedServer

WILL_NAME_TERMINAL = b"\xff\xfb\x18"
NAME_YOUR_TERMINAL = b"\xff\xfa\x18\x01\xff\xf0"
SYNCTERM = b"\xff\xfa\x18\x00syncterm\xff\xf0"


@pytest.fixture
def server(home):
    with RiggedServer(home) as running:
        yield running


def raw_telnet(server, charset="utf-8"):
    line = socket.create_connection(("127.0.0.1", server.telnet_port)).detach()
    return Far(None, line, line, charset)


def click(far, words):
    x, y = far.glass.find(words)
    return far.send(f"\x1b[<0;{x + 1};{y + 1}M")


def test_an_ssh_guest_plays_with_no_password(server):
    with server.ssh() as far:
        far.sees("Welcome, Guest")
        assert stored("SELECT * FROM players") == []
        resize(far.reading, 60, 20)
        far.sees("too small")
        resize(far.reading, 80, 24)
        far.sees("Welcome")
        play_boxes(far.send("c"))
        assert far.send("qq").ended() == 0


def test_ssh_offers_no_command_file_transfer_or_forwarding(server):
    ssh = server.ssh_command
    attempts = [
        [*ssh(), "id"],
        [*ssh("guest", "-s"), "sftp"],
        ssh("guest", "-W", f"127.0.0.1:{server.web}"),
        ssh("guest", "-N", "-o", "ExitOnForwardFailure=yes", "-R", f"127.0.0.1:0:127.0.0.1:{server.web}"),
    ]
    for command in attempts:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)
        assert (done.returncode, done.stdout, "fail" in done.stderr) == (255, "", True)


def test_begin_on_the_page_and_finish_over_ssh_where_a_tied_key_is_then_enough(server, tmp_path, cli):
    page, key = Client(server), tmp_path / "key"
    subprocess.run([installed("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    value = page.press(page.start("concentration"), "open K")["view"]["says"]
    page.register("Ann", "a long secret")
    by_key_alone = ("-i", key, "-o", "BatchMode=yes")
    with server.ssh("ann", *by_key_alone) as far:
        assert far.ended() == 255
    with server.ssh("ann", "-i", key) as far:
        far.sees("[Pp]assword:")
        far.send("a long secret\r").sees("Welcome, Ann")
        far.send("au").sees("You have 1 key")
    with server.ssh("ANN", *by_key_alone) as far:
        far.sees(r"Resume Concentration \(ranked\)")
        far.send("c").sees(value)
        cli("ban", "ann")
        until(lambda: "banned" in far.pump(0.3) or not far.send("\x0c"))
    assert "a long secret" not in server.log.read_text()


def test_telnet_warns_about_passwords_and_shares_accounts_with_the_page(server):
    with server.telnet() as far:
        far.sees("█.*Welcome, Guest")
        play_boxes(far.send("c"))
        far.send("qan").sees("SIGN UP.*not encrypted")
        far.send("Zoë\x04\ra long secret\ra long sceret\r").sees("The two passwords are not the same")
        far.send("a long secret\r" * 2).sees("Welcome, Zoë")
        far.send("ap").sees("Present password")
        far.send("a slip\x15a long secret\r" + "a new secret\r" * 2).sees("Your password is changed")
        assert b"secret" not in far.received.rpartition(b"Welcome, Guest")[2]
    page = Client(server)
    page.sign_in("ZOË", "a new secret")
    assert page.show("/history")["items"][0]["detail"] == "scored 930"


def test_a_bbs_terminal_gets_cp437_and_may_switch(server):
    with server.telnet("cp437", TERM="ansi") as far:
        far.sees("█.*Garbled")
        assert b"\x1b[?" not in far.received
        far.send("u")
        until(lambda: far.pump() and "█".encode() in far.received)


def test_a_client_that_negotiates_nothing_gets_a_screen(server):
    with raw_telnet(server) as far:
        far.sees("Welcome")
        far.send("s").sees("HALL OF FAME")
        far.send("\x1b").sees("Welcome")


def test_a_distant_bbs_terminal_that_has_agreed_to_name_itself_is_waited_for(server):
    with raw_telnet(server, "cp437") as far:
        far.send(WILL_NAME_TERMINAL)
        until(lambda: (far.pump(), NAME_YOUR_TERMINAL in far.received)[1])
        far.pump(NEGOTIATION_SECONDS + 0.1)  # Its answer takes longer than a silent client would be given.
        far.send(SYNCTERM).sees("█.*Garbled")
        assert "█".encode() not in far.received


def test_a_bbs_terminal_that_answers_only_after_the_first_screen_ends_up_with_cp437(server):
    with raw_telnet(server, "cp437") as far:
        far.sees("Garbled")
        assert "█".encode() in far.received
        far.send(WILL_NAME_TERMINAL)
        until(lambda: far.pump() and NAME_YOUR_TERMINAL in far.received)
        far.send(SYNCTERM).sees("█.*Garbled")


@pytest.mark.parametrize("why", ["by choice", "dumb", "small", "no pty", "lines only"])
def test_typed_lines_over_ssh_and_telnet(home, rig, why):
    rig("124445", "223346")
    with RiggedServer(home) as server:
        callers = {
            "by choice": server.telnet,
            "dumb": lambda: on_pty(server.ssh_command(), TERM="dumb"),
            "small": lambda: on_pty(server.ssh_command(), size=(60, 20)),
            "no pty": lambda: on_pipes(server.ssh_command("guest", "-T")),
            "lines only": lambda: raw_telnet(server),
        }
        with callers[why]() as far:
            far.sees("Welcome")
            far.send({"by choice": "t", "lines only": "\r\n", "small": "\r"}.get(why, "")).sees("menu>")
            far.send("greed\r\n\r\ne\r\n").sees("Keeping 1 4 4 4 5 for 550")
            assert stored_moves() == ["throw 124445"]
            far.send("bank\r\n").sees("You bank 550")


def test_ssh_against_telnet_with_a_rematch_and_a_forfeit(home):
    with RiggedServer(home, grace_seconds=1.5) as server, server.ssh() as host, server.telnet() as guest:
        host.sees("Welcome")
        code = host.send("p" + ENTER).sees(r"Code ([A-Z]{6})")[1]
        guest.sees("Welcome")
        guest.send("p").sees("I have a code")
        click(guest, "I have a code").sees("JOIN A GAME")
        guest.send(f"{code.lower()}\r").sees("invites you")
        click(guest, "Join the game").sees("Guest 1's turn")
        host.sees("Your turn")
        host.send("m").sees("no hints")
        host.send(DOWN)
        guest.sees(r"Guest 1 throws \d")
        until(lambda: "Give up?" in host.send("g").pump(0.2), lambda: host.glass.text)
        host.send("y")
        for far in (host, guest):
            far.sees("wins? the game.*rematch")
            far.send(ENTER)
        guest.sees(r"Guest 2\*.*Your turn")
        host.sees("Guest 2's turn")
        host.process.kill()
        guest.sees("is away, and forfeits")
        guest.sees("CALLED OFF")
        guest.send("c").sees("Checked")


@pytest.mark.parametrize("terminal", ["xterm", "dumb"])
def test_home_shows_a_challenge_from_the_page_with_no_key_pressed(server, terminal):
    Client(server).register("Ann", "a long secret")
    challenger = Client(server)
    challenger.register("Bo")
    with on_pty(server.ssh_command("ann"), TERM=terminal) as far:
        far.sees("[Pp]assword:")
        far.send("a long secret\r").sees("Welcome, Ann")
        challenger.submit("/invite", player2="named", name2="Ann", days="3")
        far.sees("Bo challenges you")


def test_sigterm_stops_cleanly_and_games_and_the_host_key_survive(server, home):
    page = Client(server)
    game = page.step(page.start())
    key = home / "ssh_host_ed25519_key"
    before = key.read_bytes()
    with server.ssh() as far:
        far.sees("Welcome")
        assert server.stop() == 0
        far.sees("server is stopping")
    server.start()
    assert page.frame(game["id"])["view"] == game["view"]
    assert (key.read_bytes(), key.stat().st_mode & 0o077) == (before, 0)


@pytest.mark.thorough
def test_a_second_server_a_port_in_use_and_a_wrong_host_are_named(server, tmp_path, monkeypatch):
    def refusal(*options):
        done = subprocess.run([*DOORPRIZE, "serve", *options], capture_output=True, text=True, timeout=30)
        assert done.returncode == 2
        return done.stderr

    assert refusal().startswith("Another server is using")
    monkeypatch.setenv("DOORPRIZE_HOME", str(tmp_path / "other"))
    assert refusal("--web", str(server.web)).startswith(f"Port {server.web} is in use")
    assert "is no host name or address" in refusal("--host", "not a host")


def test_connections_are_capped_and_idle_ones_closed(home):
    with (
        RiggedServer(home, connections_per_address=1, idle_minutes=0.03) as server,
        raw_telnet(server) as first,
    ):
        first.sees("Welcome")
        with raw_telnet(server) as second:
            second.sees("too many connections")
        first.sees("No key was pressed")
        until(lambda: Client(server).raw("/health")[0] == 200)


@pytest.mark.parametrize("name", ["Ke$ha", "O'Brien (Sr)"])
def test_the_name_that_the_page_suggests_gets_through_a_shell_and_openssh(server, name):
    page = Client(server)
    page.register(name, "a long secret")
    words = page("dialog", {"address": "/account", "host": "example.org"})["words"]
    suggested = re.search(" -l (.*) example.org", words)[1]
    with on_pty(["sh", "-c", shlex.join(server.ssh_command("NAME")).replace("NAME", suggested)]) as far:
        far.sees("[Pp]assword:")
        far.send("a long secret\r").sees(re.escape(f"Welcome, {name}"))


def test_over_ssh_a_new_name_arrives_and_a_ban_is_explained(server, cli):
    Client(server).register("Ann")
    with server.ssh("Ann") as far:
        far.sees("assword")
        far.send("a long secret\r").sees("Welcome, Ann")
        cli("rename-player", "Ann", "Anna")
        far.sees("Welcome, Anna")
    cli("ban", "Anna")
    with server.ssh("Anna") as far:
        far.sees("assword")
        far.send("a long secret\r").sees("banned")
