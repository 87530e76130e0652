import json
import resource
import subprocess
from functools import partial

import pytest

from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from tests.support import rigged
from tests.support.games import ORDERED, finish, latest_answer, press, sit, solve_boxes, step, stored
from tests.support.process import DOORPRIZE

ADVISE = ("--you", "0", "--them", "0", "--seat", "first")


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    rigged.seed_every_game(monkeypatch.setattr)


def test_export_replay_review_and_verify_agree(cli, visit, tmp_path):
    game = finish(sit(visit, seed=2)).table.game
    (path := tmp_path / "game.json").write_text(cli("export", 1)[1])
    for source in (1, path):
        assert json.loads(cli("replay", source, "--json")[1]) == game.summary()
        assert json.loads(cli("review", source, "--json")[1])["start"] == pytest.approx(0.476267532, abs=1e-6)
        assert cli("verify", source)[0] == 0
    assert "1. Ann throws" in cli("replay", 1)[1]
    assert "Given away" in cli("review", 1)[1]
    assert "Greed v Classic" in cli("history")[1]
    assert "How the dice fell" in cli("scores")[1]

    first = game.moves[0]
    path.write_text(path.read_text().replace(first, first[:-1] + str(int(first[-1]) % 6 + 1), 1))
    assert cli("verify", path)[0] == 1


@pytest.mark.parametrize("kind", ["concentration", "daily", "greed"])
def test_no_command_gives_away_an_unfinished_game(cli, ordered, kind):
    with Hall() as hall:
        seat = sit(Visit.local(hall), kind)
        if kind == "greed":
            step(seat)
        else:
            press(seat, "open A")
    secrets = [
        stored("SELECT lower(hex(secret)) FROM secrets")[0][0],
        *([] if kind == "greed" else [latest_answer()[0]]),
    ]
    commands = [(name, 1, *flag) for name in ("replay", "review", "verify") for flag in ((), ("--json",))]
    printed = str(
        [cli(*command) for command in (*commands, ("export", 1), ("history", "--json"), ("scores",))]
    )
    assert not any(secret in printed for secret in secrets)


def test_someone_elses_daily_is_withheld(cli):
    with Hall() as hall:
        solve_boxes(sit(Visit.caller(hall, "Bo"), "daily"))
    for command in ("replay", "review", "verify", "export"):
        status, out, error = cli(command, 1)
        assert (status, out, "withheld" in error) == (2, "", True)


@pytest.mark.parametrize("dice", [["124445"], ["1 2 4 4 4 5"], ["5,4,4,4,2,1"], list("124445")])
def test_advise(cli, dice):
    choices = json.loads(cli("advise", *dice, *ADVISE, "--json")[1])["choices"]
    assert choices[1] == {
        "keep": [4, 4, 4],
        "points": 400,
        "then": "throw",
        "win": pytest.approx(0.485779587, abs=1e-6),
    }


def test_advise_in_words(cli):
    assert (
        "Keep the 1 and throw"
        in cli("advise", "122356", "--you", "3,200", "--them", "2,000", "--seat", "Second")[1]
    )
    assert "bust" in cli("advise", "223346", *ADVISE)[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["advise", "124445", *ADVISE, "--them=9500"], "--them is given twice"),
        (["advise", "124445", *ADVISE[2:], "--you", "3210"], "steps of 50"),
        (["advise", "124445", *ADVISE, "--turn", "-50"], "negative"),
        (["advise", "124445", *ADVISE[:2], *ADVISE[4:], "--them", "300"], "first bank"),
        (["advise", "124445", *ADVISE[:2], *ADVISE[4:], "--them", "10000"], "already over"),
        (["advise", "124445", "--them", "0", "--you", "10000", "--seat", "second"], "already over"),
        (["advise", "1244", *ADVISE, "--held", "4"], "three dice at most"),
        (["advise", "124", *ADVISE, "--held", "7"], "1 to 6"),
        (["advise", "124445", *ADVISE[:4], "--seat", "third"], "'first'"),
        (["advise", "124445", "--seat", "first"], "--you"),
        (["advise", "124445", *ADVISE, "--score", "0"], "either"),
        (["advise", "124445", *["--score", "0"] * 3, "--seat", "fourth"], "seat"),
        (["greed", "--opponent", "perfct"], "Did you mean 'perfect'"),
        (["greed", "--rules", "missing.toml"], "Cannot read missing.toml"),
        (["greed", "--two-players", "--opponent", "classic"], "not both"),
        (["concentration", "--daily", "--seed", "1"], "no --seed"),
        (["duel", "classic", "perfect", "--games", "0"], "1 to 1,000,000"),
        (["export", "9" * 30], "no game"),
        (["replay", "."], "Cannot read"),
        (["door"], "drop file"),
        (["ban", "nobody"], "no door or server player"),
        (["backup", "missing/too/"], "no folder"),
        (["solve", "--output", "."], "directory"),
        (["gred"], "greed"),
    ],
)
def test_bad_input_gets_a_line_or_two_that_names_the_cause(cli, hall, arguments, cause):
    status, out, error = cli(*arguments)
    assert (status, out) == (2, "")
    assert cause in error
    assert len(error.splitlines()) <= 2


def test_solve(cli, tmp_path):
    assert json.loads(cli("solve", "--json")[1])["starter_wins"] == pytest.approx(0.476267532, abs=1e-7)
    (rules := tmp_path / "ours.toml").write_text(
        'base = "greed"\ntarget = 800\nopening = 350\nending = "at-once"'
    )
    assert json.loads(cli("solve", "--rules", rules, "--fresh", "--json")[1])["starter_wins"] > 0.5
    assert "first to reach 800" in cli("rules", "--rules", rules)[1]


def test_solve_says_where_it_saved_the_odds(cli, tmp_path):
    file = tmp_path / "greed.table"
    assert f"saved in {file}" in cli("solve", "--output", file)[1]
    assert file.exists()


def test_duel(cli):
    result = json.loads(cli("duel", "perfect", "cautious", "--games", 60, "--seed", 1, "--json")[1])
    assert result["wins"] + result["losses"] + result["draws"] == 60
    assert 0.5 < result["interval"][0] < result["rate"] < result["interval"][1]


def test_a_backup_never_overwrites(cli, hall, tmp_path):
    (copy := tmp_path / "copy.db").write_text("precious")
    status, _, error = cli("backup", copy)
    assert (status, "already exists" in error, copy.read_text()) == (2, True, "precious")


def test_sixty_thousand_wrong_guesses_take_little_memory(tmp_path):
    moves = [ORDERED, *(f"guess {number}" for number in range(40_214, 100_000))]
    record = {"format": 1, "game": "concentration", "players": ["Ann"], "moves": moves}
    (path := tmp_path / "long.json").write_text(json.dumps(record, separators=",:") + "\r" * 100_000)
    limit = partial(resource.setrlimit, resource.RLIMIT_AS, (400 * 2**20,) * 2)
    answer = json.loads(subprocess.check_output([*DOORPRIZE, "review", path, "--json"], preexec_fn=limit))
    assert [guess["fitted"] for guess in answer["guesses"]] == list(
        range(90_000, 90_000 - len(moves) + 1, -1)
    )


def test_history_says_when_there_is_more(cli, visit):
    for _ in range(3):
        solve_boxes(sit(visit, "concentration"))
    assert ["older games" in cli("history", "--most", most)[1] for most in (2, 3)] == [True, False]


def test_settings_writes_a_commented_file_once(cli, home):
    assert str(home / "settings.toml") in cli("settings")[1]
    (home / "settings.toml").write_text("name = 'Zoë'")
    assert cli("settings")[0] == 0
    assert (home / "settings.toml").read_text() == "name = 'Zoë'"


def test_a_backups_folder_is_made(cli, hall, tmp_path):
    assert cli("backup", f"{tmp_path}/new/")[1].strip() == str(next((tmp_path / "new").iterdir()))


def test_settings_names_a_welcome_that_is_not_there(cli, home):
    (home / "settings.toml").write_text('[door]\nwelcome = "hello.ans"')
    assert "no welcome. Cannot read" in cli("settings")[2]


def test_a_pads_csv_record_and_scores(cli, visit, tmp_path):
    pad = sit(visit, friend="=1+1", real_dice=True, name="Dad")
    press(pad, "entry 5500", "add Cy", "entry 600", "entry 700", "fix 1 0 550", "end", "yes")
    assert cli("export", 1, "--csv")[1].splitlines() == [
        "Round,Dad,'=1+1,Cy,Dad so far,'=1+1 so far,Cy so far",
        "1,550,600,700,550,600,700",
        "Total,550,600,700,550,600,700",
    ]
    (path := tmp_path / "pad.json").write_text(cli("export", 1)[1])
    for source in (1, path):
        assert json.loads(cli("replay", source, "--json")[1])["scores"] == [550, 600, 700]
    assert "Biggest turn: 700, by Cy" in cli("scores")[1]
