"""A lock between processes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def exclusive(path: Path) -> Iterator[bool]:
    """Hold a file against other processes, if it is free.

    SQLite's lock works on every platform, and the system lets go of it even after `kill -9`.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    # A moment's patience lets a door that has just been hung up on finish leaving.
    with closing(sqlite3.connect(path, timeout=1, isolation_level=None)) as connection:
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
            free = True
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            free = False
        yield free
