"""Players, with their preferences and credentials."""

from typing import Literal, NamedTuple

from .database import Database

# On a score pad, a seat's name is whatever was typed for it, and does not follow the player's.
_ON_A_PAD = "(SELECT chance = 'typed' FROM games WHERE id = game)"

# What a player can be known by: a browser's cookie, a cookie that has been signed out, an SSH key, the code
# that is given to a terminal's guest, or a caller's user number and alias.
Credential = Literal["cookie", "signed out", "key", "code", "caller"]


class Player(NamedTuple):
    id: int
    realm: str
    name: str
    key: str | None  # the name as it is compared, or None for a guest
    password: str | None  # as a hash
    banned: bool
    visited: float | None = None  # to the nearest hour
    hidden: bool = False  # They are left off the list of people, and out of the news.
    on_until: float = 0  # A door's caller is taken to be on the line until then.


class Players:
    def __init__(self, database: Database) -> None:
        self._db = database

    def get(self, player: int) -> Player | None:
        return self._one("id = ?", player)

    def find(self, realm: str, key: str) -> Player | None:
        return self._one("realm = ? AND key = ?", realm, key)

    def holding(self, kind: Credential, value: str) -> Player | None:
        """Find the player who has this credential."""
        return self._one("id = (SELECT player FROM credentials WHERE kind = ? AND value = ?)", kind, value)

    def add(self, realm: str, name: str, key: str | None, visited: float | None = None) -> Player:
        sql = "INSERT INTO players (realm, name, key, visited) VALUES (?, ?, ?, ?)"
        player = self._db.insert(sql, realm, name, key, visited)
        return Player(player, realm, name, key, password=None, banned=False, visited=visited)

    def save(self, player: Player) -> None:
        sql = "UPDATE players SET name = ?, key = ?, password = ?, banned = ? WHERE id = ?"
        self._db.write(sql, player.name, player.key, player.password, player.banned, player.id)

    def note_visit(self, player: int, now: float) -> None:
        self._db.write("UPDATE players SET visited = ? WHERE id = ?", now, player)

    def rename(self, player: Player, name: str, key: str) -> None:
        with self._db.transaction():
            self.save(player._replace(name=name, key=key))
            self._db.run(f"UPDATE seats SET name = ? WHERE player = ? AND NOT {_ON_A_PAD}", name, player.id)

    def merge(self, leaving: int, staying: Player) -> None:
        """Give one player all that another has, and delete the other. Call it in a transaction.

        In a game that both played, the one who stays keeps only their own side.
        """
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
            "UPDATE OR IGNORE meetings SET player = ?2 WHERE player = ?1 AND rival <> ?2",
            "UPDATE OR IGNORE meetings SET rival = ?2 WHERE rival = ?1 AND player <> ?2",
            "UPDATE OR IGNORE blocks SET player = ?2 WHERE player = ?1 AND blocked <> ?2",
            "UPDATE OR IGNORE blocks SET blocked = ?2 WHERE blocked = ?1 AND player <> ?2",
            """INSERT INTO feats SELECT ?2, name, game FROM feats WHERE player = ?1
               ON CONFLICT (player, name) DO UPDATE SET game = min(game, excluded.game)""",
            "UPDATE OR IGNORE feats_to_look_for SET player = ?2 WHERE player = ?1",
            "UPDATE families SET player = ?2 WHERE player = ?1",
            "UPDATE invitations SET host = ?2 WHERE host = ?1",
            "UPDATE OR IGNORE puzzles SET player = ?2 WHERE player = ?1",
            "UPDATE OR IGNORE rulesets SET player = ?2 WHERE player = ?1",
            "UPDATE OR IGNORE rulesets SET player = ?2, name = name || ' 2' WHERE player = ?1",
            "UPDATE OR IGNORE preferences SET player = ?2 WHERE player = ?1",
            "UPDATE OR IGNORE credentials SET player = ?2 WHERE player = ?1 AND kind = 'caller'",
        ):
            self._db.run(sql, leaving, staying.id)
        self._db.run("DELETE FROM players WHERE id = ?", leaving)

    def has_games_or_rules(self, player: int) -> bool:
        sql = """SELECT EXISTS (SELECT 1 FROM seats WHERE player = ?1)
                 OR EXISTS (SELECT 1 FROM rulesets WHERE player = ?1)"""
        return bool(self._db.value(sql, player))

    def hide_name(self, player: int) -> None:
        """Take a player's name, and what they said, out of the games that others played with them."""
        sql = "DELETE FROM talk WHERE (game, seat) IN (SELECT game, seat FROM seats WHERE player = ?)"
        self._db.write(sql, player)
        self._db.write("UPDATE seats SET name = 'Someone' WHERE player = ?", player)

    def remove(self, player: int) -> None:
        """Delete a player and their games, except those that another person also played."""
        with self._db.transaction():
            self._db.run(
                """DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE player = ?)
                   AND NOT EXISTS (SELECT 1 FROM seats WHERE game = games.id AND player <> ?)""",
                player,
                player,
            )
            self._db.run("DELETE FROM players WHERE id = ?", player)

    def preferences(self, player: int) -> dict[str, str]:
        return dict(self._db.run("SELECT name, value FROM preferences WHERE player = ?", player))

    def prefer(self, player: int, name: str, value: str) -> None:
        self._db.write("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", player, name, value)

    def credentials(self, player: int, kind: Credential) -> list[str]:
        rows = self._db.run("SELECT value FROM credentials WHERE player = ? AND kind = ?", player, kind)
        return [value for (value,) in rows]

    def grant(self, player: int, kind: Credential, value: str) -> None:
        self._db.write("INSERT OR IGNORE INTO credentials VALUES (?, ?, ?)", kind, value, player)

    def revoke(self, player: int, kind: Credential, value: str | None = None) -> None:
        """Take away one credential, or with no value given, all of that kind."""
        sql = "DELETE FROM credentials WHERE player = ? AND kind = ? AND value = coalesce(?, value)"
        self._db.write(sql, player, kind, value)

    def forget_cookie(self, cookie: str) -> None:
        self._db.write("DELETE FROM credentials WHERE kind IN ('cookie', 'signed out') AND value = ?", cookie)

    def end_sessions(self, player: int) -> None:
        """Sign every browser out. Each cookie is remembered, so that its browser can be told what happened."""
        sql = "UPDATE OR REPLACE credentials SET kind = 'signed out' WHERE player = ? AND kind = 'cookie'"
        self._db.write(sql, player)

    def _one(self, where: str, *values: object) -> Player | None:
        sql = f"SELECT id, realm, name, key, password, banned, visited, hidden, on_until FROM players WHERE {where}"
        rows = self._db.run(sql, *values)
        return Player._make(rows[0]) if rows else None
