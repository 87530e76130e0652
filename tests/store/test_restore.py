import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from doorprize.config import folders
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from tests.support.games import finish, sit, step, stored

CRASH = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE moves SET text = zeroblob(4000)")
os._exit(0)"""


@pytest.fixture
def backup(cli, tmp_path):
    """Of one move; the game is then played out."""
    with Hall() as hall:
        step(game := sit(Visit.local(hall), seed=2))
        cli("backup", tmp_path / "then.db")
        finish(game)
    return tmp_path / "then.db"


def test_after_a_crash_the_journal_goes_with_the_old_file(cli, backup, home):
    subprocess.run([sys.executable, "-c", CRASH, folders.database()], check=True)
    assert (home / "doorprize.db-journal").stat().st_size
    status, out, _ = cli("restore", backup)
    assert (status, stored("PRAGMA integrity_check"), stored("SELECT count(*) FROM moves")) == (
        0,
        [("ok",)],
        [(1,)],
    )
    with closing(sqlite3.connect(out.split()[-1])) as old:
        assert old.execute("SELECT count(*) FROM moves WHERE text LIKE 'bank'").fetchone() > (5,)


def test_over_a_damaged_database(cli, backup):
    folders.database().write_text("damaged" * 100)
    assert cli("restore", backup)[0] == 0
    assert json.loads(cli("replay", 1, "--json")[1])["over"] is False


def test_it_refuses_while_anyone_has_the_database_open(cli, backup):
    before = folders.database().read_bytes()
    with Hall():
        status, _, error = cli("restore", backup)
    assert (status, "is in use" in error, folders.database().read_bytes()) == (2, True, before)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[:-9000], "is damaged"),
        (lambda data: b"text" * 99, "is damaged"),
    ],
)
def test_it_refuses_a_bad_backup(cli, backup, spoil, cause):
    backup.write_bytes(spoil(backup.read_bytes()))
    before = folders.database().read_bytes()
    status, _, error = cli("restore", backup)
    assert (status, f"{backup} {cause}" in error, folders.database().read_bytes()) == (2, True, before)
