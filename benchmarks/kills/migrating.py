"""Killing processes as they race to migrate the database of an earlier release."""

import subprocess
from collections import Counter
from contextlib import closing

from benchmarks.kills.files import contents, digest, files_of, kill_soon_after, layout, opened_copy
from benchmarks.migration import old_database
from doorprize.config import folders
from doorprize.store import Store
from tests.support.process import DOORPRIZE

RACERS = 3
COPY = "doorprize-version-*.db"
# A migration first makes its copy under another name. The change begins as soon as the copy has its own.
SIGNS = (f"{COPY}.part", COPY)
# No migration changes these columns, which every release has had.
KEPT = {
    "players": "id, realm, name",
    "games": "id, kind, rules, started, ended",
    "secrets": "game, secret",
    "seats": "game, seat, name, player, program",
    "moves": "game, number, text",
    "results": "player, game, board, won, score",
}


def kill_migrations(home, release, games, kills, luck):
    """Return the counts. The database is left as the last kill left it."""
    database = folders.database()
    old_database(games, release)
    old = contents(database)
    _, old_games = _layout_and_games(database)
    new = _todays_layout(home), old_games
    counts = Counter()
    is_old = True
    for number in range(kills // RACERS):
        if not is_old:
            for path in [*files_of(database), *home.glob(COPY)]:
                path.unlink()
            old_database(games, release)
        racers = [subprocess.Popen([*DOORPRIZE, "history"], stdout=subprocess.DEVNULL) for _ in range(RACERS)]
        killed = kill_soon_after(racers, home, SIGNS[min(number, 1)], luck)

        is_old = contents(database) == old
        copies = [contents(copy) for copy in home.glob(COPY)]
        if is_old:
            counts["kills during a migration"] += killed
            is_whole = copies in ([], [old])
        else:
            is_whole = copies == [old] and _layout_and_games(database) == new
        counts["migrations left half done, or with no true copy"] += not is_whole
    return counts


def _layout_and_games(database):
    with opened_copy(database) as copy:
        return layout(copy), [digest(copy, table, columns) for table, columns in KEPT.items()]


def _todays_layout(home):
    with closing(Store(home / "model" / "doorprize.db")) as model, opened_copy(model.path) as copy:
        return layout(copy)
