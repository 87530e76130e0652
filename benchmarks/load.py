"""Many players at once on loopback, a third on each front, each moving every two seconds.

The server is killed in mid-run, and every move that was answered must then be in the database.
To run just one load, set PLAYERS, and SECONDS_OF_PLAY if you like.
"""

import asyncio
import os
import random
import re
import resource
import time
from collections import defaultdict
from pathlib import Path

from benchmarks import clients
from benchmarks.measure import family, fresh_home, peak_mb, percentile, report
from doorprize.games.greed.game import Greed
from doorprize.hall.table.chance import commitment
from tests.support.games import stored, stored_moves
from tests.support.server import Server

PACE = 2  # seconds between one player's moves
PICKING = 0.5  # seconds before a move at which a player in a terminal starts to pick their dice
ARRIVALS = 60  # a second
SETTLING = 5  # seconds between the last arrival and the start of measuring
WHOLE_GAMES = 180  # seconds: long enough for games to end and be reviewed
LOADS = {400: 60, 600: WHOLE_GAMES, 1000: WHOLE_GAMES, 1500: 40}  # players, and for how long
RIGHT, LEFT, ENTER = b"\x1b[C", b"\x1b[D", b"\r"
# The keys that lead to each opponent from the one who is suggested to a newcomer.
OPPONENTS = {"classic": RIGHT * 2, "perfect": RIGHT * 3, "cautious": LEFT * 2, "reckless": LEFT}
HASH = re.compile("[0-9a-f]{64}")


class Run:
    def __init__(self, server, players, seconds):
        self.server = server
        self.players = players
        self.seconds = seconds
        self.measuring = False
        self.answers = defaultdict(list)  # seconds, by front
        self.moves_shown = {}  # on the page, by the game's ID
        self.presses_answered = {}  # throws and banks in a terminal, by the game's hash

    def answered(self, front, began):
        if self.measuring:
            self.answers[front].append(time.perf_counter() - began)


async def on_the_page(run, opponent):
    async with clients.browser(run.server) as browser:
        frame = await browser.start_greed(opponent)
        while browser.is_connected:
            await asyncio.sleep(PACE)
            began = time.perf_counter()
            frame = await browser.press(frame, *greedy_intents(frame))
            run.answered("web", began)
            run.moves_shown[frame["id"]] = frame["view"]["number"]
            if frame["view"]["over"]:
                await browser.get(f"games/{frame['id']}/review?brief=1")
                again = await browser.press(frame, "again")
                frame = await browser.open_game(again["next"])


def greedy_intents(frame):
    """Keep all that scores, and bank with three dice or fewer left."""
    drafts = frame["drafts"]
    if not drafts:
        return ["throw"]
    draft = drafts[drafts[""]["keys"]["all"]["to"]]
    banks = draft["left"] <= 3 and not draft["refusals"]["bank"]
    return [f"keep {draft['keep']}", "bank" if banks else "throw"]


async def in_a_terminal(run, opponent, front):
    connect = clients.over_ssh if front == "ssh" else clients.over_bare_telnet
    async with connect(run.server) as (reader, writer):
        terminal = clients.Terminal(reader, writer)
        listening = asyncio.create_task(terminal.listen())
        await terminal.press(b"", lambda screen: "Quit" in screen)
        keys_to_start = b"g" + OPPONENTS[opponent] + ENTER
        while not listening.done():
            await terminal.press(keys_to_start, lambda screen: "? help" in screen or "skip" in screen)
            await play_in_a_terminal(run, terminal, front)
            keys_to_start = ENTER


async def play_in_a_terminal(run, terminal, front):
    """Play one game. The computer's turn is skipped and the dice are picked between moves, to keep the pace."""
    game, presses, due = None, 0, time.perf_counter()
    while True:
        due = max(due + PACE, time.perf_counter() + PACE / 2)
        await asyncio.sleep(due - PICKING - time.perf_counter())
        screen = terminal.text()
        while "Space skip" in screen:
            screen = await terminal.press(b"x")
        if "play again" in screen:
            return
        if "Y yes" in screen:
            await terminal.press(b"y")
            continue
        if "Space throw" not in screen:
            continue
        game = game or await read_the_hash(terminal)
        key = b" "
        if "take everything" in screen:
            turn = int(re.search(r"This turn +([\d,]+)", screen)[1].replace(",", ""))
            if turn >= 450 and "LAST" not in screen:
                key = ENTER
            await terminal.press(b"e", lambda screen: "kept" in screen)
        await asyncio.sleep(due - time.perf_counter())
        began, before = time.perf_counter(), terminal.text()
        screen = await terminal.press(key, before.__ne__)
        run.answered(front, began)
        if "Y yes" not in screen:
            presses += 1
            run.presses_answered[game] = presses


async def read_the_hash(terminal):
    """A screen does not show its game's ID, so the game is known by the hash on the third page of its help."""
    screen = await terminal.press(b"?3", HASH.search)
    await terminal.press(b"q", lambda screen: "Space throw" in screen)
    return HASH.search(screen)[0]


async def player(run, number):
    await asyncio.sleep(number / ARRIVALS)
    opponent = random.Random(number).choice(list(OPPONENTS))
    front = ("web", "ssh", "telnet")[number % 3]
    if front == "web":
        await on_the_page(run, opponent)
    else:
        await in_a_terminal(run, opponent, front)


def cpu_seconds(process):
    """Return the time that a process and its children have used."""
    stats = (Path(f"/proc/{pid}/stat").read_text().split() for pid in family(process.pid))
    return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


async def play_and_kill(run):
    """Return the seconds of CPU that the server used while it was measured."""
    server = run.server.process
    players = [asyncio.create_task(player(run, number)) for number in range(run.players)]
    await asyncio.sleep(run.players / ARRIVALS + SETTLING)
    run.measuring = True
    server_before, players_before = cpu_seconds(server), time.process_time()
    await asyncio.sleep(run.seconds)
    server_cpu = cpu_seconds(server) - server_before
    players_cpu = time.process_time() - players_before
    lost = [task.exception() for task in players if task.done()]
    memory = peak_mb(server)
    server.kill()
    await asyncio.sleep(0.5)  # Answers that were already sent may still arrive.
    for task in players:
        task.cancel()
    await asyncio.gather(*players, return_exceptions=True)

    report("Players, and those who lost their connection", f"{run.players:,}, {len(lost)} {lost[:1] or ''}")
    report("The server's peak memory, with its reviewer", f"{memory:.0f} MB")
    report(
        "Use of one core: the server, and the players",
        f"{server_cpu / run.seconds:.0%}, {players_cpu / run.seconds:.0%}",
    )
    return server_cpu


def presses_on_disk(game):
    """Count the person's throws and banks."""
    [(own_seat,)] = stored("SELECT seat FROM seats WHERE game = ? AND player", game)
    moves = stored_moves(game)
    played = Greed(("", ""))
    played.replay(moves)
    own = [move for move, state in zip(moves, played.states, strict=False) if state.seat == own_seat]
    return sum(not move.startswith("keep") for move in own)


def moves_missing(run):
    games = {commitment(secret): game for game, secret in stored("SELECT game, secret FROM secrets")}
    missing = 0
    for game, shown in run.moves_shown.items():
        missing += max(shown - len(stored_moves(game)), 0)
    for its_hash, answered in run.presses_answered.items():
        saved = presses_on_disk(games[its_hash]) if its_hash in games else 0
        missing += max(answered - saved, 0)
    return missing


def measure(players, seconds):
    with fresh_home() as home, Server(home, connections=10_000, connections_per_address=10_000) as server:
        run = Run(server, players, seconds)
        cpu = asyncio.run(play_and_kill(run))
        everything = [took for answers in run.answers.values() for took in answers]
        for front, answers in (*sorted(run.answers.items()), ("all", everything)):
            figures = ", ".join(f"{1000 * percentile(answers, share):.0f}" for share in (0.5, 0.99, 1))
            report(
                f"{front}: {len(answers) / seconds:.0f} moves a second; median, 99% and worst",
                f"{figures} ms",
            )
        report("Games finished", f"{stored('SELECT count(*) FROM results')[0][0]:,}")
        report(
            "After kill -9: answered moves missing, and integrity",
            f"{moves_missing(run)}, {stored('PRAGMA integrity_check')[0][0]}",
        )
        report("CPU for a move, in all the server's processes", f"{1000 * cpu / len(everything):.2f} ms")


def main():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if "PLAYERS" in os.environ:
        measure(int(os.environ["PLAYERS"]), int(os.environ.get("SECONDS_OF_PLAY", WHOLE_GAMES)))
        return
    for players, seconds in LOADS.items():
        measure(players, seconds)
        print()
