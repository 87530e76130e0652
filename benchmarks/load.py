"""Many players at once on loopback, a third on each front, each moving every two seconds.

The server is killed in mid-run, and every move that was answered must then be in the database.
Some loads are then given to the first release. PLAYERS and SECONDS_OF_PLAY ask for one load, on this release alone.
"""

import asyncio
import os
import random
import re
import resource
import time
import warnings
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import aiohttp

from benchmarks.measure import family, first_release, fresh_home, peak_mb, percentile, report
from doorprize.games.greed.game import Greed
from doorprize.hall.table.chance import commitment
from tests.support.games import stored
from tests.support.server import Server

with warnings.catch_warnings(action="ignore"):
    import asyncssh

PACE = 2
ARRIVALS = 60  # a second
WHOLE_GAMES = 180  # seconds: long enough for games to end and be reviewed
LOADS = {400: 60, 600: WHOLE_GAMES, 1000: WHOLE_GAMES, 1500: 40}  # players, and for how long
COMPARED = 600  # more would swamp the first release, which then skips frames
# How many presses of Right reach each opponent, in this release and in the first.
OPPONENTS = {"classic": (2, 0), "perfect": (3, 1), "cautious": (5, 2), "reckless": (6, 3)}


class Run:
    def __init__(self, server, old, players, seconds):
        self.server, self.old, self.players, self.seconds = server, old, players, seconds
        self.measuring = False
        self.answers = defaultdict(list)  # seconds, by front
        self.acknowledged = {}  # for each game, by its hash: what was counted, and how many were answered

    def answered(self, front, began):
        if self.measuring:
            self.answers[front].append(time.perf_counter() - began)


async def on_the_page(run, luck):
    async with aiohttp.ClientSession(run.server.url, cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:

        async def call(path, body=None):
            async with http.request(
                "GET" if body is None else "POST", f"/api/{path}", json=body, raise_for_status=True
            ) as response:
                return await response.json()

        while True:
            started = await call("games", {"game": "greed", "opponent": luck.choice(list(OPPONENTS))})
            game = await call(f"games/{started['id']}")
            while not game["view"]["over"]:
                await asyncio.sleep(PACE)
                move = {"seen": game["view"]["number"], "do": "throw", "sure": True}
                if drafts := game["drafts"]:
                    draft = drafts[drafts[""]["keys"]["all"]["to"]]
                    move |= {
                        "keep": draft["keep"],
                        "do": "bank" if draft["left"] <= 3 and not draft["refusals"]["bank"] else "throw",
                    }
                began = time.perf_counter()
                game = await call(f"games/{game['id']}/moves", move)
                run.answered("web", began)
                run.acknowledged[game["hash"]] = "moves", game["view"]["number"]
            await call(f"games/{game['id']}/review?brief=1")


class Terminal:
    """Reads just enough of the screen to play: the rows that matter, with no colours."""

    CODES = re.compile(r"\x1b\[(\??[\d;]*)([a-zA-Z])")

    def __init__(self, reader, writer):
        self._reader, self._writer, self._unread = reader, writer, b""
        self._rows, self._x, self._y = defaultdict(lambda: [" "] * 80), 0, 0
        self.heard = asyncio.Event()

    async def listen(self):
        with suppress(OSError, asyncssh.Error):
            while data := await self._reader.read(65536):
                self._unread += data
                self.heard.set()

    async def press(self, keys, answered=lambda screen: True):
        self._writer.write(keys)
        while True:
            self.heard.clear()
            await self.heard.wait()
            if answered(screen := self.text()):
                return screen

    def text(self):
        parts, self._unread = self.CODES.split(self._unread.decode(errors="ignore")), b""
        for numbers, code, text in zip(["", *parts[1::3]], ["m", *parts[2::3]], parts[::3], strict=True):
            if code == "H":
                self._y, self._x = (int(n) - 1 for n in numbers.split(";"))
            elif code == "K":
                del self._rows[self._y]
            elif code == "C":
                self._x += int(numbers)
            self._rows[self._y][self._x : self._x + len(text)] = text
            self._x += len(text)
        return " ".join("".join(self._rows[y]) for y in (7, 13, 15, 17, 20, 21, 22, 23))


async def in_a_terminal(run, luck, front):
    """It skips the computer's turn and picks its dice between moves, so a move comes every two seconds."""
    if front == "ssh":
        options = {
            "username": "guest",
            "known_hosts": None,
            "client_keys": None,
            "agent_path": None,
            "config": None,
        }
        connection = await asyncssh.connect("127.0.0.1", run.server.ssh_port, **options)
        writer, reader, _ = await connection.open_session(
            term_type="xterm", term_size=(80, 24), encoding=None
        )
    else:
        reader, writer = await asyncio.open_connection("127.0.0.1", run.server.telnet_port)
    terminal = Terminal(reader, writer)
    listening = asyncio.create_task(terminal.listen())
    await asyncio.sleep(1)
    await terminal.press(b"g" + b"\x1b[C" * luck.choice(list(OPPONENTS.values()))[run.old] + b"\r")
    game, moves, due = None, 0, time.perf_counter()
    while not listening.done():
        due = max(due + PACE, time.perf_counter() + PACE / 2)
        await asyncio.sleep(due - time.perf_counter() - 0.5)
        while "skip" in (screen := terminal.text()):
            screen = await terminal.press(b"x")
        if "play again" in screen:
            await terminal.press(b"\r", lambda screen: "Hash" in screen)
            continue
        if (shown := re.search("Hash ([0-9a-f]{64})", screen)) and shown[1] != game:
            game, moves = shown[1], 0
        if "take everything" in screen:
            banking = (
                int(re.search(r"This turn ([\d,]+)", screen)[1].replace(",", "")) >= 450
                and "LAST" not in screen
            )
            screen, keys = (
                await terminal.press(b"e", lambda screen: "kept" in screen),
                b"\r" if banking else b" ",
            )
        elif "Space throw" in screen:
            keys = b" "
        else:
            continue
        await asyncio.sleep(due - time.perf_counter())
        began = time.perf_counter()
        await terminal.press(keys, screen.__ne__)
        run.answered(front, began)
        run.acknowledged[game] = "actions", (moves := moves + 1)


async def player(run, number):
    await asyncio.sleep(number / ARRIVALS)
    luck, front = random.Random(number), ("web", "ssh", "telnet")[number % 3]
    await (on_the_page(run, luck) if front == "web" else in_a_terminal(run, luck, front))


def cpu_seconds(process):
    """With its children."""
    stats = (Path(f"/proc/{pid}/stat").read_text().split() for pid in family(process.pid))
    return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


async def play(run):
    players = [asyncio.create_task(player(run, number)) for number in range(run.players)]
    await asyncio.sleep(run.players / ARRIVALS + 5)
    run.measuring, before = True, (cpu_seconds(run.server.process), time.process_time())
    await asyncio.sleep(run.seconds)
    ours, theirs = time.process_time() - before[1], cpu_seconds(run.server.process) - before[0]
    lost, memory = [task.exception() for task in players if task.done()], peak_mb(run.server.process)
    run.server.process.kill()
    await asyncio.sleep(0.5)
    report("Players, and those who lost their connection", f"{run.players:,}, {len(lost)} {lost[:1] or ''}")
    report("The server's peak memory, with its reviewer", f"{memory:.0f} MB")
    report(
        "Use of one core: the server, and the players",
        f"{theirs / run.seconds:.0%}, {ours / run.seconds:.0%}",
    )
    for task in players:
        task.cancel()
    await asyncio.gather(*players, return_exceptions=True)
    return theirs


def on_disk():
    """For each game, by its hash: all its moves, and those that were a person's throw or bank."""
    games = defaultdict(list)
    for secret, seat, text in stored(
        "SELECT secret, seat, text FROM secrets JOIN seats USING (game) JOIN moves USING (game)"
        " WHERE player ORDER BY game, number"
    ):
        games[commitment(secret), seat].append(text)
    counts = defaultdict(lambda: {"moves": 0, "actions": 0})
    for (game, seat), moves in games.items():
        (played := Greed(("", ""))).replay(moves)
        own = [move for move, state in zip(moves, played.states, strict=False) if state.seat == seat]
        counts[game] = {"moves": len(moves), "actions": sum(not move.startswith("keep") for move in own)}
    return counts


def measure(players, seconds, old=False):
    """Gives the CPU for a move."""
    with fresh_home() as home, Server(home, connections=10_000, connections_per_address=10_000) as server:
        cpu = asyncio.run(play(run := Run(server, old, players, seconds)))
        everything = [took for answers in run.answers.values() for took in answers]
        for front, answers in (*sorted(run.answers.items()), ("all", everything)):
            figures = ", ".join(f"{1000 * percentile(answers, share):.0f}" for share in (0.5, 0.99, 1))
            report(
                f"{front}: {len(answers) / run.seconds:.0f} moves a second; median, 99% and worst",
                f"{figures} ms",
            )
        saved = on_disk()
        missing = sum(max(number - saved[game][what], 0) for game, (what, number) in run.acknowledged.items())
        report("Games finished", f"{stored('SELECT count(*) FROM results')[0][0]:,}")
        report(
            "After kill -9: answered moves missing, and integrity",
            f"{missing}, {stored('PRAGMA integrity_check')[0][0]}",
        )
        report("CPU for a move, in all the server's processes", f"{1000 * cpu / len(everything):.2f} ms")
    return cpu / len(everything)


def main():
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    if "PLAYERS" in os.environ:
        measure(int(os.environ["PLAYERS"]), int(os.environ.get("SECONDS_OF_PLAY", WHOLE_GAMES)))
        return
    for players, seconds in LOADS.items():
        now = measure(players, seconds)
        if players == COMPARED:
            print("  Release 1.0.0:")
            with first_release() as environment, patch.dict(os.environ, environment):
                then = measure(players, seconds, old=True)
            report("This release's CPU for a move, as a share of that", f"{now / then:.0%}")
        print()
