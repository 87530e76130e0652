"""The tournament command, with bots that misbehave in processes of their own."""

import json
import multiprocessing
import os
import signal
import subprocess
from pathlib import Path

import pytest

from doorprize.cli.tournament import bot_process, commentary, entries, report
from doorprize.cli.tournament.running import Outcome
from doorprize.games.greed.tournament.standings import Standing
from tests.support.process import DOORPRIZE, until

QUICK = ("--rules", "tavern", "--seed", 1)
BANKER = """
from limit import LIMIT
from math import floor

class Notes: ...

def _most(position):
    return max(choice.points for choice in position.choices)

def banker(position):
    wanted = "bank" if position.turn + _most(position) >= LIMIT else "throw"
    return max(position.choices, key=lambda choice: (choice.points, choice.then == wanted))
"""
CHATTY = """
import os, random, sys
sys.stdout.reconfigure(encoding="utf-8")

def helper(): ...

def play(position):
    print("thinking \\x1b[2J")
    os.write(1, b"noise")
    by_name = {str(choice): choice for choice in position.choices}
    return by_name[random.choice(list(set(by_name)))]
"""
SWALLOWS = """
def play(position):
    while True:
        try:
            while True: pass
        except BaseException: pass
"""
TIRES = """
decisions = iter(range(60))

def play(position):
    next(decisions)
    return position.choices[-1]
"""
STARTS_A_CHILD = """
import os, pathlib, re, subprocess, sys

def play(position):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    pathlib.Path("writing").write_text(f"{os.getpid()} {child.pid}")
    os.rename("writing", "pids")
    re.match("(a*)*b", "a" * 99)
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, source):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(source)


@pytest.fixture
def tournament(cli):
    def run(*arguments):
        status, output, _ = cli("tournament", *arguments, *QUICK, "--json")
        assert (status, multiprocessing.active_children()) == (0, [])
        return json.loads(output)

    return run


def test_files_of_one_name_are_told_apart_and_each_imports_its_own_neighbour(tournament):
    for folder, limit in (("a", 400), ("b", 5000), ("c", 400)):
        write(f"{folder}/bot.py", BANKER)
        write(f"{folder}/limit.py", f"LIMIT = {limit}")
    result = tournament("*/bot.py", "classic", "--games", 19)
    ranking = result["ranking"]
    places = [(each["place"], each["name"]) for each in ranking]
    assert places == [(1, "classic"), (2, "a/bot.py"), (2, "c/bot.py"), (4, "b/bot.py")]
    assert (result["games"], result["adjusted"], result["failed"]) == (20, True, [])
    assert [each["too_close_to"] for each in ranking] == [[], ["c/bot.py"], ["a/bot.py"], []]
    for each in ranking:
        assert each["wins"] + each["losses"] + each["draws"] == 60
        assert each["interval"][0] < each["rate"] < each["interval"][1]


def test_each_failure_is_named_and_changes_nothing_for_the_rest(tournament):
    failures = {
        "asks.py": ("def play(p): input()", "read standard input"),
        "cheats.py": ("def play(p): return 'bank'", "not 'bank'"),
        "dies.py": ("import os\ndef play(p): os._exit(3)", "exit status 3"),
        "empty.py": ("from math import floor", "no public function"),
        "exits.py": ("import sys\ndef play(p): sys.exit()", "line 2: SystemExit"),
        "interrupts.py": ("def play(p): raise KeyboardInterrupt", "line 1: KeyboardInterrupt"),
        "tires.py": (TIRES, "line 5: StopIteration"),
        "two.py": ("def one(p): ...\ndef other(p): ...", "two.py:other"),
        "typo.py": ("def play(:", "SyntaxError"),
    }
    for name, (source, _) in failures.items():
        write(f"class/{name}", source)
    write("chatty.py", CHATTY)
    result = tournament("steady", "class/*.py", "chatty.py", "classic", "--games", 4)
    causes = {Path(each["name"]).name: each["cause"] for each in result["failed"]}
    assert list(causes) == list(failures)
    assert [name for name, (_, words) in failures.items() if words not in causes[name]] == []
    assert result["printed"] == [{"name": "chatty.py", "text": "thinking [2J"}]
    assert result["ranking"] == tournament("steady", "chatty.py", "classic", "--games", 4)["ranking"]


def test_a_bot_that_hangs_is_stopped(cli, monkeypatch):
    monkeypatch.setattr(bot_process, "LEAST_SECONDS_TO_LOAD", 0.8)
    write("in_c.py", "def play(p): sum(range(10**15))")
    write("loads.py", "while True: pass")
    write("swallows.py", SWALLOWS)
    status, output, progress = cli("tournament", "*.py", "classic", "--time-limit", 0.2, *QUICK)
    assert (status, multiprocessing.active_children()) == (0, [])
    assert output.startswith("Only classic is left")
    assert (output.count("0.2 s to decide"), output.count("0.8 s to load")) == (2, 1)
    assert "loads.py is out" in progress


def is_running(pid):
    """A process that has ended, but that nobody has waited for, does not count."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


def test_ctrl_c_leaves_no_process_behind():
    write("hangs.py", STARTS_A_CHILD)
    command = [*DOORPRIZE, "tournament", "hangs.py", "classic", "--time-limit", "30"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as running:
        until(Path("pids").exists)
        os.killpg(running.pid, signal.SIGINT)
        _, said = running.communicate()
    assert (running.returncode, "Traceback" in said) == (130, False)
    until(lambda: not any(map(is_running, Path("pids").read_text().split())))


def test_the_table_and_the_progress(cli):
    _, output, progress = cli("tournament", "beginner", "perfect", "classic", "--games", 2, *QUICK)
    assert output.splitlines()[3].split()[:2] == ["3", "beginner"]
    assert ("0.0% to 100.0%" in output, "Too close" in output) == (False, False)
    assert "Give --games 20 or more" in output
    assert "give --seed 1" in output
    assert "Played 6 of 6 games." in progress


def test_a_bot_is_not_too_close_to_its_own_place():
    figures = {"rate": 0.5, "interval": (0.4, 0.6), "wins": 20, "losses": 20, "draws": 0, "habits": None}
    ranking = [
        Standing(place=1, name="ann", too_close_to=["bo", "cy"], **figures),
        Standing(place=1, name="bo", too_close_to=["ann"], **figures),
        Standing(place=3, name="cy", too_close_to=["ann"], **figures),
    ]
    outcome = Outcome(seed=1, games=20, adjusted=False, ranking=ranking, failures=[], printed={}, endless=[])
    text = report.as_text(outcome)
    assert [line.split()[-1] for line in text.splitlines()[1:4]] == ["3", "-", "1"]
    for words in ("40.0% to 60.0%", "share a place", "cannot tell it from"):
        assert words in text


def test_a_slow_bot_is_named_once(capsys, monkeypatch):
    monkeypatch.setattr(commentary, "_SECONDS_BEFORE_A_COMPLAINT", -1)
    monkeypatch.setattr(commentary, "_SLOW_DECISION", -1)
    bot = commentary.Commentary().timed("slow.py", str)
    assert (bot(1), bot(2)) == ("1", "2")
    assert capsys.readouterr().err.count("slow.py takes") == 1


@pytest.mark.parametrize("options", [("--rules", "piggyback=on&target=2000"), ("--no-adjust",)])
def test_with_the_luck_left_in_the_rate_is_the_share_won(cli, options):
    result = json.loads(cli("tournament", "classic", "steady", "--games", 4, *options, "--json")[1])
    best = result["ranking"][0]
    assert (result["adjusted"], best["habits"]) == (False, None)
    assert best["rate"] == (best["wins"] + best["draws"] / 2) / 4


def test_a_pattern_may_name_a_function():
    write("class/ann.py", "")
    write("class/notes.txt", "")
    assert entries.names_of(["class/*:mine", "Classic"]) == ["class/ann.py:mine", "classic"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["classic"], "two bots or more"),
        (["classic", "stedy"], "Did you mean 'steady'"),
        (["classic", "Classic"], "entered twice"),
        (["class/ann.py", "./class/ann.py"], "entered twice"),
        (["classic", "nobody.py"], "There is no file"),
        (["classic", "clas/*.py"], "No Python file matches"),
        (["classic", "class"], "give class/*.py"),
        (["classic", "steady", "--games", 0], "1 to 10,000"),
        (["classic", "steady", "--time-limit", "nan"], "0.1 to 600 seconds"),
        (["classic"] * 101, "100 at most"),
    ],
)
def test_bad_input(cli, arguments, words):
    write("class/ann.py", "")
    status, output, error = cli("tournament", *arguments)
    assert (status, output, words in error) == (2, "", True)
