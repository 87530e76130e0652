"""Locks between processes.

They are SQLite's own, which work on every platform and are let go even after `kill -9`.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from .files import create_private, share_like


class Lock:
    """A lock that is taken at once, or not at all.

    It is `refused` while another process is in the way. It is neither refused nor `held` if its file cannot be
    made or written, and then the caller decides whether it is safe to go on.
    """

    def __init__(self, path: Path, *, alone: bool) -> None:
        self.held = False
        self.refused = False
        self._connection: sqlite3.Connection | None = None
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            create_private(path)
            # Whoever may write the database must be able to take its locks.
            share_like(path.with_name("doorprize.db"), path)
        try:
            # A moment's patience lets a process that has been told to stop finish leaving.
            self._connection = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            self._connection.execute("SELECT * FROM sqlite_master")
        except sqlite3.DatabaseError as error:
            self.refused = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        else:
            # On a file that it may only read, SQLite takes a shared lock in place of the other, and says nothing.
            self.held = not alone or os.access(path, os.W_OK)

    def close(self) -> None:
        if self._connection:
            self._connection.close()


def in_use(database: Path) -> Path:
    """Name the lock that all who have the database open share, so that it is not restored under them."""
    return database.with_suffix(".lock")
