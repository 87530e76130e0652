import gzip
import io
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from doorprize.config import folders
from doorprize.games.errors import Refusal
from doorprize.hall import backups
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from tests.support.games import finish, press, sit, solve_boxes, step, stored

CRASH = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE moves SET text = zeroblob(4000)")
os._exit(0)"""


@pytest.fixture
def backup(cli, tmp_path):
    """Of one move; the game is then played out."""
    with Hall() as hall:
        step(game := sit(Visit.local(hall), rules="target=4000", seed=2))
        cli("backup", tmp_path / "then.db")
        finish(game)
    return tmp_path / "then.db"


def test_after_a_crash_the_journal_is_played_into_the_old_file_alone(cli, backup, home):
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
        (lambda data: b"text" * 99, "is not a doorprize backup"),
        (lambda data: b"x", "is not a doorprize backup"),
        (gzip.compress, "is not a doorprize backup. Nothing was restored. If it is zipped, unpack it first."),
        (lambda data: data.replace(b"forfeit TEXT", b"forfeix TEXT"), "is damaged"),
    ],
)
def test_it_refuses_a_bad_backup(cli, backup, spoil, cause):
    backup.write_bytes(spoil(backup.read_bytes()))
    before = folders.database().read_bytes()
    status, _, error = cli("restore", backup)
    assert (status, f"{backup} {cause}" in error, folders.database().read_bytes()) == (2, True, before)


def change(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def refusal(cli, backup, *options):
    """Why the backup is refused. The database must be just as it was."""
    before = folders.database().read_bytes()
    status, _, error = cli("restore", backup, *options)
    assert (status, folders.database().read_bytes()) == (2, before)
    return error


@pytest.mark.parametrize("script", ["VACUUM", "CREATE TABLE notes (text)"])
def test_it_refuses_a_database_that_is_blank_or_another_programs(cli, backup, script):
    backup.unlink()
    change(backup, script)
    assert "is not a doorprize backup" in refusal(cli, backup)


def test_it_refuses_a_backup_with_one_byte_of_a_score_pad_changed(cli, tmp_path):
    with Hall() as hall:
        press(sit(Visit.local(hall), friend="Bo", real_dice=True), "entry 550")
    cli("backup", backup := tmp_path / "then.db")
    backup.write_bytes(backup.read_bytes().replace(b"total 550", b"total 650"))
    assert "has been damaged or changed since it was made" in refusal(cli, backup)


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE moves SET text = 'bonk' WHERE text = 'bank'",
        # The game still replays, but not on the dice that its secret gives.
        "UPDATE secrets SET secret = zeroblob(32)",
        "DELETE FROM moves WHERE number > 10",
    ],
)
def test_a_copy_with_no_checksum_must_replay_unless_the_keeper_insists(cli, backup, script):
    shutil.copy(folders.database(), backup)
    change(backup, script)
    assert "the moves of game 1 could not have been played" in refusal(cli, backup)
    assert cli("restore", backup, "--with-damaged-games")[0] == 0


def test_a_damaged_index_is_found_by_restore_and_by_backup(cli, backup, tmp_path):
    shutil.copy(folders.database(), backup)
    change(
        backup,
        """PRAGMA writable_schema = ON;
        UPDATE sqlite_master SET sql = replace(sql, '(game)', '(score)') WHERE name = 'results_by_game'""",
    )
    with closing(sqlite3.connect(backup)) as damaged:
        assert damaged.execute("PRAGMA quick_check").fetchall() == [("ok",)]
    assert "is damaged" in refusal(cli, backup)
    shutil.copy(backup, folders.database())
    status, _, error = cli("backup", tmp_path / "now.db")
    assert (status, "is damaged" in error) == (2, True)


def test_it_counts_the_games_and_what_it_replaced_can_be_put_back_after_more_play(cli, backup):
    with Hall() as hall:
        sit(Visit.local(hall), "concentration")
    for _ in range(2):
        out = cli("restore", backup)[1]
        assert out.startswith("The backup's 1 game will replace the 2 games that are here.\nRestored.")
        with Hall() as hall:
            step(sit(Visit.local(hall), 1))
        assert "2 games will replace the 1 game" in cli("restore", out.split()[-1])[1]


def test_at_a_terminal_it_asks_first(cli, backup, monkeypatch):
    monkeypatch.setattr("sys.stdin", typed := io.StringIO("n\n"))
    typed.isatty = lambda: True
    before = folders.database().read_bytes()
    assert cli("restore", backup)[1].endswith("Nothing was restored.\n")
    assert folders.database().read_bytes() == before


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_a_backup_of_an_earlier_release_restores(cli, release):
    assert cli("restore", Path(__file__).parents[1] / "releases" / release / "doorprize.db")[0] == 0
    assert cli("verify", 1)[0] == 0


def test_a_site_takes_no_backup_of_a_server(cli, tmp_path):
    with Hall() as hall:
        sit(Visit(hall, "server", "Ann", "ann"))
    cli("backup", tmp_path / "server.db")
    with (
        pytest.raises(Refusal, match="is a backup of a server or a door"),
        backups.restoring(tmp_path / "server.db", realm="local"),
    ):
        pass


KILLED = """
import os, sys
from doorprize.cli import run
steps = int(sys.argv[2])
def die_at_a_step(event, arguments):
    global steps
    if event in ("os.rename", "os.remove", "shutil.copyfile") and (steps := steps - 1) < 0:
        os._exit(9)
sys.addaudithook(die_at_a_step)
sys.exit(run(["restore", sys.argv[1]]))"""


def test_killed_at_any_step_it_leaves_one_whole_database_or_the_other(backup):
    [(played_out,)] = stored("SELECT count(*) FROM moves")
    found = []
    for steps in range(30):
        command = [sys.executable, "-c", KILLED, backup, str(steps)]
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        found.append(stored("SELECT count(*) FROM moves")[0][0])
        if found[-1] != played_out:
            break
    assert (len(found) > 4, found[-1]) == (True, 1)


def test_the_locks_and_a_restored_database_are_shared_like_the_database(cli, backup, home):
    folders.database().chmod(0o660)
    (home / "doorprize.lock").chmod(0o644)
    with Hall():
        assert (home / "doorprize.lock").stat().st_mode & 0o777 == 0o660
    cli("restore", backup)
    assert folders.database().stat().st_mode & 0o777 == 0o660


def test_a_user_who_cannot_take_the_lock_does_not_restore(cli, backup, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: Path(path).suffix != ".lock")
    assert "This user may not write" in refusal(cli, backup)


def test_a_folder_left_by_another_users_restore_does_not_block_this_one(cli, backup, home, monkeypatch):
    theirs, ours = home / "restoring-theirs", home / "restoring-ours"
    for folder in (theirs, ours):
        folder.mkdir()
        (folder / "doorprize.db").write_text("half a copy")
    remove = shutil.rmtree

    # Permissions would not stop a test that runs as root, so the refusal is imitated.
    def remove_unless_theirs(path, ignore_errors=False):
        if path != theirs:
            remove(path, ignore_errors)
        elif not ignore_errors:
            raise PermissionError(path)

    monkeypatch.setattr(shutil, "rmtree", remove_unless_theirs)
    assert cli("restore", backup)[0] == 0
    assert stored("SELECT count(*) FROM moves") == [(1,)]
    assert list(home.glob("restoring-*")) == [theirs]


def test_what_a_restore_replaced_goes_back_even_with_a_damaged_game(cli, backup, home, tmp_path):
    change(folders.database(), "UPDATE moves SET text = 'bonk' WHERE text = 'bank'")
    before = stored("SELECT * FROM moves")
    assert cli("restore", backup)[0] == 0
    [replaced] = home.glob("doorprize-replaced-*")

    under_another_name = shutil.copy(replaced, tmp_path / "copy.db")
    assert "the moves of game 1 could not have been played" in refusal(cli, under_another_name)
    assert cli("restore", replaced)[0] == 0
    assert stored("SELECT * FROM moves") == before


def test_restoring_a_backup_with_no_server_games_over_a_servers_database_says_so(cli, backup, tmp_path):
    with Hall() as hall:
        sit(Visit(hall, "server", "Ann", "ann"), seed=1)
    cli("backup", tmp_path / "server.db")
    assert "would lose" not in cli("restore", tmp_path / "server.db")[1]
    assert "The backup has no server games, so you would lose those players too." in cli("restore", backup)[1]


def test_there_is_no_backup_of_a_database_that_is_not_there(cli, home, tmp_path):
    status, _, error = cli("backup", tmp_path / "backup.db")
    assert (status, "There is no database at" in error) == (2, True)
    assert not (home / "doorprize.db").exists()


def test_a_damaged_database_is_kept_but_not_offered_back(cli, backup, home):
    (home / "doorprize.db").write_text("junk" * 100)
    status, out, _ = cli("restore", backup)
    assert (status, "The damaged database is kept as" in out, "put it back" in out) == (0, True, False)


def test_the_bulletins_follow_a_restore(cli, backup, home):
    with Hall() as hall:
        solve_boxes(sit(Visit.caller(hall, "Dice Queen"), "concentration"))
    cli("bulletins")
    fame = home / "bulletins/halloffame.asc"
    assert b"Dice Queen" in fame.read_bytes()
    cli("restore", backup)
    assert b"Dice Queen" not in fame.read_bytes()


def test_settings_tells_of_a_folder_that_cannot_take_the_bulletins(cli, home):
    (home / "settings.toml").write_text('[door]\nbulletins = "settings.toml/below"')
    assert "There will be no bulletins" in cli("settings")[2]
