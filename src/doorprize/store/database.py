"""The connection: opening, migrating, transactions, backups, and SQLite's errors in plain words.

The rollback journal is used, not WAL: many door processes share the file, and WAL shared between
processes can, rarely, corrupt it in SQLite before 3.51.3.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NoReturn

from . import checksum, schema
from .files import create_private
from .lock import Lock

OLDEST_SQLITE = (3, 26)
PATIENCE = 10  # seconds to wait for another process's lock
BRIEF_PATIENCE = 0.3  # once that has been waited in vain, or a server's players would each wait in turn
CHECKED_UP_TO = 2_000_000  # bytes; reading all of a larger file would slow every start

_RESTORE = "is damaged. Use `doorprize restore` with a backup, or move it away to start afresh"
_UNWRITABLE = "cannot be written. Give this user write access to it and its folder, or set DOORPRIZE_HOME"
_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that, and try again",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full. Free some space, and try again",
    sqlite3.SQLITE_IOERR: "could not be read or written. The disk may be full or failing",
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: _RESTORE,
    sqlite3.SQLITE_NOTADB: _RESTORE,
}


class StoreError(Exception):
    """The database cannot be used. What it held is untouched."""


class TooNew(StoreError):
    """It is from a later release."""


class Conflict(Exception):
    """Someone else wrote that first."""


class Database:
    def __init__(self, path: Path) -> None:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            needed = ".".join(map(str, OLDEST_SQLITE))
            raise StoreError(
                f"doorprize needs SQLite {needed} or newer, and this Python has {sqlite3.sqlite_version}."
            )
        self.path = path
        self._batching = self.troubled = False  # troubled: nothing has been saved since the last failure
        self._batch_failure: str | None = None
        self._locked_since, self._saved = 0.0, 0
        self._undo: list[Callable[[], object]] = []
        self._lock = Lock(in_use(path), alone=False)
        if self._lock.refused:
            raise StoreError(f"The database {path} is being restored. Try again in a moment.")
        with self._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
            create_private(path)
            self._connection = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None)
        try:
            self.run("PRAGMA foreign_keys = ON")
            self._migrate()
            if self.fact(checksum.FACT):  # This was a backup, and play is about to change it.
                self.write("DELETE FROM facts WHERE name = ?", checksum.FACT)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()
        self._lock.close()

    def run(self, sql: str, *values: object) -> list[Any]:
        try:  # entering `_explained` costs more than most statements do
            if not self._batch_failure:
                return self._connection.execute(sql, values).fetchall()
        except (sqlite3.DatabaseError, OSError) as error:
            self._explain(error)
        raise StoreError(self._batch_failure)

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self._explained():
            self._connection.executemany(sql, rows)

    def value(self, sql: str, *values: object) -> Any:
        return next((row[0] for row in self.run(sql, *values)), None)

    def write(self, sql: str, *values: object) -> list[Any]:
        with self.transaction():
            return self.run(sql, *values)

    def insert(self, sql: str, *values: object) -> int:
        with self.transaction():
            self.run(sql, *values)
            return int(self.value("SELECT last_insert_rowid()"))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. These nest, and the outermost commits unless a batch is open."""
        outermost, undoable = not self._connection.in_transaction, len(self._undo)
        if outermost:
            # Taking the write lock first lets SQLite wait for it; upgrading a read lock just fails.
            self.run("BEGIN IMMEDIATE")
        try:
            self.run("SAVEPOINT step")
            yield
            self._commit() if outermost and not self._batching else self.run("RELEASE step")
        except BaseException:
            if outermost or self._batch_failure or not self._connection.in_transaction:
                self._roll_back()
            else:
                self.run("ROLLBACK TO step")
                self.run("RELEASE step")
                self._undo_to(undoable)
            raise

    def on_rollback(self, undo: Callable[[], object]) -> None:
        """Inside a transaction: how to put memory back in step with the disk, should it not commit."""
        self._undo.append(undo)

    def reserve(self) -> bool:
        """Try for the write lock without waiting. False means try again; past our patience, go on and fail as usual."""
        try:
            self._wait_for_locks(0)
            self._connection.execute("BEGIN IMMEDIATE")
        except sqlite3.DatabaseError as error:
            self._locked_since = self._locked_since or time.monotonic()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY and not self.troubled:
                if time.monotonic() < self._locked_since + PATIENCE:
                    return False
                self.troubled = True
        finally:
            self._wait_for_locks(min(PATIENCE, BRIEF_PATIENCE) if self.troubled else PATIENCE)
        self._locked_since = 0.0
        return True

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Let many transactions share one trip to the disk. None is saved until this ends."""
        self._batching = True
        try:
            yield
            self._commit()
        finally:
            self._batching, self._batch_failure = False, None
            self._roll_back()

    def _commit(self) -> None:
        if self._connection.in_transaction or self._batch_failure:
            self.run("COMMIT")
            if self._saved != (changes := self._connection.total_changes):
                self._saved = changes
                self._note_trouble(troubled=False)
        self._undo.clear()

    def _note_trouble(self, *, troubled: bool) -> None:
        if troubled != self.troubled:
            self.troubled = troubled
            self._wait_for_locks(min(PATIENCE, BRIEF_PATIENCE) if troubled else PATIENCE)

    def _wait_for_locks(self, seconds: float) -> None:
        self._connection.execute(f"PRAGMA busy_timeout = {1000 * seconds:.0f}")

    def _roll_back(self) -> None:
        self._connection.rollback()
        self._undo_to(0)

    def _undo_to(self, kept: int) -> None:
        while len(self._undo) > kept:
            self._undo.pop()()

    def outside_version(self) -> int:
        """It differs once another process has written."""
        return int(self.value("PRAGMA data_version"))

    def fact(self, name: str) -> str | None:
        value: str | None = self.value("SELECT value FROM facts WHERE name = ?", name)
        return value

    def set_fact(self, name: str, value: str) -> None:
        self.write("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)

    def check(self) -> None:
        """Raise `StoreError` if any page or index is damaged."""
        if self.value("PRAGMA integrity_check(1)") != "ok":
            raise StoreError(f"The database {self.path} {_RESTORE}.")

    def backup(self, target: Path) -> None:
        """A consistent copy, even while others play. It appears whole or not at all."""
        self._copy(
            self._connection, target, target.with_name(f"{target.name}.{os.getpid()}.part"), sealed=True
        )

    def _keep_a_copy(self, target: Path) -> None:
        """Under the write lock, so nobody changes it meanwhile, and a part left by a crash is nobody's."""
        with closing(sqlite3.connect(self.path, timeout=PATIENCE)) as reader:
            self._copy(reader, target, target.with_name(f"{target.name}.part"))

    def _copy(self, source: sqlite3.Connection, target: Path, partial: Path, *, sealed: bool = False) -> None:
        try:
            with self._explained(target):
                partial.unlink(missing_ok=True)
                create_private(partial)
                with closing(sqlite3.connect(partial)) as copy:
                    source.backup(copy)
                    if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                        raise StoreError(f"The database {self.path} {_RESTORE}.")
                    if sealed:
                        checksum.seal(copy)
                partial.replace(target)
        finally:
            if partial.exists():
                partial.unlink()

    def _migrate(self) -> None:
        version = self._version()
        if self.path.stat().st_size <= CHECKED_UP_TO:
            self.check()
        if version == len(schema.MIGRATIONS):
            return
        with self.transaction():
            # Another process may have got there while this one waited for the lock.
            if 0 < (version := self._version()) < len(schema.MIGRATIONS):
                self._keep_a_copy(
                    self.path.with_name(f"{self.path.stem}-version-{version}{self.path.suffix}")
                )
            for step in schema.MIGRATIONS[version:]:
                for statement in step.split(";\n"):
                    self.run(statement)
            self.run(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.run(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

    def _version(self) -> int:
        [(version, owner, tables)] = self.run(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
        )
        if owner != schema.APPLICATION_ID and (tables or version):
            raise StoreError(f"{self.path} is another program's database. Move it, or set DOORPRIZE_HOME.")
        if version > len(schema.MIGRATIONS):
            raise TooNew(f"The database {self.path} is from a newer release. Upgrade doorprize to open it.")
        return int(version)

    @contextmanager
    def _explained(self, path: Path | None = None) -> Iterator[None]:
        # After some errors SQLite has dropped the whole transaction, so one failure must end a batch.
        if self._batch_failure:
            raise StoreError(self._batch_failure)
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            self._explain(error, path)

    def _explain(self, error: Exception, path: Path | None = None) -> NoReturn:
        if isinstance(error, sqlite3.IntegrityError):
            raise Conflict from error
        if isinstance(error, OSError):
            cause = f"{_UNWRITABLE} ({error.strerror})"
        else:
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, f"could not be used: {error}")
        message = f"The database {path or self.path} {cause}."
        self._batch_failure = message if self._batching else None
        if hasattr(self, "_connection"):
            self._note_trouble(troubled=True)
        raise StoreError(message) from error


def marks(values: Sequence[object]) -> str:
    """A placeholder for each."""
    return ", ".join("?" for _ in values)


def in_use(path: Path) -> Path:
    """The lock that all who have the database open share, so that it is not restored under them."""
    return path.with_suffix(".lock")
