"""Players, with their preferences and credentials."""

from typing import NamedTuple

from .database import Database

_ON_A_PAD = (
    "(SELECT chance = 'typed' FROM games WHERE id = game)"  # where a seat's name is whatever was typed
)


class Player(NamedTuple):
    id: int
    realm: str
    name: str
    key: str | None
    password: str | None
    banned: bool


class Players:
    def __init__(self, database: Database) -> None:
        self._db = database

    def get(self, player: int) -> Player | None:
        return self._one("id = ?", player)

    def find(self, realm: str, key: str) -> Player | None:
        return self._one("realm = ? AND key = ?", realm, key)

    def holding(self, kind: str, value: str) -> Player | None:
        return self._one("id = (SELECT player FROM credentials WHERE kind = ? AND value = ?)", kind, value)

    def add(self, realm: str, name: str, key: str | None) -> Player:
        player = self._db.insert("INSERT INTO players (realm, name, key) VALUES (?, ?, ?)", realm, name, key)
        return Player(player, realm, name, key, None, False)

    def save(self, player: Player) -> None:
        sql = "UPDATE players SET name = ?, key = ?, password = ?, banned = ? WHERE id = ?"
        self._db.write(sql, player.name, player.key, player.password, player.banned, player.id)

    def rename(self, player: Player, name: str, key: str) -> None:
        with self._db.transaction():
            self.save(player._replace(name=name, key=key))
            self._db.run(f"UPDATE seats SET name = ? WHERE player = ? AND NOT {_ON_A_PAD}", name, player.id)

    def merge(self, leaving: int, staying: Player) -> None:
        """Inside a transaction. In a game that both played, the one who stays keeps only their own side."""
        apart = "player = ?1 AND game NOT IN (SELECT game FROM seats WHERE player = ?2)"
        name = f"CASE WHEN {_ON_A_PAD} THEN name ELSE ?3 END"
        self._db.run(f"UPDATE results SET player = ?2 WHERE {apart}", leaving, staying.id)
        self._db.run(
            f"UPDATE seats SET player = ?2, name = {name} WHERE {apart}", leaving, staying.id, staying.name
        )
        for sql in (
            """INSERT INTO faces SELECT ?2, computer, face, thrown FROM faces WHERE player = ?1
               ON CONFLICT (player, computer, face) DO UPDATE SET thrown = thrown + excluded.thrown""",
            """UPDATE invited SET player = ?2 WHERE player = ?1
               AND code NOT IN (SELECT code FROM invited WHERE player = ?2)""",
            "UPDATE invitations SET host = ?2 WHERE host = ?1",
            "UPDATE OR IGNORE puzzles SET player = ?2 WHERE player = ?1",
            "UPDATE OR IGNORE rulesets SET player = ?2 WHERE player = ?1",
            "UPDATE OR IGNORE rulesets SET player = ?2, name = name || ' 2' WHERE player = ?1",
            "UPDATE OR IGNORE preferences SET player = ?2 WHERE player = ?1",
            "UPDATE OR IGNORE credentials SET player = ?2 WHERE player = ?1 AND kind = 'caller'",
        ):
            self._db.run(sql, leaving, staying.id)
        self._db.run("DELETE FROM players WHERE id = ?", leaving)

    def lately(self, realm: str, most: int) -> list[str]:
        """The names of those who began games last."""
        sql = """SELECT DISTINCT players.name FROM (SELECT * FROM seats ORDER BY game DESC LIMIT 500)
                 CROSS JOIN players ON id = player WHERE realm = ? AND key IS NOT NULL AND NOT banned LIMIT ?"""
        return [name for (name,) in self._db.run(sql, realm, most)]

    def lapsed_guests(self, with_no_way_back: str, with_one: str, now: float, most: int) -> list[int]:
        """Those who have started and ended no game since the day given for their kind, and await none."""
        sql = """SELECT id FROM players WHERE realm = 'server' AND key IS NULL
                 AND NOT EXISTS (
                     SELECT 1 FROM invited JOIN invitations USING (code) WHERE player = players.id AND expires > ?4
                 ) AND NOT EXISTS (SELECT 1 FROM rulesets WHERE player = players.id AND saved >= ?2)
                 AND NOT EXISTS (
                     SELECT 1 FROM seats JOIN games ON games.id = game WHERE player = players.id
                     AND coalesce(ended, started) >= CASE
                         WHEN players.id IN (SELECT player FROM credentials) THEN ?2 ELSE ?1 END
                 ) LIMIT ?3"""
        return [player for (player,) in self._db.run(sql, with_no_way_back, with_one, most, now)]

    def remove(self, player: int) -> None:
        """With their games, except those that another person also played."""
        with self._db.transaction():
            self._db.run(
                """DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE player = ?)
                   AND NOT EXISTS (SELECT 1 FROM seats WHERE game = games.id AND player <> ?)""",
                player,
                player,
            )
            self._db.run("UPDATE seats SET name = 'Someone' WHERE player = ?", player)
            self._db.run("DELETE FROM players WHERE id = ?", player)

    def preferences(self, player: int) -> dict[str, str]:
        return dict(self._db.run("SELECT name, value FROM preferences WHERE player = ?", player))

    def prefer(self, player: int, name: str, value: str) -> None:
        self._db.write("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", player, name, value)

    def credentials(self, player: int, kind: str) -> list[str]:
        rows = self._db.run("SELECT value FROM credentials WHERE player = ? AND kind = ?", player, kind)
        return [value for (value,) in rows]

    def grant(self, player: int, kind: str, value: str) -> None:
        self._db.write("INSERT OR IGNORE INTO credentials VALUES (?, ?, ?)", kind, value, player)

    def revoke(self, player: int, kind: str, value: str | None = None) -> None:
        """One credential, or all of a kind."""
        sql = "DELETE FROM credentials WHERE player = ? AND kind = ? AND value = coalesce(?, value)"
        self._db.write(sql, player, kind, value)

    def _one(self, where: str, *values: object) -> Player | None:
        sql = f"SELECT id, realm, name, key, password, banned FROM players WHERE {where}"
        return next(map(Player._make, self._db.run(sql, *values)), None)
