"""Whole calls, through each kind of line."""

import os
import re
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from doorprize.config import folders
from doorprize.config.rulebook import load_rules, solution
from doorprize.config.settings import DoorSettings, Settings
from doorprize.fronts.door import dropfile
from doorprize.fronts.door.call import Call
from doorprize.fronts.door.sockets import TelnetFilter
from doorprize.fronts.door.wiring import Options, wire
from doorprize.fronts.line import Line
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import starting
from tests.support.games import finish, latest_answer, sit, solve_boxes, stored, stored_moves
from tests.support.process import RIGGED, Far, on_pipes, on_pty, pass_the_chart, play_boxes, play_greed
from tests.support.screen import DOWN, ENTER, ESCAPE, Glass

DOOR = [*RIGGED, "door"]
LINES = ["pipes", "pty", "socket", "telnet-socket", "port"]
SAFE = re.compile(rb"\x1b\[(\d+;\d+H|\d+C|2J|(0|1|7|3[0-7]|4[0-7])(;(1|7|3[0-7]|4[0-7]))*m)|\r+\n")
SHORT_GAME = "target=1000"
TELNET_NOISE = b"\xff\xfd\x03\xff\xfa\x18\x00qq\xff\xffq\xff\xf0\xff\xf1"


def call(line, drop, *options, **caller):
    if line in ("pipes", "pty"):
        return (on_pipes if line == "pipes" else on_pty)([*DOOR, drop(**caller), *options], "cp437")
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        if line == "port":
            process = subprocess.Popen(
                [*DOOR, drop(**caller), "--port", str(listener.getsockname()[1]), *options], **quiet
            )
        else:
            with socket.create_connection(listener.getsockname()) as theirs:
                command = [*DOOR, drop(handle=theirs.fileno(), **caller), f"--{line}", *options]
                process = subprocess.Popen(command, pass_fds=[theirs.fileno()], **quiet)
        ours = listener.accept()[0].detach()
    return Far(process, ours, ours, "cp437")


def assert_safe(far):
    assert far.glass.rightmost <= 79
    assert not re.search(rb"[\x00-\x1f\x7f\xff]", SAFE.sub(b"", far.received))


@pytest.mark.parametrize("line", LINES)
@pytest.mark.thorough(except_for=["pty", "telnet-socket"])
def test_a_whole_game_through_each_line(line, drop, home):
    with call(line, drop) as far:
        far.sees("42 min left .* Welcome, Dice Queen")
        far.send((TELNET_NOISE if line == "telnet-socket" else b"") + b"s").sees("HALL OF FAME")
        far.send(ESCAPE).sees("Welcome")
        far.send("c")
        play_boxes(far, "\r\0" if line == "port" else "\r\n")
        assert far.send("qq").ended() == 0
        assert_safe(far)
    assert re.search(rb"1 Dice Queen +930", (home / "bulletins/scores.asc").read_bytes())


@pytest.mark.thorough
def test_a_door_works_out_the_odds_of_new_rules_when_a_hint_needs_them(drop, hall):
    sit(Visit.caller(hall, "Dice Queen"), rules="target=1150", seed=1)
    with call("pipes", drop, "--game", "greed", "--plain") as far:
        far.sees("Press Enter to throw")
        far.send("\r").sees("On the table")
        far.send("hint\r").sees("One moment")
        far.sees("Chance to win")


@pytest.mark.thorough
def test_a_whole_game_of_greed_on_a_cooked_pty(drop, hall):
    solution(load_rules(SHORT_GAME))  # Without the odds there would be no review.
    sit(Visit.caller(hall, "Dice Queen"), rules=SHORT_GAME)
    with call("pty", drop, "--game", "greed") as far:
        play_greed(far)
        far.sees("dice were")
        far.send("v").sees("Given away")
        assert far.send("qq").ended() == 0
        assert_safe(far)


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        *((line, None) for line in LINES),
        *(("pty", s) for s in (signal.SIGHUP, signal.SIGTERM, signal.SIGKILL)),
    ],
)
@pytest.mark.thorough(except_for=["pty-", "port"])
def test_every_hang_up_ends_the_door_and_the_next_call_resumes(line, ending, drop, home):
    with call(line, drop, "--game", "concentration") as far:
        pass_the_chart(far).send("k").sees("K is")
        board = far.glass.text
        if ending:
            far.process.send_signal(ending)
        else:
            far.hang_up()
        assert far.process.wait(30) == (-9 if ending == signal.SIGKILL else 0)
    with call("pipes", drop, "--game", "concentration", alias="DICE QUEEN") as far:
        far.sees("K is")
        assert far.glass.text == board
    assert not (home / "door.log").exists()


def test_a_broken_pipe_is_a_hang_up(drop):
    with call("pipes", drop) as far:
        far.sees("Welcome")
        os.close(far.reading)
        far.reading = None
        assert far.send(DOWN).process.wait(30) == 0


def test_a_caller_without_ansi_types_lines_and_may_switch(drop):
    with call("pty", drop, emulation=0) as far:
        far.sees("menu>")
        far.send("cx\x7f\r\r").sees("boxes>")
        far.send(f"{latest_answer()[0]}\r\nquit\r\n").sees("Score: 950")
        assert b"\x1b" not in far.received
        assert far.glass.rightmost <= 79
        far.send("ansi\r").sees("Text only")


def test_utf8_and_the_mouse_by_option(drop):
    with on_pipes([*DOOR, drop("Renée"), "--utf8", "--mouse"]) as far:
        far.sees("█.*Welcome, Renée")
        assert b"\x1b[?1000h" in far.received


class SilentCaller(Line):
    """A line on which nothing is typed. Each wait for a key passes at once, and moves its clock on."""

    SECONDS_IN_A_WAIT = 5

    def __init__(self):
        self.seconds, self.glass, self.shown = 0, Glass(80, 24), {}
        self._stream = pyte.Stream(self.glass)

    def read(self, timeout):
        self.seconds += self.SECONDS_IN_A_WAIT
        return b""

    def write(self, data):
        if data:
            self._stream.feed(data.decode("cp437"))
            self.shown[self.seconds] = " ".join(self.glass.text.split())

    def first_shown(self, words):
        return next(seconds for seconds, screen in self.shown.items() if words in screen)


@pytest.mark.parametrize(
    ("idle_minutes", "caller", "expected"),
    [
        # WWIV writes seconds where the minutes should be.
        (10, {"host": "WWIV 5", "minutes": 120}, {"1 minute left": 60, "Your time is up": 120}),
        (2, {}, {"Are you there": 90, "No key was pressed": 120}),
    ],
)
def test_time_and_idle_limits(drop, idle_minutes, caller, expected):
    settings, line = Settings(door=DoorSettings(idle_minutes=idle_minutes)), SilentCaller()
    read = dropfile.read(dropfile.find(drop(**caller)), time.time())
    the_call = Call(*wire(read, Options(), settings.door), line, Options(), clock=lambda: line.seconds)
    assert the_call.run(settings)
    assert {words: line.first_shown(words) for words in expected} == expected


def test_a_caller_with_no_time_left_is_told_so(drop):
    with call("pipes", drop, minutes=0) as far:
        far.sees("Your time is up")
        assert far.send(ENTER).ended() == 0


@pytest.mark.parametrize("emulation", [1, 0], ids=["full screen", "typed lines"])
def test_home_shows_a_challenge_from_another_node_with_no_key_pressed(drop, hall, clock, emulation):
    clock.now = time.time()
    with call("pipes", drop, emulation=emulation) as far:
        far.sees("Quit")  # She has played nothing, but to have called is enough.
        Invitations(hall).invite(Visit.caller(hall, "Bo"), others=[Wanted(player="Dice Queen")], days=3)
        far.sees("Bo challenges you")


def test_a_new_call_takes_over_from_one_that_the_host_never_ended(drop):
    with call("pipes", drop, "--game", "concentration") as first:
        pass_the_chart(first).send("k").sees("K is")
        with call("pipes", drop, "--game", "concentration", alias="dice queen") as second:
            second.sees("K is")
            first.sees("called again on another node")
            assert (first.send(ENTER).ended(), second.process.poll()) == (0, None)


def test_a_narrow_pty_gets_typed_lines_that_fit(drop):
    with on_pty([*DOOR, drop()], "cp437", size=(40, 25)) as far:
        far.sees("Enter for more")
        far.send("\r").sees("menu>")
        assert far.glass.rightmost < 40


def test_no_time_limit_is_not_shown_as_a_figure(drop):
    for minutes in (2**31 - 1, 32767):
        with call("pipes", drop, minutes=minutes) as far:
            far.sees("Quit")
            assert "min left" not in far.pump()


def test_another_character_set_is_remembered_only_if_it_could_be_read(drop):
    for keys, remembered in (("u", []), ("u\r", ["cp437"]), ("uy", ["utf-8"])):
        with call("pipes", drop) as far:
            far.sees("Quit")
            far.send("u").sees("nothing garbled")
            far.send(f"{keys[1:]}\x03").ended()
        assert [value for (value,) in stored("SELECT value FROM preferences")] == remembered


def test_a_typo_in_the_settings_shows_the_caller_an_apology_and_no_path(drop, home):
    (home / "settings.toml").write_text("[door]\nidle_minuets = 5")
    for line in ("pty", "socket"):
        with call(line, drop) as far:
            far.sees("Sorry, the door has a problem")
            assert (far.send(ENTER).ended(), b"settings" in far.received) == (2, False)
    assert "Did you mean 'idle_minutes'" in (home / "door.log").read_text()


def test_plays_per_day_count_new_games_only(hall, clock):
    hall.settings = hall.settings._replace(door=hall.settings.door._replace(plays_per_day=2))
    caller = Visit.caller(hall, "Bo")
    solve_boxes(sit(caller, "concentration"))
    assert sit(caller).table.id == sit(caller).table.id
    with pytest.raises(ValueError, match="2 new games a day"):
        sit(caller, "concentration")
    clock.pass_days(1)
    assert starting.plays_left(caller) == 2


def test_a_dead_handle_is_not_swapped_for_the_console(drop):
    done = subprocess.run([*DOOR, drop(handle=99)], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Handle 99 is not an open socket" in done.stderr


def test_trouble_goes_to_the_log_and_the_caller_sees_one_line(drop, home):
    folders.database().write_text("damaged" * 100)
    with call("pipes", drop) as far:
        assert far.send(ENTER).ended() == 2
        assert re.fullmatch(rb"Sorry[^\n]*\r\n", far.received)
    assert "is damaged" in (home / "door.log").read_text()


@pytest.mark.parametrize("doors", [8, 32])
@pytest.mark.thorough(except_for=["8"])
def test_many_doors_at_once_lose_nothing(drop, home, doors):
    guesses = [f"guess {10_000 + n}" for n in range(15)]
    script = "\r".join(["", *guesses, "resign", "yes", "quit", ""]).encode()
    commands = [[*DOOR, drop(f"Caller {n}", emulation=0), "--game", "concentration"] for n in range(doors)]
    with ThreadPoolExecutor(doors) as pool:
        calls = list(
            pool.map(lambda command: subprocess.run(command, input=script, capture_output=True), commands)
        )
    assert {done.returncode for done in calls} == {0}
    for game in range(1, doors + 1):
        deal, *moves = stored_moves(game)
        assert moves == [*guesses, "resign"] or moves[-1] == f"guess {deal.split()[1]}"
    assert stored("SELECT count(*), sum(played) FROM tallies WHERE period = 'all'") == [(doors, doors)]
    assert stored("PRAGMA integrity_check") == [("ok",)]


@given(st.lists(st.sampled_from([b"a", b"\xff\xff", TELNET_NOISE])), st.integers(1, 9))
def test_telnet_commands_are_dropped_however_they_are_split(parts, size):
    data, telnet = b"".join(parts), TelnetFilter()
    kept = b"".join(telnet.feed(data[at : at + size]) for at in range(0, len(data), size))
    assert kept == b"".join(part[:1] for part in parts if part != TELNET_NOISE)


def test_bulletins_are_cp437_within_79_columns_and_names_stay_text(cli, hall, home):
    for alias in ("Renée", "@HANGUP@ |CL", "骰子" * 20, "\x1b[5m\x01rBo"):
        solve_boxes(sit(Visit.caller(hall, alias), "concentration"))
    assert len(cli("bulletins")[1].split()) == 6
    coloured, plain = ((home / f"bulletins/halloffame.{kind}").read_bytes() for kind in ("ans", "asc"))
    assert [line.rstrip() for line in re.sub(rb"\x1b\[[\d;]+m", b"", coloured).split(b"\r\n")] == plain.split(
        b"\r\n"
    )
    assert all(len(line) <= 79 and not re.search(rb"[\x00-\x1f@|]", line) for line in plain.split(b"\r\n"))
    assert b"Ren\x82e" in plain
    cli("ban", "renée")
    assert b"Ren\x82e" not in (home / "bulletins/halloffame.asc").read_bytes()


def test_scores_and_news_fit_one_screen_however_full_the_tables(drop, hall, clock):
    clock.now = time.time() - 86400
    for day in range(2):
        for name in ("Dice Queen", *"ABCDEF"):
            solve_boxes(sit(Visit.caller(hall, name), "daily"), 12)
            solve_boxes(sit(Visit.caller(hall, name), "concentration"), 12)
            finish(sit(Visit.caller(hall, name), opponent="beginner")) if day else None
        clock.pass_days(1)
    with call("pipes", drop, "--scores") as far:
        far.sees(
            "DOORPRIZE.*Greed.*Most wins.*board today.* 1 Dice Queen.*won by you and 6 others.*Press Enter"
        )
        assert far.send("\r").ended() == 0
        assert far.received.count(b"\n") <= 23
        assert_safe(far)


def test_the_sysops_welcome_comes_first_and_a_missing_one_stops_nobody(drop, home):
    (home / "settings.toml").write_text('[door]\nboard = "Night Owl"\nwelcome = "hello.ans"')
    with call("pipes", drop) as far:
        far.sees("Welcome to Night Owl, Dice Queen")
    assert "hello.ans" in (home / "door.log").read_text()
    (home / "hello.ans").write_bytes(b"\x1b[1;33m\xdb\xdb Hoot \xdb\xdb\r\n\x1aSAUCE00")
    with call("pipes", drop) as far:
        far.sees("██ Hoot ██ Press Enter")
        far.send("\r").sees("Welcome to Night Owl")
        assert b"SAUCE" not in far.received
