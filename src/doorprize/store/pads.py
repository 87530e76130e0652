"""Score pads, and the families that play them. All here follows from a pad's moves, and saves replaying them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .batches import in_batches
from .database import Database, marks

_PLAYER_COLUMNS = "name, key, first_key, program, has_left, place, score, turns, best_turn"
_OF_A_FAMILY = "pads CROSS JOIN pad_players USING (game) WHERE family = ? AND place IS NOT NULL"

RecordKind = Literal["best_turn", "score", "turns"]
_BEST_FIRST = {
    "best_turn": "AND best_turn > 0 ORDER BY best_turn DESC",
    "score": "ORDER BY score DESC",
    # A game that was stopped early, or that the others left, is no quick win.
    "turns": "AND place = 1 AND score >= target AND target > 0 ORDER BY turns",
}


class PadRow(NamedTuple):
    game: int
    family: int | None
    noted: bool  # It is false for a pad from before families, until that has been replayed.
    target: int
    checks_totals: bool
    discarded: bool
    next_game: int | None = None


class PadPlayer(NamedTuple):
    name: str
    key: str
    first_key: str
    program: str | None
    has_left: bool
    place: int | None = None
    score: int | None = None
    turns: int | None = None
    best_turn: int | None = None


class FamilyRow(NamedTuple):
    id: int
    name: str
    model: int  # the game whose first players and rules are the family's
    target: int
    latest_game: int


class FamilyStanding(NamedTuple):
    key: str
    name: str
    won: int  # A shared first place is a win for each.
    played: int
    best_turn: int


class FamilyRecord(NamedTuple):
    key: str
    name: str
    figure: int
    started: str


class Pads:
    def __init__(self, database: Database) -> None:
        self._db = database

    def get(self, game: int) -> PadRow | None:
        rows = self._db.run("SELECT * FROM pads WHERE game = ?", game)
        return PadRow._make(rows[0]) if rows else None

    def save(self, pad: PadRow, players: Sequence[PadPlayer]) -> None:
        with self._db.transaction():
            self._db.run("INSERT OR REPLACE INTO pads VALUES (?, ?, ?, ?, ?, ?, ?)", *pad)
            self._db.run("DELETE FROM pad_players WHERE game = ?", pad.game)
            self._db.run_many(
                "INSERT INTO pad_players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [(pad.game, position, *player) for position, player in enumerate(players)],
            )

    def players_of_each(self, games: Sequence[int]) -> dict[int, list[PadPlayer]]:
        """Return each pad's players in their order of play, by its ID. One that is not noted yet has none."""
        found: dict[int, list[PadPlayer]] = {game: [] for game in games}
        for ids in in_batches(games):
            sql = f"""SELECT game, {_PLAYER_COLUMNS} FROM pad_players
                      WHERE game IN ({marks(ids)}) ORDER BY game, position"""
            for game, *player in self._db.run(sql, *ids):
                found[game].append(PadPlayer._make(player))
        return found

    def to_note(self, player: int, most: int) -> list[int]:
        """List a player's pads that are not noted yet, the earliest first."""
        sql = """SELECT game FROM pads INDEXED BY pads_to_note WHERE NOT noted
                 AND EXISTS (SELECT 1 FROM seats WHERE game = pads.game AND player = ?) ORDER BY game LIMIT ?"""
        return [game for (game,) in self._db.run(sql, player, most)]

    def families(self, player: int) -> list[FamilyRow]:
        """List a player's families, with the one that played last first."""
        sql = """SELECT id, name, model, target, (SELECT max(game) FROM pads WHERE family = id) AS latest
                 FROM families WHERE player = ? AND model IS NOT NULL ORDER BY latest DESC"""
        return list(map(FamilyRow._make, self._db.run(sql, player)))

    def add_family(self, player: int, name: str) -> int:
        return self._db.insert("INSERT INTO families (player, name) VALUES (?, ?)", player, name)

    def take_as_model(self, family: int, game: int, target: int) -> None:
        self._db.write("UPDATE families SET model = ?, target = ? WHERE id = ?", game, target, family)

    def note_next_game(self, game: int, next_game: int) -> None:
        self._db.write("UPDATE pads SET next_game = ? WHERE game = ?", next_game, game)

    def family_names(self, games: Sequence[int]) -> dict[int, str]:
        """Return the name of each game's family, by the game's ID, for those whose family has a name."""
        sql = "SELECT name FROM pads JOIN families ON id = family WHERE game = ? AND name <> ''"
        return {game: name for game in games for (name,) in self._db.run(sql, game)}

    def renamings(self, family: int) -> list[tuple[str, str]]:
        """List the key of each name that a family has changed and not used since, with the new name, earliest first."""
        sql = """SELECT first_key, name FROM pads CROSS JOIN pad_players AS renamed USING (game)
                 WHERE family = ?1 AND first_key <> key AND NOT EXISTS (
                     SELECT 1 FROM pads AS later CROSS JOIN pad_players USING (game)
                     WHERE later.family = ?1 AND later.game >= renamed.game AND key = renamed.first_key
                 ) ORDER BY game"""
        return [(key, name) for key, name in self._db.run(sql, family)]

    def rename_family(self, family: int, name: str) -> None:
        self._db.write("UPDATE families SET name = ? WHERE id = ?", name, family)

    def remove_family(self, family: int) -> None:
        """Forget a family. Its games stay, and belong to none."""
        self._db.write("DELETE FROM families WHERE id = ?", family)

    def standings(self, family: int) -> list[FamilyStanding]:
        """List all who have finished a game with a family, under each name that they have had."""
        sql = f"""SELECT key, min(name), sum(place = 1) AS won, count(*) AS played, max(best_turn)
                  FROM {_OF_A_FAMILY} GROUP BY key"""
        return list(map(FamilyStanding._make, self._db.run(sql, family)))

    def record(self, family: int, kind: RecordKind) -> FamilyRecord | None:
        """Return a family's best figure of one kind. Whoever made it first holds the record."""
        sql = f"""SELECT key, name, {kind}, (SELECT started FROM games WHERE id = game)
                  FROM {_OF_A_FAMILY} {_BEST_FIRST[kind]}, game LIMIT 1"""
        rows = self._db.run(sql, family)
        return FamilyRecord._make(rows[0]) if rows else None
