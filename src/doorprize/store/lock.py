"""Locks between processes. SQLite's work on every platform, and the system lets go even after `kill -9`."""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Lock:
    """Taken at once. Where no file can be made for it, it holds nobody back."""

    def __init__(self, path: Path, *, alone: bool) -> None:
        self.refused = False
        self._connection: sqlite3.Connection | None = None
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            # A moment's patience lets a process that has been told to stop finish leaving.
            self._connection = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            self._connection.execute("SELECT * FROM sqlite_master")
        except sqlite3.DatabaseError as error:
            self.refused = error.sqlite_errorcode == sqlite3.SQLITE_BUSY

    def close(self) -> None:
        if self._connection:
            self._connection.close()
