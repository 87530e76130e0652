"""What a move on the page costs the server, as a multiple of the least that any server could spend on it."""

import asyncio
import itertools
import random
import subprocess
import sys
import time
from contextlib import contextmanager
from statistics import fmean
from types import SimpleNamespace

from benchmarks import clients, load, players
from benchmarks.measure import fresh_home, percentile, report
from benchmarks.releases import ThisRelease
from doorprize.fronts.server.process import allow_many_connections
from tests.support.server import free_ports

PLAYERS = 600
SECONDS = 60


@contextmanager
def bare_server(home, answer_size):
    [port] = free_ports(1)
    command = [sys.executable, "-m", "benchmarks.bare_server", home / "bare.db", str(port), str(answer_size)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "Ready\n"
            yield SimpleNamespace(process=process, url=f"http://127.0.0.1:{port}")
        finally:
            process.kill()


async def on_our_page(run, number):
    await players.on_the_page(run, random.Random(number).choice(load.OPPONENTS))


async def on_the_bare_server(run, number):
    async with clients.browser(run.server) as browser:
        for move in itertools.count():
            await asyncio.sleep(players.PACE)
            began = time.perf_counter()
            await browser.press({"id": number, "view": {"number": move}}, "keep 15", "throw")
            run.answered("web", began)


def cost_of_a_move(name, run):
    print(f"\n  {name}")
    cpu = asyncio.run(load.play_and_kill(run))
    answers = run.answers["web"]
    times = ", ".join(f"{1000 * percentile(answers, share):.0f}" for share in (0.5, 0.99))
    report(
        "CPU for a move; and the answer, median and 99%", f"{1000 * cpu / len(answers):.2f} ms; {times} ms"
    )
    return cpu / len(answers)


def main():
    allow_many_connections()
    release = ThisRelease()
    with fresh_home() as home:
        with release.server(home) as server:
            run = load.Run(release, server, on_our_page, PLAYERS, SECONDS)
            ours = cost_of_a_move("Our server", run)
        answer_size = round(fmean(run.answer_sizes))
        report("An answer, on average", f"{answer_size:,} bytes")
        with bare_server(home, answer_size) as server:
            floor = cost_of_a_move(
                "The floor", load.Run(release, server, on_the_bare_server, PLAYERS, SECONDS)
            )
    report("Our cost, as a multiple of the floor", f"{ours / floor:.1f}")
