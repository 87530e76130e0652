"""Solving from nothing, against a straightforward solver of the whole game."""

import json
import subprocess
import sys
import time

import numpy as np

from benchmarks.measure import fresh_home, report
from doorprize.config.rulebook import solution
from doorprize.games.greed.rules.ruleset import PRESETS, STANDARD
from doorprize.games.greed.solver.solution import Solution

# A child's own peak, since Linux lets the usual figure carry over from the parent.
SOLVE = """
import re, sys
from doorprize.cli import run
run(["solve", "--fresh", "--json", "--rules", sys.argv[1]])
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])"""


def straightforward(rules):
    """The same sweep, in double precision, repeated on each sum of scores until nothing moves.

    It makes no guess, takes no secant step, and sweeps all pairs as deep as the deepest.
    """
    table = Solution(rules)
    scores = np.array([0, *range(rules.least_bank(0) // 50, table.size)])
    for total in reversed(range(2 * table.size - 1)):
        if len(yours := scores[np.isin(total - scores, scores)]):
            you = np.tile(yours, table.seats)
            seat = np.repeat(np.arange(table.seats), len(yours))
            banks, worth, moved = table.banks(seat, you, total - you), np.full(len(you), 0.5), 1
            while moved > 1e-9:
                bust = 1 - worth[::-1]
                new = table.sweeper.sweep(banks, bust, table.sweeper.depths(banks, bust).max())[0, 0]
                worth, moved = new, abs(new - worth).max()
            table.after[seat[::-1], you, total - you] = 1 - worth
    return table


def main():
    with fresh_home() as home:
        (largest := home / "largest.toml").write_text("target = 20000")
        for name, rules in (*((name, name) for name in PRESETS), ("Greed to 20,000", largest)):
            began = time.perf_counter()
            answer, peak = subprocess.check_output(
                [sys.executable, "-c", SOLVE, rules], text=True
            ).splitlines()
            took, wins = time.perf_counter() - began, json.loads(answer)["starter_wins"]
            report(
                f"{name}: the whole command", f"{took:.1f} s, {int(peak) / 1024:.0f} MB, starter wins {wins}"
            )
    began = time.perf_counter()
    baseline = straightforward(STANDARD)
    report("greed: the straightforward solver", f"{time.perf_counter() - began:.0f} s")
    gaps = abs(baseline.starts - solution(STANDARD).starts)
    report("The shipped table against it, mean and worst", f"{gaps.mean():.1e}, {gaps.max():.1e}")
