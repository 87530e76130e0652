"""Putting a backup in the database's place. At every moment, that place holds one whole database or the other."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from . import Store, checksum, copies, schema
from .errors import StoreError, TooNew
from .files import create_private, flush, share_like
from .lock import Lock, in_use

UNCHANGED = "Nothing was restored."


class Trial(NamedTuple):
    """A copy of the backup, which has passed the store's checks and has today's schema."""

    store: Store
    sealed: bool  # It has a checksum, which shows it to be just as it was made.


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    """Keep everyone else out of the database, or refuse if anyone is in it."""
    with closing(Lock(in_use(path), alone=True)) as lock:
        if lock.refused:
            raise StoreError(
                f"The database {path} is in use. Stop every game, door and server, and try again."
            )
        is_read_only = path.exists() and not os.access(path, os.W_OK)
        if is_read_only or not lock.held:
            raise StoreError(
                f"This user may not write {path} or its lock file, {in_use(path).name}. "
                f"Restore as the user who owns them. {UNCHANGED}"
            )
        yield


@contextmanager
def trial_copy(backup: Path, path: Path) -> Iterator[Trial]:
    """Copy a backup to a folder beside the database, and check it there. The backup itself is never written."""
    # What another user left when they were cut short may not be ours to remove, so each restore has its own folder.
    for left_behind in path.parent.glob("restoring-*"):
        shutil.rmtree(left_behind, ignore_errors=True)
    trial = Path(tempfile.mkdtemp(prefix="restoring-", dir=path.parent), path.name)
    try:
        _copy_with_journal(backup, trial)
        sealed = _check(trial, str(backup))
        try:
            store = Store(trial)
        except StoreError as error:
            about_the_backup = str(error).replace(str(trial), str(backup))
            raise StoreError(f"{about_the_backup} {UNCHANGED}") from None
        with closing(store):
            yield Trial(store, sealed)
    finally:
        shutil.rmtree(trial.parent, ignore_errors=True)


def swap_in(trial: Trial, path: Path, aside: Path) -> None:
    """Copy the database `aside`, and then replace it with the trial copy in one step."""
    trial.store.close()
    if path.exists():
        _settle_journal(path)
        _copy_with_journal(path, aside)
        share_like(path, aside)
        share_like(path, trial.store.path)
    # A journal that is still there is a damaged database's, and must not be played into the new one.
    _journal(path).unlink(missing_ok=True)
    trial.store.path.replace(path)


def count_games(path: Path, realm: str | None = None) -> int | None:
    """Count a database's games, in all or of one realm. Returns None if it is too damaged to say."""
    if not path.exists() or not path.stat().st_size:
        return 0
    sql = """SELECT count(DISTINCT game) FROM seats JOIN games ON games.id = game
             LEFT JOIN players ON players.id = player WHERE (?1 IS NULL OR realm = ?1)"""
    try:
        with closing(sqlite3.connect(path)) as database:
            columns = [name for (name,) in database.execute("SELECT name FROM pragma_table_info('games')")]
            if "chance" in columns:  # Practice is stored as a game, but History does not list it as one.
                sql += " AND chance <> 'script'"
            return int(database.execute(sql, (realm,)).fetchone()[0])
    except sqlite3.DatabaseError:
        return None


def _check(trial: Path, name: str) -> bool:
    """Refuse a file that is not ours, or not whole. Returns whether it has a checksum."""
    if not trial.stat().st_size:
        raise StoreError(f"{name} is empty. {UNCHANGED}")
    not_ours = StoreError(f"{name} is not a doorprize backup. {UNCHANGED} If it is zipped, unpack it first.")
    damaged = StoreError(f"{name} is damaged. {UNCHANGED} Try another backup.")
    try:
        with closing(sqlite3.connect(trial)) as copy:
            [(owner, version)] = copy.execute("SELECT * FROM pragma_application_id, pragma_user_version")
            if owner != schema.APPLICATION_ID or version < 1:
                raise not_ours
            if version > len(schema.MIGRATIONS):
                raise TooNew(f"{name} is from a newer release. Upgrade doorprize to restore it. {UNCHANGED}")
            if not _is_whole(copy, version):
                raise damaged
            unchanged = checksum.matches(copy)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
            raise not_ours from None
        raise damaged from None
    if unchanged is False:
        raise StoreError(
            f"{name} has been damaged or changed since it was made. {UNCHANGED} Try another backup."
        )
    return bool(unchanged)


def _is_whole(copy: sqlite3.Connection, version: int) -> bool:
    if not copies.is_intact(copy):
        return False
    if copy.execute("PRAGMA foreign_key_check").fetchone():
        return False
    with closing(sqlite3.connect(":memory:")) as model:
        for step in schema.MIGRATIONS[:version]:
            model.executescript(step)
        return _layout(model) <= _layout(copy)


def _layout(database: sqlite3.Connection) -> set[tuple[str, str | None]]:
    """List every index, and every column of every table."""
    sql = """SELECT item.name, field.name FROM sqlite_master AS item
             LEFT JOIN pragma_table_info(item.name) AS field"""
    return set(database.execute(sql))


def _settle_journal(path: Path) -> None:
    """Read the database, so that SQLite undoes any half-written move that a crash left in its journal."""
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(path)) as database:
        database.execute("SELECT count(*) FROM sqlite_master")


def _copy_with_journal(source: Path, target: Path) -> None:
    """Copy a database that nobody has open. The copy appears under its name only once it is whole."""
    if _journal(source).exists():
        create_private(_journal(target))
        shutil.copyfile(_journal(source), _journal(target))
    partial = target.with_name(f"{target.name}.part")
    try:
        create_private(partial)
        shutil.copyfile(source, partial)
        flush(partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")
