"""Checking a database as it is opened, and bringing its schema up to date."""

from . import copies, errors, schema
from .database import Database
from .errors import StoreError, TooNew

CHECKED_UP_TO = 2_000_000  # bytes; reading all of a larger file would slow every start


def bring_up_to_date(database: Database) -> None:
    """Take the schema's missing steps, after keeping a copy. Raises `StoreError` if the file cannot be used."""
    latest = len(schema.MIGRATIONS)
    version = _version(database)
    if database.path.stat().st_size <= CHECKED_UP_TO:
        _check_for_damage(database)
    if version == latest:
        return
    with database.transaction():
        # Another process may have got there while this one waited for the lock.
        version = _version(database)
        if 0 < version < latest:
            path = database.path
            copies.keep_before_migrating(database, path.with_stem(f"{path.stem}-version-{version}"))
        for step in schema.MIGRATIONS[version:]:
            for statement in step.split(";\n"):
                database.run(statement)
        database.run(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        database.run(f"PRAGMA user_version = {latest}")


def _check_for_damage(database: Database) -> None:
    if database.value("PRAGMA integrity_check(1)") != "ok":
        raise errors.damaged(database.path)


def _version(database: Database) -> int:
    """Count the steps that the database has taken. Refuse one that is another program's, or too new."""
    [(version, owner, tables)] = database.run(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    )
    is_blank = not tables and not version
    if owner != schema.APPLICATION_ID and not is_blank:
        raise StoreError(f"{database.path} is another program's database. Move it, or set DOORPRIZE_HOME.")
    if version > len(schema.MIGRATIONS):
        raise TooNew(f"The database {database.path} is from a newer release. Upgrade doorprize to open it.")
    return int(version)
