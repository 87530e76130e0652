"""The store keeps to what the oldest SQLite that we support can do."""

import re
import sqlite3
from pathlib import Path

import pytest

from doorprize import store
from doorprize.hall.hall import Hall, StoreError

# Each with the version of SQLite that brought it.
TOO_NEW = {
    r"\bFILTER \(|NULLS (FIRST|LAST)": "3.30",
    r"GENERATED ALWAYS": "3.31",
    r"\biif\(": "3.32",
    r"sqlite_schema": "3.33",
    r"ON CONFLICT\s+DO UPDATE|RETURNING|DROP COLUMN|MATERIALIZED": "3.35",
    r"\bSTRICT\b": "3.37",
    r"unixepoch|->>": "3.38",
    r"(RIGHT|FULL) JOIN|IS (NOT )?DISTINCT FROM": "3.39",
}


@pytest.mark.parametrize("syntax", TOO_NEW)
def test_no_statement_needs_a_newer_one(syntax):
    sources = Path(store.__file__).parent.glob("*.py")
    assert [path.name for path in sources if re.search(syntax, path.read_text())] == []


def test_an_older_one_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 22, 0))
    with pytest.raises(StoreError, match=r"needs SQLite 3\.26 or newer"):
        Hall()
