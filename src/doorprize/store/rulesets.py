"""House rules that a player keeps under a name."""

from .database import Database


class Rulesets:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, player: int, kind: str) -> dict[str, str]:
        """Return the rules that a player keeps for one game, by name and in alphabetical order."""
        sql = "SELECT name, rules FROM rulesets WHERE player = ? AND kind = ? ORDER BY name"
        return dict(self._db.run(sql, player, kind))

    def add(self, player: int, kind: str, name: str, rules: str, day: str) -> None:
        self._db.write("INSERT INTO rulesets VALUES (?, ?, ?, ?, ?)", player, kind, name, rules, day)

    def remove(self, player: int, kind: str, name: str) -> None:
        self._db.write("DELETE FROM rulesets WHERE player = ? AND kind = ? AND name = ?", player, kind, name)
