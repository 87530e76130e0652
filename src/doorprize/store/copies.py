"""Copying the database while it is in use. A copy appears whole or not at all."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from . import checksum, errors
from .database import PATIENCE, Database
from .files import create_private


def back_up(database: Database, target: Path) -> None:
    """Make a consistent copy with a checksum, even while others play."""
    unfinished = target.with_name(f"{target.name}.{os.getpid()}.part")
    with _new_file(database, target, unfinished) as copy:
        database.copy_into(copy)
        _check(copy, database)
        checksum.seal(copy)


def keep_before_migrating(database: Database, target: Path) -> None:
    """Make a copy while holding the write lock."""
    # Nobody else can be making this copy, so an unfinished one was left by a crash and can be replaced.
    unfinished = target.with_name(f"{target.name}.part")
    # SQLite cannot copy from a connection that is in the middle of writing.
    reader = sqlite3.connect(database.path, timeout=PATIENCE)
    with closing(reader), _new_file(database, target, unfinished) as copy:
        reader.backup(copy)
        _check(copy, database)


def is_intact(connection: sqlite3.Connection) -> bool:
    """Say whether SQLite finds every page and index to be sound."""
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))


def _check(copy: sqlite3.Connection, original: Database) -> None:
    if not is_intact(copy):
        raise errors.damaged(original.path)


@contextmanager
def _new_file(database: Database, target: Path, unfinished: Path) -> Iterator[sqlite3.Connection]:
    """Open an empty database, which takes the target's name only if all goes well."""
    try:
        with database.explaining_errors(target):
            unfinished.unlink(missing_ok=True)
            create_private(unfinished)
            with closing(sqlite3.connect(unfinished)) as copy:
                yield copy
            unfinished.replace(target)
    finally:
        if unfinished.exists():
            unfinished.unlink()
