"""Solving from nothing, plain and compiled, beside the first release."""

import json
import os
import subprocess
import sys
import time
from importlib.util import find_spec

from benchmarks.measure import first_release, fresh_home, report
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


def solve(rules, way, environment=None):
    """The whole command: seconds, megabytes, and the starter's chance."""
    began, environment = time.perf_counter(), os.environ | {"OPENBLAS_NUM_THREADS": "1"} | (environment or {})
    lines = subprocess.check_output([sys.executable, "-c", SOLVE, rules, way], text=True, env=environment)
    answer, peak = lines.splitlines()
    return time.perf_counter() - began, int(peak) / 1024, json.loads(answer)["starter_wins"]


def main():
    ways = ["plain", "compiled"] if find_spec("llvmlite") else ["plain"]
    with fresh_home(), first_release() as old:
        runs = {"release 1.0.0": ("plain", old)} | {way: (way,) for way in ways}
        rounds = [[solve("greed", *how) for how in runs.values()] for _ in range(ROUNDS)]
        best = [min(each) for each in zip(*rounds, strict=True)]
        for name, (took, peak, _) in zip(runs, best, strict=True):
            report(
                f"greed, {name}: the best of {ROUNDS}",
                f"{took:.2f} s ({took / best[0][0]:.0%}), {peak:.0f} MB",
            )
        for name in list(PRESETS)[1:]:
            for way in ways:
                report(f"{name}, {way}", "{:.1f} s, {:.0f} MB, starter wins {}".format(*solve(name, way)))
