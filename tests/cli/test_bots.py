"""Bots of one's own, and duels with the luck taken out."""

import json
import re
import subprocess

import pytest

import doorprize
from doorprize.games.catalogue import USUAL
from doorprize.games.errors import Refusal
from doorprize.games.greed import duel
from doorprize.games.greed.coach.habits import LESSONS
from doorprize.games.greed.computer import opponents
from doorprize.hall.people.visit import Visit
from doorprize.hall.table import seating
from tests.support.games import sit, step, stored
from tests.support.process import DOORPRIZE

BOTS = """
from neighbour import LIMIT

def play(position):
    print("thinking")
    most = max(choice.points for choice in position.choices)
    wanted = "bank" if position.turn + most >= LIMIT else "throw"
    return max(position.choices, key=lambda choice: (choice.points, choice.then == wanted))

def breaks(position):
    return 1 / 0

def cheats(position):
    return "bank"

def never_banks(position):
    return position.choices[0]

def gambles(position):
    import numpy, random
    return random.choice(position.choices[numpy.random.randint(2) - 2 :])
"""


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "neighbour.py").write_text("LIMIT = 300")
    (tmp_path / "typo.py").write_text("def play(:")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend("unused")
    monkeypatch.setattr(opponents, "OWN", {})


def test_the_json_has_a_bots_costliest_decisions(cli):
    first = json.loads(cli("duel", "mine.py:play", "classic", "--games", 40, "--seed", 1, "--json")[1])
    low, high = first["adjusted_interval"]
    assert low < first["adjusted_rate"] < high < 0.5
    assert high - low < (first["interval"][1] - first["interval"][0]) / 2
    assert first["costliest"][0]["cost"] > first["costliest"][2]["cost"] > 0.02


def test_the_habits_add_up_to_all_that_each_side_gives_away(cli):
    result = json.loads(cli("duel", "mine.py:play", "classic", "--games", 20, "--seed", 1, "--json")[1])
    habits, theirs = result["habits"], result["their_habits"]
    assert list(habits) == list(theirs) == list(LESSONS)
    assert 0.5 - sum(habits.values()) + sum(theirs.values()) == pytest.approx(
        result["adjusted_rate"], abs=1e-12
    )
    assert result["examples"]["keep"]["cost"] < result["costliest"][2]["cost"]


def test_the_report_gives_the_result_and_then_the_habits_that_lose_the_games(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    report = cli("duel", "classic", "mine.py:play", "--games", 30, "--seed", 1)[1]
    lines = report.splitlines()
    assert re.fullmatch(r"classic against mine\.py:play: \d+ won, \d+ lost, \d+ drawn\.", lines[0])
    assert lines[2].startswith("In an average game, mine.py:play gives away")
    assert max(map(len, lines)) <= 60
    in_order = ["What to keep", "The held triple", "The opening", "Win rate of classic"]
    assert sorted(in_order, key=report.index) == in_order
    assert report.count("For example") == len(LESSONS)


def test_an_example_is_the_usual_mistake_and_not_the_worst():
    def takes_everything(position):
        most = max(choice.points for choice in position.choices)
        wanted = "bank" if position.turn + most >= 350 else "throw"
        return max(position.choices, key=lambda choice: (choice.points, choice.then == wanted))

    result = doorprize.duel(takes_everything, "perfect", games=40, seed=1)
    bank, keep = result.examples["bank"], result.examples["keep"]
    assert (bank.played.keep, bank.played.then, bank.better.then) == (bank.position.dice, "bank", "throw")
    assert len(keep.better.keep) < len(keep.played.keep)
    assert sum(result.their_habits.values()) == pytest.approx(0, abs=1e-5)
    assert result.their_examples == {}


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("mine.py:breaks", ["mine.py, line 11: ZeroDivisionError", "The position: ", "on the table"]),
        ("mine.py:cheats", ["not 'bank'", "on the table"]),
        ("mine.py:plya", ["Did you mean 'play'"]),
        ("yours.py:play", ["no file"]),
        ("typo.py:play", ["SyntaxError", "line 1"]),
    ],
)
def test_what_goes_wrong_is_named(cli, bot, words):
    status, _, error = cli("duel", bot, "classic", "--seed", 1)
    assert (status, [each for each in words if each not in error]) == (2, [])


def test_a_bot_saved_as_utf_16_is_told_how_to_be_saved(cli, tmp_path):
    (tmp_path / "wide.py").write_text("def play(position): ...", encoding="utf-16")
    status, _, error = cli("duel", tmp_path / "wide.py", "classic")
    assert (status, "Save it as UTF-8" in error) == (2, True)


def test_ones_own_bot_can_be_played_but_no_stored_game_loads_it(hall, cli, tmp_path):
    command = [*DOORPRIZE, "greed", "--opponent", "mine.py:play", "--seed", "1"]
    said = subprocess.run(command, input="\nall throw\n" * 4, capture_output=True, text=True).stdout
    assert ("mine.py:play throws" in said, "thinking" in said) == (True, False)
    (tmp_path / "mine.py").write_text("open('loaded', 'w')")
    (tmp_path / "record.json").write_text(cli("export", 1)[1])
    assert cli("review", "record.json")[0] == 0
    assert "needs your bot mine.py:play" in str(sit(Visit.local(hall), 1).presence)
    with pytest.raises(Refusal, match=r"needs your bot mine\.py:play"):
        step(sit(Visit.local(hall), 1))
    with pytest.raises(Refusal, match="no opponent"):
        seating.computer(USUAL, "mine.py:play")
    assert stored("SELECT unranked FROM games") == [("own bot",)]
    assert not (tmp_path / "loaded").exists()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "exact"), [("classic", 0.4935), ("cautious", 0.2704), ("reckless", 0.2668)])
@pytest.mark.thorough(except_for=["classic"])
def test_the_adjusted_rate_agrees_with_the_exact_one(name, exact):
    result = doorprize.duel(name, "perfect", games=150, seed=1)
    assert result.adjusted_interval[0] < exact < result.adjusted_interval[1]
    assert result.games_worth > 5


def test_there_is_no_adjusted_rate_without_exact_chances(cli):
    result = doorprize.duel("classic", "steady", games=2, rules={"piggyback": True}, seed=1)
    assert (result.adjusted_rate, result.habits, result.their_habits) == (None, None, None)
    _, output, _ = cli("duel", "classic", "steady", "--games", 2, "--seed", 1, "--no-adjust", "--json")
    assert [json.loads(output)[key] for key in ("adjusted_rate", "habits", "examples")] == [None] * 3


def test_a_failure_says_which_of_two_files_of_one_name_it_was(cli, tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "new/mine.py").write_text("def play(position): 1 / 0")
    error = cli("duel", "mine.py", "new/mine.py", "--seed", 1)[2]
    assert "The bot new/mine.py failed. mine.py, line 1" in error
    assert "as the second player" in error
    (tmp_path / "new/mine.py").write_text("def play(:")
    assert cli("duel", "mine.py", "new/mine.py")[2].startswith("new/mine.py could not be loaded")


def test_bots_that_never_bank_are_blamed_and_not_the_rules(cli, monkeypatch):
    monkeypatch.setattr(duel, "MOST_MOVES", 200)
    error = cli("duel", "mine.py:never_banks", "mine.py:never_banks", "--no-adjust")[2]
    assert error.endswith("200 moves. Does either player ever bank?\n")


def test_a_seed_repeats_a_duel_of_a_bot_that_uses_random_numbers(cli):
    command = ("duel", "mine.py:gambles", "classic", "--games", 2, "--seed", -1, "--json")
    first = cli(*command)
    assert (first[0], first) == (0, cli(*command))


def test_a_move_that_a_bot_fails_to_answer_is_played_once_the_bot_is_mended(cli, tmp_path):
    def play(typed):
        command = [*DOORPRIZE, "greed", "--opponent", "late.py", "--seed", "1"]
        return subprocess.run(command, input=typed, capture_output=True, text=True).stdout

    (tmp_path / "late.py").write_text("def play(position): 1 / 0")
    said = play("\nall throw\nall throw\n")
    assert "Your move was not played. Quit, mend your bot, and run the same command." in said
    # The bot starts the next game, so there is no move to speak of.
    assert cli("greed", "--opponent", "late.py", "--seed", 2)[2].startswith("The bot late.py failed")
    (tmp_path / "late.py").write_text(BOTS)
    said = play("all throw\n")
    assert ("game 1." in said, "late.py:play throws" in said) == (True, True)
