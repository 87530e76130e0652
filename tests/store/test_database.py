import os
import resource
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from doorprize.config import folders
from doorprize.store import Store, database, schema
from doorprize.store.errors import StoreError
from tests.support.games import finish, press, sit, stored, stored_moves
from tests.support.process import DOORPRIZE


@pytest.fixture
def used(visit):
    finish(sit(visit, rules="target=1000"))
    return folders.database()


def refused_untouched(cli, path, cause, *command):
    before = path.read_bytes()
    status, out, error = cli(*command or ["history"])
    assert (status, out) == (2, "")
    assert cause in error
    assert str(path) in error
    assert path.read_bytes() == before


def test_it_is_made_on_first_use_with_a_version_and_kept_from_strangers(hall):
    assert stored("PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert folders.database().stat().st_mode & 0o007 == 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-8192] + b"\x55" * 8192,
    ],
    ids=["overwritten", "cut short", "scribbled on"],
)
def test_a_damaged_database(cli, used, damage):
    used.write_bytes(damage(used.read_bytes()))
    refused_untouched(cli, used, "is damaged")


def test_one_from_a_newer_release(cli, used):
    stored("PRAGMA user_version = 999")
    refused_untouched(cli, used, "newer release")


def test_another_programs_database(cli):
    stored("CREATE TABLE recipes (name)")
    refused_untouched(cli, folders.database(), "another program")


def test_a_locked_database(cli, used, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    with closing(sqlite3.connect(used)) as other:
        other.execute("BEGIN EXCLUSIVE")
        refused_untouched(cli, used, "is locked")


def test_a_read_only_folder(used):
    # Root may write anywhere, so it becomes another user once everything is imported.
    script = """
import getpass, os, sys
from doorprize import cli
from doorprize.fronts.local import sessions
if os.geteuid() == 0:
    os.seteuid(65534)
sys.exit(cli.run(["concentration"]))"""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, used.name)
        copy.write_bytes(used.read_bytes())
        copy.chmod(0o666)
        copy.parent.chmod(0o555)
        done = subprocess.run(
            [sys.executable, "-c", script],
            env=os.environ | {"DOORPRIZE_HOME": folder},
            capture_output=True,
            text=True,
        )
        assert (done.returncode, copy.read_bytes()) == (2, used.read_bytes())
    assert "cannot be written" in done.stderr


def test_a_full_disk(used):
    def no_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    before = used.read_bytes()
    done = subprocess.run(
        [*DOORPRIZE, "greed"], preexec_fn=no_room, input="\n", capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, used.read_bytes()) == (2, "", before)
    assert "disk may be full" in done.stderr


def test_a_move_that_cannot_be_saved_is_not_played(visit):
    seat = sit(visit, "concentration")
    visit.hall.store.run("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="disk is full"):
        for number in range(10_000, 20_000):
            press(seat, f"guess {number}")
    assert seat.table.game.moves == stored_moves()


def test_a_migration_comes_after_a_backup(used, monkeypatch):
    version = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "ALTER TABLE games ADD COLUMN note TEXT"])
    Store(used).close()
    assert stored("SELECT note FROM games") == [(None,)]
    with closing(sqlite3.connect(used.with_name(f"doorprize-version-{version}.db"))) as backup:
        assert backup.execute("SELECT user_version, count(*) FROM pragma_user_version, games").fetchone() == (
            version,
            1,
        )


def test_a_migration_that_fails_changes_nothing(used, monkeypatch):
    before = used.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "DELETE FROM moves;\nnonsense"])
    with pytest.raises(StoreError):
        Store(used)
    assert used.read_bytes() == before


def test_a_batch_is_saved_only_when_it_ends_and_one_failure_spoils_only_itself(hall):
    with hall.store.batch():
        hall.store.facts.set("first", "1")
        with pytest.raises(ZeroDivisionError), hall.store.transaction():
            hall.store.facts.set("second", "2")
            hall.store.facts.set("third", 1 / 0)
        assert stored("SELECT name FROM facts") == []
    assert stored("SELECT name FROM facts") == [("first",)]


def test_after_one_long_wait_in_vain_the_next_are_short_until_it_answers(hall):
    hall.store.run("PRAGMA busy_timeout = 1")
    with closing(sqlite3.connect(folders.database())) as other, pytest.raises(StoreError, match="locked"):
        other.execute("BEGIN EXCLUSIVE")
        hall.ping()
    assert hall.store.value("PRAGMA busy_timeout") == 300
    hall.ping()
    assert hall.store.value("PRAGMA busy_timeout") == 10_000
