"""What can go wrong with the database, and SQLite's errors in plain words."""

import sqlite3
from pathlib import Path

_DAMAGED = "is damaged. Use `doorprize restore` with a backup, or move it away to start afresh"
_UNWRITABLE = "cannot be written. Give this user write access to it and its folder, or set DOORPRIZE_HOME"
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that, and try again",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full. Free some space, and try again",
    sqlite3.SQLITE_IOERR: "could not be read or written. The disk may be full or failing",
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}
_PRIMARY_CODE = 0xFF  # The higher bits of one of SQLite's codes only add detail.


class StoreError(Exception):
    """The database cannot be used. What it held is untouched."""


class TooNew(StoreError):
    """The database is from a later release."""


class Conflict(Exception):
    """Someone else has already written a row that must be unique."""


def damaged(path: Path) -> StoreError:
    return StoreError(f"The database {path} {_DAMAGED}.")


def in_words(error: sqlite3.DatabaseError | OSError, path: Path) -> str:
    """Say what has happened to the database at this path, and what to do about it."""
    if isinstance(error, OSError):
        cause = f"{_UNWRITABLE} ({error.strerror})"
    else:
        code = getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE
        cause = _CAUSES.get(code, f"could not be used: {error}")
    return f"The database {path} {cause}."
