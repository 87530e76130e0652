"""kill -9 at random moments: of a migration, of doors and a server that share the database, and of a restore.

The rounds begin by turns on a database of each earlier release. No door or server is killed until it has shown some
moves, however slow the machine. ROUNDS sets how many rounds.
"""

import os
import random
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from benchmarks.kills import pages
from benchmarks.kills.doors import Door
from benchmarks.kills.files import opened_copy
from benchmarks.kills.migrating import kill_migrations
from benchmarks.kills.restoring import kill_restores
from benchmarks.kills.shown import Shown
from benchmarks.measure import fresh_home, report
from benchmarks.migration import FIRST_COPY
from doorprize.config import folders
from tests.support.games import stored
from tests.support.process import DOORPRIZE, until
from tests.support.server import RiggedServer

ROUNDS = int(os.environ.get("ROUNDS", 10))
RELEASES = ("1.0.0", "1.1.0")
DOORS = 3
OLD_GAMES = 2000
SHOWN_BEFORE_A_KILL = 10  # to each of the server's players
FAULTS = (
    "moves missing",
    "messages missing",
    "databases damaged",
    "migrations left half done, or with no true copy",
    "restores that left neither",
    "restores that lost or spoilt what was set aside",
    "restores that went wrong when run again",
)


class Kills(NamedTuple):
    """How many processes of each kind are killed in a round."""

    migrations: int = 12
    doors: int = 72
    servers: int = 16
    restores: int = 12


def kill_the_server(server, playing, luck):
    wanted = {player: len(player.shown) + SHOWN_BEFORE_A_KILL for player in playing}

    def all_have_moved():
        for work in playing.values():
            if work.done():
                work.result()  # This raises whatever stopped the player.
        return all(len(player.shown) >= number for player, number in wanted.items())

    until(all_have_moved)
    time.sleep(luck.uniform(0, 0.3))
    server.stop(kill=True)
    server.start()


def kill_doors_and_the_server(server, kills, backup, luck):
    """Return what the players were shown. The backup is made while they play."""
    shown, stop = Shown(), threading.Event()
    players = (
        pages.GuessingOnThePage(server, shown.page_guesses),
        pages.GroupOnThePage(server, shown.page_throws),
        pages.KeepingTheScore(server, shown.pad_moves),
        pages.TalkingOnThePage(server, shown.page_messages),
    )
    with ThreadPoolExecutor(DOORS + len(players)) as pool:
        playing = {player: pool.submit(pages.keep_playing, player, stop) for player in players}
        doors = [
            pool.submit(Door(server.home, door, shown).kill, kills.doors // DOORS) for door in range(DOORS)
        ]
        try:
            subprocess.run([*DOORPRIZE, "backup", backup], stdout=subprocess.DEVNULL, check=True)
            for _ in range(kills.servers):
                kill_the_server(server, playing, luck)
            for door in doors:
                door.result()
        finally:
            stop.set()
            for work in playing.values():
                work.result()
    return shown


def torture(home, kills, release, old_games=OLD_GAMES, seed=0):
    """Run one round, and return its counts."""
    luck = random.Random(seed)
    backup = home / "backup.db"
    first_new_game = FIRST_COPY + old_games
    count_old_moves = f"SELECT count(*) FROM moves WHERE game < {first_new_game}"

    counts = Counter(kills=sum(kills))
    counts.update(kill_migrations(home, release, old_games, kills.migrations, luck))
    with opened_copy(folders.database()) as copy:
        [(old_moves,)] = copy.execute(count_old_moves)
    with RiggedServer(home, terminals=False) as server:
        shown = kill_doors_and_the_server(server, kills, backup, luck)
    # The restores come before anything else opens the database, so that they meet what the last kill left.
    counts.update(kill_restores(folders.database(), backup, kills.restores, luck))

    [(old_moves_left,)] = stored(count_old_moves)
    counts.update(
        {
            "moves shown": len(shown.moves),
            "of them at doors": len(shown.door_guesses | shown.door_throws),
            "of them in groups, over days": len(shown.door_throws | shown.page_throws),
            "of them corrections to a score sheet": len(shown.corrections),
            "messages shown at doors": len(shown.door_messages),
            "messages shown on the page": len(shown.page_messages),
            "moves missing": len(shown.missing_moves(first_new_game)) + max(old_moves - old_moves_left, 0),
            "messages missing": len(shown.missing_messages()),
            "databases damaged": int(stored("PRAGMA integrity_check") != [("ok",)]),
        }
    )
    return counts


def main():
    totals = Counter()
    for seed in range(ROUNDS):
        with fresh_home() as home:
            totals.update(torture(home, Kills(), RELEASES[seed % len(RELEASES)], seed=seed))
    for what in [*(what for what in totals if what not in FAULTS), *FAULTS]:
        report(what.capitalize(), f"{totals[what]:,}")
