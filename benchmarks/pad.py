"""What a press on the score pad costs, on a short sheet and on a very long one."""

import json
import statistics
from functools import partial

from benchmarks.measure import fresh_home, report, seconds
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from tests.support.games import press, sit

ENTRIES = (30, 3000)
RUNS = 300


def answer(pad, intent):
    """Do all that the page waits for: the press, its commit, and the next frame as JSON."""
    pad.press(intent)
    view = pad.frame().view
    json.dumps([view.as_json(), pad.flow.as_json(view)])


def main():
    with fresh_home(), Hall() as hall:
        pads = {}
        for entries in ENTRIES:
            pad = sit(Visit.local(hall), players=["Bo", "Cy", "Di"], real_dice=True)
            pad.table.play(0, ["target 0", *["total 500"] * entries])
            pads[entries] = press(pad)

        for what in ("an entry", "a correction of the round before", "a correction of round 1"):
            times = {entries: [] for entries in ENTRIES}
            for _ in range(RUNS):  # The sheets take turns, so that a busy machine slows both alike.
                for entries, pad in pads.items():
                    round_number = 1 if what.endswith("1") else entries // 4
                    intent = "entry 550" if what == "an entry" else f"fix {round_number} 1 550"
                    times[entries].append(seconds(partial(answer, pad, intent)))
                    press(pad, "undo")
            for entries in ENTRIES:
                report(
                    f"{what}, after {entries:,} entries", f"{1000 * statistics.median(times[entries]):.2f} ms"
                )
