"""Single named values that belong to the whole installation, such as the secret of its daily boards."""

from .database import Database


class Facts:
    def __init__(self, database: Database) -> None:
        self._db = database

    def get(self, name: str) -> str | None:
        value: str | None = self._db.value("SELECT value FROM facts WHERE name = ?", name)
        return value

    def set(self, name: str, value: str) -> None:
        self._db.write("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)

    def remove(self, name: str) -> None:
        self._db.write("DELETE FROM facts WHERE name = ?", name)
