"""A backup's checksum, kept among its facts.

It covers every row, so it finds a changed byte that SQLite's own checks and the rules would both let by, such as
one in a score pad's total. A copy that SQLite has made of the backup has the same checksum.
"""

import hashlib
import sqlite3

FACT = "backup checksum"


def seal(backup: sqlite3.Connection) -> None:
    with backup:
        backup.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (FACT, _of_every_row(backup)))


def matches(backup: sqlite3.Connection) -> bool | None:
    """Say whether the backup is as it was made. Returns None if it has no checksum, as a plain copy has none."""
    sealed = backup.execute("SELECT value FROM facts WHERE name = ?", (FACT,)).fetchone()
    if not sealed:
        return None
    return bool(sealed[0] == _of_every_row(backup))


def _of_every_row(database: sqlite3.Connection) -> str:
    digest = hashlib.sha256()
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name"
    for (table,) in database.execute(tables).fetchall():
        # Unlike `repr`, `ascii` gives the same text in every version of Python.
        for row in database.execute(f'SELECT * FROM "{table}" NOT INDEXED'):
            if row[0] != FACT:
                digest.update(ascii(row).encode())
    return digest.hexdigest()
