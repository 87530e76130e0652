"""Watching a database's files, and reading them without disturbing what a kill has left."""

import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path


def files_of(database):
    """List a database's own file, and any journal or log that SQLite keeps beside it."""
    return [database, *database.parent.glob(f"{database.name}-*")]


def copy_files(database, folder):
    for path in files_of(database):
        shutil.copy(path, folder)
    return Path(folder, database.name)


@contextmanager
def opened_copy(database):
    """Open a copy, since opening the database itself would tidy up after a kill, which the program must do."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(sqlite3.connect(copy_files(database, folder))) as copy,
    ):
        yield copy


def layout(connection):
    return connection.execute(
        "SELECT sql, user_version FROM sqlite_master, pragma_user_version ORDER BY name"
    ).fetchall()


def digest(connection, table, columns="*"):
    return sum(map(hash, connection.execute(f"SELECT {columns} FROM {table}")))


def contents(database):
    """Return a value that is equal for two databases only if both are sound, and they hold the same."""
    with suppress(sqlite3.DatabaseError, FileNotFoundError), opened_copy(database) as copy:
        if copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]:
            tables = copy.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            return layout(copy), {table: digest(copy, table) for (table,) in tables}
    return object()


def kill_soon_after(processes, folder, sign, luck):
    """Kill these processes soon after a file like `sign` is written. Returns how many were still at work."""
    before = _times_written(folder, sign)
    while _times_written(folder, sign) <= before and any(process.poll() is None for process in processes):
        time.sleep(0.0005)
    # The steps to be cut short last from under a millisecond to a tenth of a second, so each scale gets its share.
    time.sleep(10 ** luck.uniform(-3.5, -0.7))
    for process in processes:
        process.kill()
    return sum(process.wait() < 0 for process in processes)


def _times_written(folder, pattern):
    times = set()
    for path in folder.glob(pattern):
        with suppress(FileNotFoundError):
            times.add(path.stat().st_mtime_ns)
    return times
