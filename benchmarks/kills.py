"""kill -9 at random moments, across doors and a server that share one database.

Each round begins on a database of release 1.0.0, so the first kills fall among processes that race to migrate it.
"""

import itertools
import random
import re
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http.client import HTTPException

from benchmarks.measure import drop_file, fresh_home, report
from benchmarks.migration import old_database
from doorprize.hall.hall import Hall
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.people.visit import Visit
from tests.support.games import stored
from tests.support.process import DOORPRIZE, on_pipes
from tests.support.server import Client, Server

DOORS, ROUNDS = 3, 10
OLD_GAMES = 2000


def kill_the_migration(home, kills):
    """Gives how many were killed with a copy or a change under way."""
    hits = 0
    for _ in range(kills // DOORS):
        processes = [
            subprocess.Popen([*DOORPRIZE, "history"], stdout=subprocess.DEVNULL) for _ in range(DOORS)
        ]
        signs = partial(home.glob, random.choice(["*.part", "doorprize.db-journal"]))
        started = time.time()
        while not (hit := _since(signs(), started)) and all(each.poll() is None for each in processes):
            time.sleep(0.001)
        for each in processes:
            each.kill()
        hits += sum(hit and each.wait() < 0 for each in processes)
    return hits


def _since(paths, started):
    with suppress(FileNotFoundError):
        return any(path.stat().st_mtime > started for path in paths)
    return False


def call(home, door, alias, opening, lines, luck):
    """Lines are typed far ahead, so the door is nearly always saving one. Gives the game, and all that was shown."""
    drop = drop_file(home / f"node{door}", alias, ansi=False)
    with on_pipes([*DOORPRIZE, "door", drop], "cp437") as far:
        far.send(opening)
        game, until = int(far.sees(r"game (\d+)\.")[1]), time.monotonic() + luck.uniform(0, 0.3)
        while time.monotonic() < until:
            far.send(f"{next(lines)}\r")
            time.sleep(0.002)
        far.process.kill()
        far.ended()
        return game, far.received.decode("cp437")


def kill_doors(home, door, kills, shown):
    """By turns at Concentration, and at Greed over days against another caller and a computer."""
    luck, callers = random.Random(door), [f"Caller {door}{letter}" for letter in "AB"]
    for number in range(kills):
        if number % 2:
            game, alias = _whose_move(callers)
            turns = itertools.cycle(["", "all", "bank", "throw"])
            _, said = call(home, door, alias, f"history {game}\r", turns, luck)
            throws = re.findall(r"You throw (?:a )?([1-6 ]+)\.", said)
            shown.update((game, None, f"throw {dice.replace(' ', '')}") for dice in throws)
        else:
            guesses = iter(luck.sample(range(10_000, 100_000), 5000))
            game, said = call(home, door, f"Caller {door} {number // 6}", "concentration\r", guesses, luck)
            shown.update((game, None, f"guess {guess}") for guess in re.findall(r"(\d{5}) is wrong", said))


def _whose_move(callers):
    with Hall() as hall:
        host, other = (Visit.caller(hall, alias) for alias in callers)
        if not host.unfinished():
            lobby, name = Invitations(hall), other.stored().name
            lobby.join(other, lobby.invite(host, people=0, callers=[name], opponents=["casual"], days=3).code)
        game = hall.table(row := host.unfinished()[0].id).game
        return row, game.names[game.to_move]


def guess_on_the_page(server, shown):
    page, guesses = Client(server), itertools.count(10_000)

    def move():
        game = page.move(page.start("concentration"), "guess", what=str(guess := next(guesses)))
        if not game.get("stale"):
            shown.add((game["id"], game["view"]["number"], f"guess {guess}"))

    return move


def group_on_the_page(server, shown):
    """Three people and two computers, over days."""
    pages, playing = [Client(server) for _ in range(3)], []

    def move():
        if not playing:
            code = pages[0]("invitations", {"people": 2, "opponents": ["classic", "steady"], "days": 1})[
                "code"
            ]
            playing.append([page(f"invitations/{code}/join", {})["id"] for page in pages[1:]][-1])
        for page in pages:
            while (game := page(f"games/{playing[0]}"))["view"]["mine"]:
                for step in (step for step in page.step(game)["steps"] if step["event"] in ("throw", "bust")):
                    shown.add((game["id"], step["number"], f"throw {''.join(map(str, step['dice']))}"))
        if game["view"]["over"]:
            playing.clear()

    return move


def keep_playing(move, stop):
    while not stop.wait(0.02):
        with suppress(OSError, HTTPException):
            move()


def torture(home, migration_kills, door_kills, server_kills, old_games=OLD_GAMES):
    old_database(old_games)
    before = stored("SELECT count(*) FROM moves")[0][0]
    shown, stop, hits = set(), threading.Event(), kill_the_migration(home, migration_kills)
    with Server(home, terminals=False) as server, ThreadPoolExecutor(DOORS + 2) as pool:
        lost = before - stored("SELECT count(*) FROM moves")[0][0]
        pages = [
            pool.submit(keep_playing, way(server, shown), stop)
            for way in (guess_on_the_page, group_on_the_page)
        ]
        doors = [pool.submit(kill_doors, home, door, door_kills // DOORS, shown) for door in range(DOORS)]
        try:
            for _ in range(server_kills):
                time.sleep(random.uniform(0.3, 0.9))
                server.stop(kill=True)
                server.start()
            for door in doors:
                door.result()
        finally:
            stop.set()
        for page in pages:
            page.result()
    moves = stored("SELECT game, number, text FROM moves WHERE game > ?", 100 + old_games)
    saved = {*moves, *((game, None, text) for game, _, text in moves)}
    return Counter(
        {
            "kills": migration_kills + door_kills + server_kills,
            "kills during a migration": hits,
            "moves shown": len(shown),
            "of them in groups, over days": sum(text.startswith("throw") for *_, text in shown),
            "moves missing": len(shown - saved) + lost,
            "databases damaged": int(stored("PRAGMA integrity_check") != [("ok",)]),
        }
    )


def main():
    totals = Counter()
    for _ in range(ROUNDS):
        with fresh_home() as home:
            totals.update(torture(home, migration_kills=12, door_kills=72, server_kills=16))
    for what, number in totals.items():
        report(what.capitalize(), f"{number:,}")
