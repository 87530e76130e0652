"""What release 1.0.0 stored must open, whole, for ever. The files here are never made again or edited."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from doorprize.hall.hall import Hall
from doorprize.hall.people.accounts import Accounts
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores import leaders
from doorprize.hall.table import records
from doorprize.store.games import Terms
from tests.support.clock import Clock
from tests.support.games import finish, seed_every_secret, sit, solve_boxes, view

RELEASE = Path(__file__).with_name("1.0.0")
GAMES = json.loads((RELEASE / "games.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seed_every_secret(monkeypatch)


@pytest.fixture
def old(home):
    for name in ("doorprize.db", "settings.toml"):
        shutil.copy(RELEASE / name, home)
    with Hall(clock=Clock("2026-12-21T12:00:00Z")) as hall:
        yield hall


def test_every_game_is_there_and_its_chance_still_follows_from_its_secret(old):
    for number, expected in GAMES.items():
        table = old.table(int(number))
        names = [seat.name for seat in table.seats]
        found = {"players": names, "moves": table.number, **table.game.summary()}
        assert found.items() >= expected.items()
        assert not table.game.over or records.verify(table.record()).sound


def test_unfinished_games_resume(old):
    visit = Visit.local(old)
    assert finish(sit(visit, opponent="perfect")).table.id == 6
    assert (list(view(boxes := sit(visit, "concentration")).open), boxes.table.row.unranked) == (
        [10],
        "coached",
    )
    assert records.verify(solve_boxes(boxes).table.record()).sound


def test_settings_preferences_tables_and_the_daily_secret(old):
    assert (old.settings.door.plays_per_day, old.settings.server.proxies) == (3, ("127.0.0.1/32",))
    assert Visit.local(old).preferences["instructed"] == "yes"
    assert "('Dice Queen', '4,250', '1')" in str(leaders.hall_of_fame(old, "door"))
    assert sit(Visit(old, "server"), "daily").table.game.moves[0] == old.table(5).game.moves[0]


def test_accounts_open_by_cookie_password_and_key(old):
    accounts, visit = Accounts(old), Visit(old, "server")
    job = accounts.sign_in(visit, "ann", "a long secret", "")
    job.then(job.work())
    key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI" + "A" * 43
    assert visit.name == accounts.by_cookie("c" * 43).name == accounts.by_key("Ann", key).name == "Ann"


@pytest.mark.parametrize("name", ["greed", "house-rules", "concentration", "daily"])
def test_records_replay_and_verify_and_no_key_has_gone(old, name):
    record = records.read_record(RELEASE / f"{name}.record.json")
    found = {
        "players": record["players"],
        "moves": len(record["moves"]),
        **records.replayed(record).summary(),
    }
    assert found.items() >= GAMES[str(record["id"])].items()
    assert records.verify(record).sound
    assert old.table(record["id"]).record().items() >= record.items()


def test_each_games_terms_follow_from_what_was_stored(old):
    terms = {int(number): old.table(int(number)).row.terms for number in GAMES}
    assert {number: each for number, each in terms.items() if each != Terms()} == {
        5: Terms(chance="day", watchers="players"),
        7: Terms(aids=frozenset(["hint"])),
        10: Terms(clock="live"),
    }
    assert sit(Visit.local(old), opponent="cautious").game.names[0] == "Connie"


def test_a_seeded_game_and_a_tutored_one_carry_on_as_they_were(home):
    shutil.copy(RELEASE / "doorprize.db", home)
    with closing(sqlite3.connect(home / "doorprize.db")) as database, database:
        database.execute("UPDATE games SET slot = 'perfect 7', coached = 1, unranked = 'seeded' WHERE id = 6")
        database.execute("INSERT INTO preferences VALUES (1, 'tutor', 'on')")
    with Hall() as hall:
        assert hall.table(6).row.terms == Terms(aids=frozenset(["tutor"]), chance="seed")
