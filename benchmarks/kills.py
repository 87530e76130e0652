"""kill -9 at random moments, across doors and a server that share one database.

Each round begins on a database of release 1.0.0, so the first kills fall among processes that race to migrate it.
No door or server is killed until it has shown some moves, however slow the machine. ROUNDS sets how many rounds.
"""

import itertools
import os
import random
import re
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from typing import NamedTuple

from benchmarks.measure import drop_file, fresh_home, report
from benchmarks.migration import FIRST_COPY, old_database
from doorprize.hall.hall import Hall
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.visit import Visit
from tests.support.games import stored
from tests.support.process import DOORPRIZE, RIGGED, on_pipes, until
from tests.support.server import Client, RiggedServer

DOORS = 3
ROUNDS = int(os.environ.get("ROUNDS", 10))
OLD_GAMES = 2000
GUESSES_BEFORE_A_KILL = 20  # at a door
MOVES_BEFORE_A_KILL = 10  # in each of the server's two games


class Move(NamedTuple):
    game: int
    number: int | None  # Typed lines do not say.
    text: str


class Shown:
    """Every move that a player was shown, by where."""

    def __init__(self):
        self.door_guesses, self.door_throws = set(), set()
        self.page_guesses, self.page_throws = set(), set()

    @property
    def all(self):
        return self.door_guesses | self.door_throws | self.page_guesses | self.page_throws


def kill_the_migration(home, kills, luck):
    """Return how many processes were killed with a copy or a change under way."""
    hits = 0
    for _ in range(kills // DOORS):
        processes = [
            subprocess.Popen([*DOORPRIZE, "history"], stdout=subprocess.DEVNULL) for _ in range(DOORS)
        ]
        sign = luck.choice(["*.part", "doorprize.db-journal"])
        started, is_under_way = time.time(), False
        while not is_under_way and all(process.poll() is None for process in processes):
            time.sleep(0.001)
            is_under_way = _any_written_since(home.glob(sign), started)
        for process in processes:
            process.kill()
        killed = sum(process.wait() < 0 for process in processes)
        if is_under_way:
            hits += killed
    return hits


def _any_written_since(paths, moment):
    with suppress(FileNotFoundError):
        return any(path.stat().st_mtime > moment for path in paths)
    return False


def call_and_kill(drop, first_line, lines, shown_as, at_least, luck):
    """Type lines far ahead, so that the door is nearly always saving one, and kill it.

    Returns the game's ID, and all that the pattern `shown_as` finds in what the door sent.
    """
    with on_pipes([*RIGGED, "door", drop], "cp437") as far:

        def find(pattern):
            far.pump()
            return re.findall(pattern, far.received.decode("cp437"))

        def type_a_line():
            far.send(f"{next(lines)}\r")
            return len(find(shown_as)) >= at_least

        far.send(f"{first_line}\r")
        game = int(until(lambda: find(r"game (\d+)\."))[0])
        until(type_a_line, lambda: far.glass.text)
        kill_at = time.monotonic() + luck.uniform(0, 0.3)
        while time.monotonic() < kill_at:
            far.send(f"{next(lines)}\r")
            time.sleep(0.002)
        far.process.kill()
        far.ended()
        return game, find(shown_as)


def kill_a_door(home, door, kills, shown):
    """Play Concentration, and Greed over days against another caller and a computer, by turns."""
    luck, node = random.Random(door), home / f"node{door}"
    for number in range(kills):
        if number % 2:
            game, alias = _whose_move(f"Caller {door}A", f"Caller {door}B")
            drop = drop_file(node, alias, ansi=False)
            lines = itertools.cycle(["", "all", "bank", "throw"])
            _, throws = call_and_kill(
                drop, f"history {game}", lines, r"You throw (?:a )?([1-6 ]+)\.", 1, luck
            )
            shown.door_throws.update(Move(game, None, f"throw {dice.replace(' ', '')}") for dice in throws)
        else:
            drop = drop_file(node, f"Caller {door} {number // 6}", ansi=False)
            lines = iter(luck.sample(range(10_000, 100_000), 5000))
            game, guesses = call_and_kill(
                drop, "concentration", lines, r"(\d{5}) is wrong", GUESSES_BEFORE_A_KILL, luck
            )
            shown.door_guesses.update(Move(game, None, f"guess {guess}") for guess in guesses)


def _whose_move(host_alias, other_alias):
    """Return the ID of these callers' game, which is begun if need be, and the alias of the one to move."""
    with Hall() as hall:
        host, other = Visit.caller(hall, host_alias), Visit.caller(hall, other_alias)
        if not host.unfinished():
            others = [Wanted(player=other.stored().name), Wanted(computer="casual")]
            invitation = Invitations(hall).invite(host, others=others, days=3)
            Invitations(hall).join(other, invitation.code)
        table = hall.table(host.unfinished()[0].id)
        return table.id, table.game.names[table.game.to_move]


class GuessingOnThePage:
    def __init__(self, server, shown):
        self.shown = shown
        self._page = Client(server)
        self._guesses = itertools.count(10_000)

    def move(self):
        guess = f"guess {next(self._guesses)}"
        frame = self._page.press(self._page.start("concentration"), guess)
        if "alert" not in frame:
            self.shown.add(Move(frame["id"], frame["view"]["number"], guess))


class GroupOnThePage:
    """Three people and two computers, over days."""

    def __init__(self, server, shown):
        self.shown = shown
        self._pages = [Client(server) for _ in range(3)]
        self._game = None

    def move(self):
        self._game = self._game or self._begin()
        for page in self._pages:
            frame = page.frame(self._game)
            while frame["view"]["mine"]:
                frame = page.step(frame)
                self._note_throws(frame)
        if frame["view"]["over"]:
            self._game = None

    def _begin(self):
        host, *guests = self._pages
        seats = {"player2": "anyone", "player3": "anyone", "player4": "classic", "player5": "steady"}
        invitation = host.submit("/invite", days="1", **seats)["address"]
        for guest in guests:
            joined = guest.submit(invitation, "join")
        return joined["address"].removeprefix("/game/")

    def _note_throws(self, frame):
        for beat in frame["beats"]:
            view = beat["view"]
            if view["event"] in ("throw", "bust"):
                dice = "".join(map(str, view["dice"]))
                # Dice that are still rolling are shown with the number of the move before.
                number = view["number"] + 1 if beat["rolling"] else view["number"]
                self.shown.add(Move(frame["id"], number, f"throw {dice}"))


def keep_playing(player, stop):
    while not stop.wait(0.02):
        with suppress(OSError, HTTPException):  # The server has been killed, and will be back.
            player.move()


def kill_the_server(server, players, luck):
    wanted = {player: len(player.shown) + MOVES_BEFORE_A_KILL for player in players}
    until(lambda: all(len(player.shown) >= number for player, number in wanted.items()))
    time.sleep(luck.uniform(0, 0.3))
    server.stop(kill=True)
    server.start()


def kill_doors_and_the_server(server, door_kills, server_kills, luck):
    shown, stop = Shown(), threading.Event()
    players = GuessingOnThePage(server, shown.page_guesses), GroupOnThePage(server, shown.page_throws)
    with ThreadPoolExecutor(DOORS + len(players)) as pool:
        pages = [pool.submit(keep_playing, player, stop) for player in players]
        doors = [
            pool.submit(kill_a_door, server.home, door, door_kills // DOORS, shown) for door in range(DOORS)
        ]
        try:
            for _ in range(server_kills):
                kill_the_server(server, players, luck)
            for door in doors:
                door.result()
        finally:
            stop.set()
            for page in pages:
                page.result()
    return shown


def torture(home, migration_kills, door_kills, server_kills, old_games=OLD_GAMES, seed=0):
    """Run one round, and return its counts."""
    luck = random.Random(seed)
    old_database(old_games)
    [(old_moves,)] = stored("SELECT count(*) FROM moves")
    hits = kill_the_migration(home, migration_kills, luck)
    with RiggedServer(home, terminals=False) as server:
        [(migrated_moves,)] = stored("SELECT count(*) FROM moves")
        shown = kill_doors_and_the_server(server, door_kills, server_kills, luck)
    saved = set()
    for game, number, text in stored(
        "SELECT game, number, text FROM moves WHERE game >= ?", FIRST_COPY + old_games
    ):
        saved |= {Move(game, number, text), Move(game, None, text)}
    return Counter(
        {
            "kills": migration_kills + door_kills + server_kills,
            "kills during a migration": hits,
            "moves shown": len(shown.all),
            "of them at doors": len(shown.door_guesses | shown.door_throws),
            "of them in groups, over days": len(shown.door_throws | shown.page_throws),
            "moves missing": len(shown.all - saved) + old_moves - migrated_moves,
            "databases damaged": int(stored("PRAGMA integrity_check") != [("ok",)]),
        }
    )


def main():
    totals = Counter()
    for seed in range(ROUNDS):
        with fresh_home() as home:
            totals.update(torture(home, migration_kills=12, door_kills=72, server_kills=16, seed=seed))
    for what, number in totals.items():
        report(what.capitalize(), f"{number:,}")
