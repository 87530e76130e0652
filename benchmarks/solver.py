"""Solving from nothing, plain and compiled."""

import json
import subprocess
import sys
import time
from importlib.util import find_spec

from benchmarks.measure import fresh_home, report
from doorprize.games.greed.rules.ruleset import PRESETS

# A child's own peak, since Linux lets the usual figure carry over from the parent.
SOLVE = """
import re, sys
if sys.argv[2] == "plain":
    sys.modules["llvmlite"] = None
from doorprize.cli import run
run(["solve", "--fresh", "--json", "--rules", sys.argv[1]])
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])"""
ROUNDS = 5


def solve(rules, way):
    """Run the whole command, and return its seconds, its megabytes and the starter's chance."""
    began = time.perf_counter()
    answer, peak = subprocess.check_output([sys.executable, "-c", SOLVE, rules, way], text=True).splitlines()
    return time.perf_counter() - began, int(peak) / 1024, json.loads(answer)["starter_wins"]


def main():
    ways = ["plain", "compiled"] if find_spec("llvmlite") else ["plain"]
    with fresh_home():
        for name in PRESETS:
            rounds = ROUNDS if name == "greed" else 1
            for way in ways:
                took, peak, chance = min(solve(name, way) for _ in range(rounds))
                report(
                    f"{name}, {way}: the best of {rounds}",
                    f"{took:.2f} s, {peak:.0f} MB, starter wins {chance}",
                )
