"""How finished games came out, and the running tallies that keep the tables quick.

A category is what results are compared within, such as one opponent. The schema calls it a `board`.
A period is a month, such as "2026-03", or a past season's `period`, or `ALL_TIME`, which is the running season.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from .database import Database, marks
from .seasons import Season, Seasons

ALL_TIME = "all"

Order = Literal["won", "score", "length", "best_turn"]
_BEST_FIRST = {
    "won": "won DESC, played",
    "score": "score DESC",
    "length": "length",
    "best_turn": "best_turn DESC",
}
# Guests, who have no key, and banned players are left off the tables.
_LISTED = "realm = ? AND key IS NOT NULL AND NOT banned"


class Result(NamedTuple):
    """How one game came out for one player."""

    player: int
    game: int
    category: str
    month: str
    ranked: bool
    won: float  # 1 for a win, 0.5 for a draw and 0 for a loss
    score: int | None = None
    length: int | None = None  # in turns or tries
    best_turn: int | None = None
    error: float | None = None  # how much the player's mistakes cost, once the game is reviewed
    skill: str | None = None  # JSON; empty if the game gives no measure of it
    season: int = 0  # the number of its season once that has ended


class Tally(NamedTuple):
    """Some of a player's results together: how many were played and won, and the best of each other figure."""

    name: str
    category: str
    played: int
    won: float
    score: int | None
    length: int | None
    best_turn: int | None


class Standing(NamedTuple):
    """One row of a daily game's table."""

    place: int
    player: int
    name: str
    length: int | None
    score: int


class Results:
    def __init__(self, database: Database) -> None:
        self._db = database
        self.seasons = Seasons(database, running_period=ALL_TIME)

    def add(self, result: Result) -> None:
        with self._db.transaction():
            self._db.run(f"INSERT INTO results VALUES ({marks(result)})", *result)
            self._add_to_tallies(result, season=None)

    def get(self, player: int, game: int) -> Result | None:
        found = self._rows("WHERE player = ? AND game = ?", player, game)
        return found[0] if found else None

    def grade(self, player: int, game: int, error: float | None, skill: str) -> None:
        """Add what a review found to a result."""
        sql = "UPDATE results SET error = ?, skill = ? WHERE player = ? AND game = ?"
        self._db.write(sql, error, skill, player, game)

    def latest(self, player: int, categories: Sequence[str], most: int) -> list[Result]:
        """List a player's results in these categories, the latest first."""
        where = f"player = ? AND board IN ({marks(categories)})"
        return self._rows(f"WHERE {where} ORDER BY game DESC LIMIT ?", player, *categories, most)

    def since(self, realm: str, game: int, most: int) -> list[tuple[str, Result]]:
        """List this season's ranked results among the `most` latest of games begun after that one, with names.

        They are for the news, so accounts that hide are left out.
        """
        sql = f"""SELECT name, latest.*
                  FROM (
                      SELECT * FROM results INDEXED BY results_by_game WHERE game > ? ORDER BY game DESC LIMIT ?
                  ) AS latest
                  CROSS JOIN players ON id = player
                  WHERE ranked AND season = 0 AND {_LISTED} AND NOT hidden"""
        return [(name, Result._make(fields)) for name, *fields in self._db.run(sql, game, most, realm)]

    def best(self, player: int, period: str, categories: Sequence[str], by: Order) -> int | None:
        """Return a player's best ranked figure of one kind in a period, if they have any."""
        sql = f"""SELECT {by} FROM tallies WHERE period = ? AND board IN ({marks(categories)})
                  AND player = ? AND {by} IS NOT NULL ORDER BY {_BEST_FIRST[by]} LIMIT 1"""
        best: int | None = self._db.value(sql, period, *categories, player)
        return best

    def best_per_player(
        self, realm: str, period: str, categories: Sequence[str], by: Order, most: int
    ) -> list[Tally]:
        """List the leaders with each player once, taking the categories together. A figure of 0 is left out."""
        sql = f"""SELECT name, '', sum(played) AS played, sum(won) AS won,
                         max(score) AS score, min(length) AS length, max(best_turn) AS best_turn
                  FROM tallies CROSS JOIN players ON id = player
                  WHERE period = ? AND board IN ({marks(categories)}) AND {_LISTED} AND {by}
                  GROUP BY player ORDER BY {_BEST_FIRST[by]}, player LIMIT ?"""
        return list(map(Tally._make, self._db.run(sql, period, *categories, realm, most)))

    def unrank(self, game: int) -> None:
        """Take a game off the tables, and let its players' next best stand."""
        with self._db.transaction():
            self._db.run("UPDATE games SET unranked = 'removed from the tables' WHERE id = ?", game)
            self._db.run("UPDATE results SET ranked = 0 WHERE game = ?", game)
            for removed in self._rows("WHERE game = ?", game):
                self.recount(removed.player)

    def unrank_player(self, player: int, why: str) -> None:
        """Take all of a player's results off the tables. Call it inside a transaction.

        Another person's result in the same game stands.
        """
        self._db.run("UPDATE results SET ranked = 0 WHERE player = ?", player)
        sql = """UPDATE games SET unranked = ?2 WHERE unranked = '' AND clock = 'none'
                 AND id IN (SELECT game FROM seats WHERE player = ?1)"""
        self._db.run(sql, player, why)

    def recount(self, player: int) -> None:
        """Rebuild a player's tallies from their results. Call it inside a transaction."""
        self._db.run("DELETE FROM tallies WHERE player = ?", player)
        past_seasons = self.seasons.of_player(player)
        for result in self._rows("WHERE player = ?", player):
            self._add_to_tallies(result, past_seasons.get(result.season))

    def leaders(
        self, realm: str, period: str, categories: Sequence[str], by: Order, most: int
    ) -> list[Tally]:
        """List the best tallies in these categories. A player may appear once for each category."""
        sql = f"""SELECT name, board, played, won, score, length, best_turn
                  FROM tallies CROSS JOIN players ON id = player
                  WHERE period = ? AND board IN ({marks(categories)}) AND {_LISTED}
                  AND {by} IS NOT NULL ORDER BY {_BEST_FIRST[by]}, player LIMIT ?"""
        return list(map(Tally._make, self._db.run(sql, period, *categories, realm, most)))

    def month_before(self, month: str) -> str | None:
        """Return the latest earlier month in which anything was ranked."""
        earlier: str | None = self._db.value("SELECT max(period) FROM tallies WHERE period < ?", month)
        return earlier

    def of_day(self, realm: str, day: str, category: str, by: Order) -> list[Standing]:
        """Rank the players who won one of a day's games. Equal results share a place.

        Two players who were merged may have two games of one day, and then only the first counts.
        """
        sql = f"""SELECT rank() OVER (ORDER BY {_BEST_FIRST[by]}, score DESC), player, name, length, score
                  FROM (
                      SELECT min(game) AS first, *
                      FROM games CROSS JOIN results ON game = games.id CROSS JOIN players ON players.id = player
                      WHERE daily = ? AND board = ? AND {_LISTED} GROUP BY player
                  )
                  WHERE ranked AND won ORDER BY 1, first"""
        return list(map(Standing._make, self._db.run(sql, day, category, realm)))

    def count_ranked(self, player: int) -> int:
        """Count a player's ranked games of this season."""
        sql = "SELECT count(*) FROM results WHERE player = ? AND ranked AND season = 0"
        return int(self._db.value(sql, player))

    def days_won(self, player: int, category: str) -> list[str]:
        """List, in order, the days whose game the player won fairly on the day, with hints or without."""
        sql = """SELECT daily FROM results INDEXED BY wins JOIN games ON id = game
                 WHERE player = ? AND board = ? AND won = 1 AND daily = substr(ended, 1, 10)
                 AND unranked IN ('', 'coached') ORDER BY daily"""
        return [day for (day,) in self._db.run(sql, player, category)]

    def totals(self, player: int, standard: Sequence[str]) -> dict[str, list[Tally]]:
        """Tally all of a player's games in each category, ranked or not. The tallies have no name.

        They are listed under their rules as those are stored, or under "" if the rules are among the `standard` ones.
        """
        house_rules = f"SELECT rules FROM games WHERE id = game AND rules NOT IN ({marks(standard)})"
        sql = f"""SELECT coalesce(CASE WHEN NOT ranked THEN ({house_rules}) END, ''),
                  board, count(*), sum(won), max(score), min(length), max(best_turn)
                  FROM results WHERE player = ? GROUP BY 1, 2 ORDER BY 1, 2"""
        by_rules: dict[str, list[Tally]] = {}
        for rules, *figures in self._db.run(sql, *standard, player):
            by_rules.setdefault(rules, []).append(Tally("", *figures))
        return by_rules

    def recent(
        self, player: int, categories: Sequence[str], column: Literal["error", "length"], most: int
    ) -> list[float]:
        """List one figure from each of a player's latest games that has it, oldest first."""
        sql = f"""SELECT {column} FROM results WHERE player = ? AND {column} IS NOT NULL
                  AND board IN ({marks(categories)}) ORDER BY game DESC LIMIT ?"""
        return [value for (value,) in reversed(self._db.run(sql, player, *categories, most))]

    def add_faces(self, player: int, computer: bool, thrown: Mapping[int, int]) -> None:
        """Add to how often a player, or the computer against them, threw each face. Call it inside a transaction."""
        self._db.run_many(
            """INSERT INTO faces VALUES (?, ?, ?, ?) ON CONFLICT (player, computer, face)
               DO UPDATE SET thrown = thrown + excluded.thrown""",
            [(player, computer, face, number) for face, number in thrown.items()],
        )

    def faces(self, player: int, computer: bool) -> dict[int, int]:
        """Return how often a player, or the computer against them, has thrown each face."""
        sql = "SELECT face, thrown FROM faces WHERE player = ? AND computer = ?"
        return dict(self._db.run(sql, player, computer))

    def _rows(self, clauses: str, *values: object) -> list[Result]:
        return list(map(Result._make, self._db.run(f"SELECT * FROM results {clauses}", *values)))

    def _add_to_tallies(self, result: Result, season: Season | None) -> None:
        """Add a ranked result to the tallies of its month and its season, which is None while it is running."""
        if not result.ranked:
            return
        figures = result.category, result.player, result.won, result.score, result.length, result.best_turn
        # SQLite's max and min give NULL if either figure is NULL, so coalesce then takes the other.
        self._db.run_many(
            """INSERT INTO tallies VALUES (?, ?, ?, 1, ?, ?, ?, ?) ON CONFLICT (period, board, player) DO UPDATE
               SET played = played + 1, won = won + excluded.won,
                   score = coalesce(max(score, excluded.score), score, excluded.score),
                   length = coalesce(min(length, excluded.length), length, excluded.length),
                   best_turn = coalesce(max(best_turn, excluded.best_turn), best_turn, excluded.best_turn)""",
            [(period, *figures) for period in _periods(result, season)],
        )


def _periods(result: Result, season: Season | None) -> list[str]:
    if season is None:
        return [result.month, ALL_TIME]
    if result.month == season.last_month:  # That month's tables started again with the next season.
        return [season.period]
    return [result.month, season.period]
