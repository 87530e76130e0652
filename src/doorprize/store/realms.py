"""When each realm was last open, and moving its deadlines on after it has been closed."""

from .database import Database

# A game belongs to the realm of the people who play it.
GAME_IN_REALM = """EXISTS (
    SELECT 1 FROM seats JOIN players ON players.id = player WHERE game = games.id AND realm = ?1
)"""


class Realms:
    def __init__(self, database: Database) -> None:
        self._db = database

    def last_open(self, realm: str) -> float | None:
        moment: float | None = self._db.value("SELECT last_open FROM realms WHERE name = ?", realm)
        return moment

    def note_open(self, realm: str, now: float) -> None:
        self._db.write("INSERT OR REPLACE INTO realms VALUES (?, ?)", realm, now)

    def overdue_games(self, realm: str, most: int) -> list[int]:
        """List the games whose deadline had passed when the realm was last open."""
        sql = f"""SELECT id FROM games WHERE deadline <= (SELECT last_open FROM realms WHERE name = ?1)
                  AND {GAME_IN_REALM} LIMIT ?2"""
        return [game for (game,) in self._db.run(sql, realm, most)]

    def put_off(self, realm: str, closed_at: float, seconds: float) -> None:
        """Add these seconds to all that was counting down when the realm closed. Call it in a transaction."""
        self._db.run(
            f"UPDATE games SET deadline = deadline + ?2 WHERE deadline IS NOT NULL AND {GAME_IN_REALM}",
            realm,
            seconds,
        )
        self._db.run(
            """UPDATE invitations SET expires = expires + ?2 WHERE expires > ?3 AND game IS NULL
               AND (SELECT realm FROM players WHERE id = host) = ?1""",
            realm,
            seconds,
            closed_at,
        )
        self._db.run(
            f"""UPDATE games INDEXED BY games_by_contest SET withheld_until = withheld_until + ?2
                WHERE contest IS NOT NULL AND withheld_until > ?3 AND {GAME_IN_REALM}""",
            realm,
            seconds,
            closed_at,
        )
        self._db.run(
            "UPDATE players SET visited = visited + ?2 WHERE realm = ?1 AND key IS NULL AND visited <= ?3",
            realm,
            seconds,
            closed_at,
        )

    def reprieve(self, realm: str, due_by: float, until: float) -> None:
        """Move every deadline up to `due_by` on to `until`. Each turn can have this only once."""
        sql = f"""UPDATE games SET deadline = ?3, reprieved = 1
                  WHERE deadline <= ?2 AND deadline < ?3 AND NOT reprieved AND {GAME_IN_REALM}"""
        self._db.write(sql, realm, due_by, until)
