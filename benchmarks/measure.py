"""What the benchmarks share."""

import os
import re
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median


def report(what, figure):
    print(f"  {what:<62}{figure}", flush=True)


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def median_ms(action, runs=9):
    return 1000 * median(seconds(action) for _ in range(runs))


def family(pid):
    """List the IDs of a process and its children. This works only on Linux."""
    pids = [pid]
    for path in Path(f"/proc/{pid}/task").glob("*/children"):
        pids += path.read_text().split()
    return pids


def cpu_seconds(process):
    """Return the time that a process and its children have used."""
    stats = (Path(f"/proc/{pid}/stat").read_text().split() for pid in family(process.pid))
    return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def peak_mb(process):
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in family(process.pid))
    return sum(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) for status in statuses) / 1024


@contextmanager
def fresh_home():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOORPRIZE_HOME"] = folder
        yield Path(folder)


def drop_file(folder, alias="Dice Queen", ansi=True):
    folder.mkdir(exist_ok=True)
    (folder / "door32.sys").write_text(f"0\n0\n38400\nBench\n7\n{alias}\n{alias}\n50\n42\n{int(ansi)}\n1\n")
    return folder


def first_screen_ms(start, words=b"Quit", runs=15):
    """Time a process until those words arrive. Returns the median, and the first run, which makes the database."""
    times = []
    for _ in range(runs + 1):
        began, seen = time.perf_counter(), b""
        with start() as far:
            while words not in seen:
                seen += os.read(far.reading, 65536)
            times.append(1000 * (time.perf_counter() - began))
    return median(times[1:]), times[0]
