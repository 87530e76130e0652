"""The local game: how soon it shows, and what taking a die costs."""

import time
from statistics import mean, median

from benchmarks.measure import first_screen_ms, fresh_home, percentile, report
from doorprize.games.greed.rules.draft import Draft
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.menus.model import OpenGame
from doorprize.terminal.session import Front
from tests.support.games import sit, step, view
from tests.support.process import DOORPRIZE, on_pty
from tests.support.screen import LEFT, RIGHT


def main():
    with fresh_home(), Hall() as hall:
        report("First screen on a pty, median", f"{first_screen_ms(lambda: on_pty(DOORPRIZE))[0]:.0f} ms")
        times, sizes = [], []
        for seed in range(12):
            seat = sit((visit := Visit.local(hall)), seed=seed)
            while not (now := view(seat)).over:
                if now.position:
                    app = start.begin(visit, Front(Profile()), 0, OpenGame(seat.table.id))
                    app.output()
                    draft = Draft(now.position)
                    while key := next((offer.key for offer in draft.offers if offer.key != "up"), None):
                        began = time.process_time()
                        app.receive((LEFT if key == "left" else RIGHT).encode(), 0)
                        sizes.append(len(app.output()))
                        times.append(1000 * (time.process_time() - began))
                        draft = draft.take(key)
                step(seat)
        report(
            f"CPU to take a die, mean and 99% of {len(times)}",
            f"{mean(times):.2f} ms, {percentile(times, 0.99):.2f} ms",
        )
        report("Bytes to take a die, in UTF-8, median and most", f"{median(sizes):.0f}, {max(sizes)}")
