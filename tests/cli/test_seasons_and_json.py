import io
import json
import re
from functools import partial
from pathlib import Path

import pytest

from doorprize.cli import admin as admin_commands
from doorprize.cli import reading
from doorprize.dialogs import routes
from doorprize.dialogs.context import Context
from doorprize.hall import admin
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from tests.support.games import latest_answer, resign, seed_every_secret, sit, solve_boxes, stored


@pytest.fixture(autouse=True)
def on_the_tests_clock(monkeypatch, hall):
    seed_every_secret(monkeypatch)
    for commands in (admin_commands, reading):
        monkeypatch.setattr(commands, "open_hall", partial(Hall, hall.settings, hall.clock))


def win(visit, pairs=12, game="concentration"):
    solve_boxes(sit(visit, game), pairs)


def test_a_new_season_says_what_it_will_do_and_asks(cli, hall, monkeypatch):
    win(Visit.caller(hall, "Bo"))
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    _, said, _ = cli("new-season")
    assert "ends season 1 of the door tables" in said
    assert "Concentration: Bo, with 4,250 points" in said
    assert stored("SELECT * FROM seasons") == []
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert cli("new-season")[1].endswith("Season 2 has begun.\n")


def test_the_bulletins_and_the_tabs_follow_at_once(cli, hall, home):
    bo = Visit.caller(hall, "Bo")
    win(bo)

    def first_tab():
        return routes.show(Context(bo), "/scores/daily", {}).tabs[0].label

    cli("bulletins")
    assert first_tab() == "All time"
    assert cli("new-season", "--yes")[0] == 0
    assert first_tab() == "Season 2"
    assert "Bo" not in next(home.rglob("scores.asc")).read_text("cp437")
    fame = next(home.rglob("halloffame.asc")).read_text("cp437")
    assert re.search(r"Bo +Season 1", fame)
    assert "4,250" not in fame


def test_the_realm_is_never_guessed_among_several(cli, hall, visit):
    assert cli("new-season", "--yes")[0] == 2
    win(visit)
    win(Visit.caller(hall, "Bo"))
    assert cli("new-season", "--yes")[2] == "There are door and local tables. Say which with --realm.\n"
    assert cli("new-season", "--yes", "--realm", "door")[0] == 0
    assert cli("new-season", "--yes", "--realm", "door")[0] == 2
    assert cli("new-season", "--yes")[0] == 2
    assert stored("SELECT realm, number FROM seasons") == [("door", 1)]


def scores(cli, realm):
    status, printed, errors = cli("scores", "--json", "--realm", realm)
    assert (status, errors) == (0, "")
    return json.loads(printed)


def rows(tables, game, by):
    [table] = [each for each in tables if (each["game"], each["by"]) == (game, by)]
    return table["rows"]


@pytest.fixture
def busy_door(hall, clock):
    win(Visit.caller(hall, "Ann"))
    clock.pass_days(31)
    admin.start_season(hall, "door")
    bo = Visit.caller(hall, "Bo")
    resign(sit(bo))
    win(bo, 3)
    win(bo, 12, "daily")


def test_the_scores_as_json(cli, busy_door):
    found = scores(cli, "door")
    assert (found["season"], found["season_began"], found["month"]) == (2, "2026-04-10", "2026-04")
    row = {"category": "concentration", "played": 1, "won": 1, "best_turn": None}
    assert rows(found["tables"], "concentration", "score") == [
        row | {"name": "Bo", "score": 1100, "length": 3}
    ]
    assert [(each["category"], each["won"]) for each in rows(found["tables"], "greed", "won")] == [
        ("classic", 0)
    ]
    assert found["month_tables"] == found["tables"]
    boards = [table for table in found["daily"] if table.pop("game") == "concentration"]
    assert boards == [
        {"day": "2026-04-10", "rows": [{"place": 1, "name": "Bo", "tries": 12, "score": 4250}]},
        {"day": "2026-04-09", "rows": []},
    ]
    ann = row | {"game": "concentration", "feat": "4,250 points", "name": "Ann", "score": 4250, "length": 12}
    assert found["past_months"] == [{"month": "2026-03", "winners": [ann]}]
    assert found["past_seasons"] == [{"season": 1, "ended": "2026-04-10", "winners": [ann]}]
    assert latest_answer()[0] not in json.dumps(found)


def test_the_manual_has_every_key(cli, busy_door):
    keys = set(re.findall(r'"(\w+)":', json.dumps(scores(cli, "door"))))
    manual = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
    documented = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| `scores`.*", manual, re.MULTILINE)))
    assert keys - set(documented) == set()


def test_guests_and_banned_players_are_left_out(cli, hall, busy_door):
    for game in ("concentration", "daily"):
        win(Visit(hall, "server"), game=game)
    for name in ("Ann", "Bo"):
        assert cli("ban", name)[0] == 0
    for realm in ("door", "server"):
        assert '"name"' not in json.dumps(scores(cli, realm))


def test_an_unused_realm_has_every_table_and_no_rows(cli):
    found = scores(cli, "local")
    assert (found["season"], found["season_began"], found["past_seasons"]) == (1, None, [])
    assert rows(found["tables"], "greed", "best_turn") == []
