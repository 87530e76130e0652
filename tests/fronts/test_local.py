"""The real program on a real pty."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import termios

import pytest

from tests.support.games import latest_answer, stored, stored_moves
from tests.support.process import DOORPRIZE, RIGGED, installed, on_pty, play_boxes, play_greed, resize
from tests.support.screen import DOWN, ENTER

AS_ON_WINDOWS = """
from doorprize import cli
from doorprize.fronts.local import sessions
sessions.WINDOWS = True
cli.main()"""


def is_cooked(far):
    return bool(termios.tcgetattr(far.reading)[3] & termios.ICANON)


@pytest.mark.thorough
def test_a_whole_game_of_greed_from_the_menu(rig):
    """Only the standard target is ranked, so the dice are loaded to reach it in two turns."""
    rig("111234", "223346", *["111111"] * 5, "111234")
    with on_pty(RIGGED) as far:
        far.sees("Welcome")
        far.send("g" + ENTER)
        play_greed(far)
        far.sees("WINS?!|A DRAW")
        far.send("qq")
        assert (far.ended(), is_cooked(far), far.glass.rightmost) == (0, True, 79)
    assert stored("SELECT ranked FROM results") == [(1,)]


@pytest.mark.parametrize(
    "program", [DOORPRIZE, [sys.executable, "-c", AS_ON_WINDOWS]], ids=["termios", "prompt_toolkit"]
)
@pytest.mark.thorough
def test_a_whole_game_of_concentration(program):
    with on_pty([*program, "concentration", "--seed", "1"]) as far:
        play_boxes(far)
        assert far.send("q").ended() == 0


@pytest.mark.parametrize("ending", ["ctrl-c", "window", signal.SIGTERM, signal.SIGKILL])
def test_however_it_is_ended_the_game_resumes_on_the_same_dice(ending):
    with on_pty([*DOORPRIZE, "greed", "--seed", "1"]) as far:
        far.sees("Your turn")
        far.send(DOWN).sees("take everything")
        before = far.glass.text
        if ending == "window":
            far.hang_up()
            assert far.process.wait(30) == 0
        else:
            if ending == "ctrl-c":
                far.send("\x03")
            else:
                far.process.send_signal(ending)
            if far.ended() != -signal.SIGKILL:
                assert is_cooked(far)
                assert far.received.endswith(b"\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?25h\x1b[?1049l")
    with on_pty([*DOORPRIZE, "greed"]) as far:
        far.sees("take everything")
        # The last row may say that it is resumed.
        assert far.glass.text.split("\n")[:-1] == before.split("\n")[:-1]


def test_a_resize_and_no_color():
    with on_pty(DOORPRIZE, NO_COLOR="1") as far:
        far.sees("Welcome")
        resize(far.reading, 50, 12)
        far.sees("too small")
        resize(far.reading, 80, 24)
        far.sees("Welcome")
        assert not re.search(rb"\x1b\[[\d;]*[349]\d(;\d+)?m", far.received)


def piped(*arguments, lines=()):
    done = subprocess.run([*DOORPRIZE, *arguments], input="\n".join(lines), capture_output=True, text=True)
    assert (done.returncode, done.stderr, "\x1b" in done.stdout) == (0, "", False)
    return done.stdout


def test_both_games_through_pipes():
    moves = ["", "all", "bank", "no", "throw"] * 60
    assert "dice were" in piped("greed", "--rules", "tavern", "--seed", "1", lines=moves)
    piped("concentration", "--seed", "1", lines=["A"])
    assert stored_moves(2)[1:] == ["open A"]
    assert "is right!" in piped("concentration", lines=[latest_answer()[0]])


@pytest.mark.parametrize("how", ["ctrl-z", "signal"])
def test_it_steps_aside_for_the_shell_and_comes_back(how):
    with on_pty([installed("bash"), "--norc", "-i"], PS1="shell: ", HISTFILE="/dev/null") as far:
        far.send(f"{shlex.join(DOORPRIZE)} greed --seed 1\r").sees("Your turn")
        if how == "ctrl-z":
            far.send("\x1a")
        else:
            os.killpg(os.tcgetpgrp(far.reading), signal.SIGTSTP)
        far.sees("Stopped")
        assert b"\x1b[?25h\x1b[?1049l" in far.received
        far.send("clear; fg\r").sees("^GREED.*Your turn")
        far.send(DOWN).sees("take everything")
        far.send("q").sees("shell:")


def test_each_option_adds_a_seat_in_order(cli):
    piped(
        "greed",
        "--friend",
        "Bo",
        "--opponent",
        "Classic",
        "--friend=Cy",
        "--real-dice",
        lines=["550", "bust"],
    )
    record = json.loads(cli("export", 1)[1])
    assert (record["players"][1:], record["moves"][:2]) == (["Bo", "Classic", "Cy"], ["total 550", "bust"])
    assert "2 to 8 players, not 9" in cli("greed", *["--opponent", "classic"] * 8)[2]
