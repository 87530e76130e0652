"""Many players at once on loopback, a third on each front, each moving every two seconds.

The server is killed in mid-run, and every move that was answered must then be in the database.
To run just one load, set PLAYERS, and SECONDS_OF_PLAY and ROUNDS if you like.
"""

import asyncio
import gc
import os
import random
import time
from collections import defaultdict
from statistics import median
from typing import NamedTuple

from benchmarks import players
from benchmarks.measure import cpu_seconds, fresh_home, peak_mb, percentile, report
from benchmarks.releases import EarlierRelease, ThisRelease
from doorprize.fronts.server.process import allow_many_connections
from doorprize.games.greed.game import Greed
from doorprize.hall.table.chance import commitment
from tests.support.games import stored, stored_moves

ARRIVALS = 60  # a second
SETTLING = 5  # seconds between the last arrival and the start of measuring
ROUNDS = int(os.environ.get("ROUNDS", 3))
WHOLE_GAMES = 150  # seconds: long enough for games to end and be reviewed
COMPARED = 1000  # players
OTHER_LOADS = {400: 60, 1500: 40}  # players, and for how long
OPPONENTS = ("cautious", "reckless", "classic", "perfect")


class Figures(NamedTuple):
    cpu_for_a_move: float  # seconds
    slow_answer: float  # seconds, at the 99th percentile


class Run:
    def __init__(self, release, server, player, size, seconds):
        """`player` is given this run and a number, and plays as one of `size` players."""
        self.release = release
        self.server = server
        self.player = player
        self.size = size
        self.seconds = seconds
        self.measuring = False
        self.answers = defaultdict(list)  # seconds, by front
        self.answer_sizes = []  # bytes, on the page
        self.moves_shown = {}  # on the page, by the game's ID
        self.presses_answered = {}  # throws and banks in a terminal, by the game's hash

    def answered(self, front, began):
        if self.measuring:
            self.answers[front].append(time.perf_counter() - began)


async def against_the_computer(run, number):
    opponent = random.Random(number).choice(OPPONENTS)
    front = ("web", "ssh", "telnet")[number % 3]
    if front == "web":
        await players.on_the_page(run, opponent)
    else:
        await players.in_a_terminal(run, opponent, front)


async def at_all_kinds_of_game(run, number):
    """Of each eight on the page, two play each other and talk, one plays sprints, and one keeps a score."""
    match number % 24:
        case 0:
            await players.two_friends(run)
        case 3:
            await asyncio.Future()  # This is the second of those friends.
        case 6:
            await players.in_sprints(run)
        case 9:
            await players.keeping_score(run)
        case _:
            await against_the_computer(run, number)


async def arrive(run, number):
    await asyncio.sleep(number / ARRIVALS)
    await run.player(run, number)


async def play_and_kill(run):
    """Return the seconds of CPU that the server used while it was measured."""
    server = run.server.process
    gc.collect()
    gc.disable()  # The players' own pauses to collect garbage would be counted as the server's slowest answers.
    tasks = [asyncio.create_task(arrive(run, number)) for number in range(run.size)]
    await asyncio.sleep(run.size / ARRIVALS + SETTLING)
    run.measuring = True
    server_before, players_before = cpu_seconds(server), time.process_time()
    await asyncio.sleep(run.seconds)
    server_cpu = cpu_seconds(server) - server_before
    players_cpu = time.process_time() - players_before
    lost = [task.exception() for task in tasks if task.done()]
    memory = peak_mb(server)
    server.kill()
    await asyncio.sleep(0.5)  # Answers that were already sent may still arrive.
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    gc.enable()

    report("Players, and those who lost their connection", f"{run.size:,}, {len(lost)} {lost[:1] or ''}")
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


def measure(release, player, size, seconds):
    print(f"\n  {release.name}, {_in_words(player)}")
    with fresh_home() as home, release.server(home) as server:
        run = Run(release, server, player, size, seconds)
        cpu = asyncio.run(play_and_kill(run))
        everything = [took for answers in run.answers.values() for took in answers]
        for front, answers in (*sorted(run.answers.items()), ("all", everything)):
            figures = ", ".join(f"{1000 * percentile(answers, share):.0f}" for share in (0.5, 0.99, 1))
            report(
                f"{front}: {len(answers) / seconds:.0f} moves a second; median, 99% and worst",
                f"{figures} ms",
            )
        if release.checks_saves:
            report("Games finished", f"{stored('SELECT count(*) FROM results')[0][0]:,}")
            report(
                "After kill -9: answered moves missing, and integrity",
                f"{moves_missing(run)}, {stored('PRAGMA integrity_check')[0][0]}",
            )
        report("CPU for a move, in all the server's processes", f"{1000 * cpu / len(everything):.2f} ms")
    return Figures(cpu / len(everything), percentile(everything, 0.99))


def compare(size, seconds):
    """Take turns with release 1.1.0, since the speed of a shared machine changes from minute to minute."""
    earlier = []
    ours = {against_the_computer: [], at_all_kinds_of_game: []}
    for _ in range(ROUNDS):
        earlier.append(measure(EarlierRelease(), against_the_computer, size, seconds))
        for player, rounds in ours.items():
            rounds.append(measure(ThisRelease(), player, size, seconds))

    print(f"\n  The medians of {ROUNDS} rounds: CPU for a move, and the 99th percentile")
    then = _medians(earlier)
    report(EarlierRelease.name, f"{1000 * then.cpu_for_a_move:.2f} ms, {1000 * then.slow_answer:.0f} ms")
    for player, rounds in ours.items():
        now = _medians(rounds)
        cpu = f"{1000 * now.cpu_for_a_move:.2f} ms ({now.cpu_for_a_move / then.cpu_for_a_move:.2f} of that)"
        slow = f"{1000 * now.slow_answer:.0f} ms ({now.slow_answer / then.slow_answer:.2f})"
        report(f"{ThisRelease.name}, {_in_words(player)}", f"{cpu}, {slow}")


def _medians(rounds):
    return Figures(*map(median, zip(*rounds, strict=True)))


def _in_words(player):
    return player.__name__.replace("_", " ")


def main():
    allow_many_connections()
    if "PLAYERS" in os.environ:
        compare(int(os.environ["PLAYERS"]), int(os.environ.get("SECONDS_OF_PLAY", WHOLE_GAMES)))
        return
    compare(COMPARED, WHOLE_GAMES)
    for size, seconds in OTHER_LOADS.items():
        measure(ThisRelease(), at_all_kinds_of_game, size, seconds)
