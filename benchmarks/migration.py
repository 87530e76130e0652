"""Migrating a large database of release 1.0.0, killed again and again part-way."""

import shutil
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

from benchmarks.measure import fresh_home, report, seconds
from doorprize.config import folders
from doorprize.store import schema
from tests.support.process import DOORPRIZE

RELEASES = Path(__file__).parents[1] / "tests/releases"
GAMES = 100_000
FIRST_COPY = 101  # the ID of the first of them
GAME_COLUMNS = {"games": "id", "secrets": "game", "seats": "game", "moves": "game", "results": "game"}


def old_database(games, release="1.0.0"):
    """That release's own file, with so many more copies of its first game."""
    shutil.copy(RELEASES / release / "doorprize.db", path := folders.database())
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TEMP TABLE copies (copy INTEGER PRIMARY KEY)")
        database.executemany("INSERT INTO copies VALUES (?)", ([FIRST_COPY + n] for n in range(games)))
        for table, key in GAME_COLUMNS.items():
            columns = [name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", [table])]
            copied = ", ".join("copy" if column == key else column for column in columns)
            database.execute(
                f"INSERT INTO {table} SELECT {copied} FROM copies CROSS JOIN {table} WHERE {key} = 1"
            )


def contents(path):
    """Its version, SQLite's verdict, and a digest of what it holds. Opening it rolls back what was cut short."""
    sql = """SELECT user_version, quick_check, (SELECT count(*) FROM games), (SELECT count(*) FROM seats),
             (SELECT total(won * game) FROM results), (SELECT total(number * length(text) + game) FROM moves)
             FROM pragma_user_version, pragma_quick_check"""
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchone()


def migrate_and_kill(home, games):
    """What each kill left, the seconds of the run that was let finish, and whether all is whole at the end."""
    old_database(games)
    path, copy = folders.database(), home / "doorprize-version-1.db"
    before, command, left = contents(path), [*DOORPRIZE, "history"], {}
    stages = {"the copy": copy.with_suffix(".db.part"), "the change": path.with_suffix(".db-journal")}
    for stage, sign in stages.items():
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None and not (sign.exists() and sign.stat().st_size > 100 * games):
                time.sleep(0.001)
            process.kill()
        if not sign.exists():
            left[stage] = "too late"
        else:
            left[stage] = "as it was" if contents(path) == before else "CHANGED"
    took = seconds(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True))
    whole = (contents(path), contents(copy)) == ((len(schema.MIGRATIONS), "ok", *before[2:]), before)
    return left, took, whole and not list(home.glob("*.part*"))


def main():
    with fresh_home() as home:
        left, took, whole = migrate_and_kill(home, GAMES)
        for stage, state in left.items():
            report(f"Killed during {stage}, the database is", state)
        size = folders.database().stat().st_size / 1e6
        report(f"{GAMES:,} games, {size:.0f} MB: seconds to migrate, and all whole", f"{took:.1f}, {whole}")
