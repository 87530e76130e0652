"""kill -9 at random moments, across doors and a server that share one database."""

import itertools
import random
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from benchmarks.measure import drop_file, fresh_home, report
from tests.support.games import stored
from tests.support.process import DOORPRIZE, on_pipes
from tests.support.server import Client, Server

DOORS = 3


def kill_doors(home, door, kills, shown):
    """Guesses are typed far ahead, so the door is nearly always in the middle of saving one."""
    luck = random.Random(door)
    for call in range(kills):
        drop = drop_file(home / f"node{door}", f"Caller {door} {call // 3}", ansi=False)
        with on_pipes([*DOORPRIZE, "door", drop, "--game", "concentration"], "cp437") as far:
            far.send("board\r\r")
            game = int(far.sees(r"game (\d+)\.")[1])
            guesses, until = (
                iter(luck.sample(range(10_000, 100_000), 5000)),
                time.monotonic() + luck.uniform(0, 0.3),
            )
            while time.monotonic() < until:
                far.send(f"{next(guesses)}\r")
                time.sleep(0.002)
            far.process.kill()
            far.ended()
            shown.update(
                (game, f"guess {guess.decode()}") for guess in re.findall(rb"(\d{5}) is wrong", far.received)
            )


def play_on_the_page(server, stop, shown):
    page, guesses, game = Client(server), itertools.count(10_000), None
    while not stop.is_set():
        try:
            game = game if game and not game["view"]["over"] else page.start("concentration")
            game = page.move(game, "guess", what=str(guess := next(guesses)))
            if not game.get("stale"):
                shown.add((game["id"], f"guess {guess}"))
        except (OSError, HTTPException):
            time.sleep(0.02)


def torture(home, door_kills, server_kills):
    """How many moves were shown, how many of those are missing, and SQLite's verdict."""
    shown, stop = set(), threading.Event()
    with Server(home, terminals=False) as server, ThreadPoolExecutor(DOORS + 2) as pool:
        pages = [pool.submit(play_on_the_page, server, stop, shown) for _ in range(2)]
        doors = [pool.submit(kill_doors, home, door, door_kills // DOORS, shown) for door in range(DOORS)]
        try:
            for _ in range(server_kills):
                time.sleep(random.uniform(0.1, 0.6))
                server.stop(kill=True)
                server.start()
            for door in doors:
                door.result()
        finally:
            stop.set()
        for page in pages:
            page.result()
    return (
        len(shown),
        len(shown - set(stored("SELECT game, text FROM moves"))),
        stored("PRAGMA integrity_check")[0][0],
    )


def main():
    with fresh_home() as home:
        shown, missing, verdict = torture(home, door_kills=150, server_kills=50)
        report("200 kills: moves shown, missing, and integrity", f"{shown:,}, {missing}, {verdict}")
