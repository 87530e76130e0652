"""The connection to the database: statements, transactions, and waiting for other processes.

The rollback journal is used, not WAL: many door processes share the file, and WAL shared between
processes can, rarely, corrupt it in SQLite before 3.51.3.
"""

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from . import errors
from .errors import Conflict, StoreError
from .files import create_private
from .lock import Lock, in_use

OLDEST_SQLITE = (3, 26)
PATIENCE = 10  # seconds to wait for another process's lock
# After a failure the wait is shorter, or each of a server's players would sit through the whole of it in turn.
BRIEF_PATIENCE = 0.3


class Database:
    def __init__(self, path: Path) -> None:
        _check_sqlite_is_new_enough()
        self.path = path
        self.troubled = False  # Something has failed, and nothing has been saved since.
        self._batching = False
        self._batch_failure: str | None = None  # the message of the error that has spoilt the open batch
        self._waiting_since: float | None = None  # when `reserve` first found the database locked
        self._changes_saved = 0  # SQLite's count of changed rows, at the last commit
        self._undo: list[Callable[[], object]] = []
        self._lock = Lock(in_use(path), alone=False)
        if self._lock.refused:
            raise StoreError(f"The database {path} is being restored. Try again in a moment.")
        self._connection = _connect(path)

    def close(self) -> None:
        self._connection.close()
        self._lock.close()

    def run(self, sql: str, *values: object) -> list[Any]:
        """Run one statement, and return its rows."""
        # This does what `explaining_errors` does, since entering that costs more than most statements.
        if self._batch_failure:
            raise StoreError(self._batch_failure)
        try:
            return self._connection.execute(sql, values).fetchall()
        except (sqlite3.DatabaseError, OSError) as error:
            self._fail(error, self.path)

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.explaining_errors(self.path):
            self._connection.executemany(sql, rows)

    def value(self, sql: str, *values: object) -> Any:
        """Return the first column of a query's first row, or None if it has no rows."""
        rows = self.run(sql, *values)
        return rows[0][0] if rows else None

    def write(self, sql: str, *values: object) -> list[Any]:
        """Run one statement in a transaction of its own."""
        with self.transaction():
            return self.run(sql, *values)

    def insert(self, sql: str, *values: object) -> int:
        """Insert one row, and return its ID."""
        with self.transaction():
            self.run(sql, *values)
            return int(self.value("SELECT last_insert_rowid()"))

    def copy_into(self, other: sqlite3.Connection) -> None:
        self._connection.backup(other)

    def outside_version(self) -> int:
        """Return a number that changes whenever another process has written."""
        return int(self.value("PRAGMA data_version"))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Save all that is done inside, or none of it. These nest, and the outermost commits unless a batch is open."""
        is_outermost = not self._connection.in_transaction
        earlier_undos = len(self._undo)
        if is_outermost:
            # Taking the write lock first lets SQLite wait for it. Upgrading a read lock would just fail.
            self.run("BEGIN IMMEDIATE")
        try:
            self.run("SAVEPOINT step")
            yield
            if is_outermost and not self._batching:
                self._commit()
            else:
                self.run("RELEASE step")
        except BaseException:
            if is_outermost or self._batch_failure or not self._connection.in_transaction:
                self._roll_back()
            else:
                self.run("ROLLBACK TO step")
                self.run("RELEASE step")
                self._undo_all_but(earlier_undos)
            raise

    def on_rollback(self, undo: Callable[[], object]) -> None:
        """Say how to put memory back in step with the disk, should the open transaction not commit."""
        self._undo.append(undo)

    def reserve(self) -> bool:
        """Try for the write lock without waiting, and return False if the caller should try again soon.

        True means go on: either the lock is held, or there is no use in waiting and the next write will fail.
        """
        try:
            self._wait_for_locks(0)
            self._connection.execute("BEGIN IMMEDIATE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY and not self.troubled:
                if self._waiting_since is None:
                    self._waiting_since = time.monotonic()
                if time.monotonic() < self._waiting_since + PATIENCE:
                    return False
                self.troubled = True
        finally:
            self._wait_for_locks(self._patience)
        self._waiting_since = None
        return True

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Let many transactions share one trip to the disk. None is saved until this ends."""
        self._batching = True
        try:
            yield
            self._commit()
        finally:
            self._batching = False
            self._batch_failure = None
            self._roll_back()

    @contextmanager
    def explaining_errors(self, path: Path) -> Iterator[None]:
        """Turn an error of SQLite's or the system's into a `StoreError` that names this file."""
        if self._batch_failure:
            raise StoreError(self._batch_failure)
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            self._fail(error, path)

    def _commit(self) -> None:
        # SQLite may have dropped a spoilt batch's transaction, but its commit must still raise.
        if self._connection.in_transaction or self._batch_failure:
            self.run("COMMIT")
            if self._changes_saved != self._connection.total_changes:
                self._changes_saved = self._connection.total_changes
                self._note_trouble(troubled=False)
        self._undo.clear()

    def _roll_back(self) -> None:
        self._connection.rollback()
        self._undo_all_but(0)

    def _undo_all_but(self, kept: int) -> None:
        while len(self._undo) > kept:
            undo = self._undo.pop()
            undo()

    def _fail(self, error: sqlite3.DatabaseError | OSError, path: Path) -> NoReturn:
        if isinstance(error, sqlite3.IntegrityError):
            raise Conflict from error
        message = errors.in_words(error, path)
        # After some errors SQLite has dropped the whole transaction, so one failure must end a batch.
        if self._batching:
            self._batch_failure = message
        self._note_trouble(troubled=True)
        raise StoreError(message) from error

    def _note_trouble(self, *, troubled: bool) -> None:
        if troubled != self.troubled:
            self.troubled = troubled
            self._wait_for_locks(self._patience)

    @property
    def _patience(self) -> float:
        return min(PATIENCE, BRIEF_PATIENCE) if self.troubled else PATIENCE

    def _wait_for_locks(self, seconds: float) -> None:
        self._connection.execute(f"PRAGMA busy_timeout = {1000 * seconds:.0f}")


def _check_sqlite_is_new_enough() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise StoreError(
            f"doorprize needs SQLite {needed} or newer, and this Python has {sqlite3.sqlite_version}."
        )


def _connect(path: Path) -> sqlite3.Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        create_private(path)
        return sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)
    except (sqlite3.DatabaseError, OSError) as error:
        raise StoreError(errors.in_words(error, path)) from error


def marks(values: Sequence[object]) -> str:
    """Return a placeholder for each value, such as "?, ?, ?"."""
    return ", ".join("?" for _ in values)
