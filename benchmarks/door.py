"""The door: how soon it shows, its memory, and the size of a screen."""

import subprocess
import sys

from benchmarks.measure import drop_file, first_screen_ms, fresh_home, median_ms, peak_mb, report
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from doorprize.terminal.kit.painter import Painter
from tests.support.games import answer, sit
from tests.support.process import DOORPRIZE, greed_key, on_pipes, play_greed
from tests.support.screen import Desk


def main():
    with fresh_home() as home:
        door = [*DOORPRIZE, "door", drop_file(home / "node")]
        bare = median_ms(
            lambda: subprocess.run([sys.executable, "-c", "import argparse, dataclasses, json, sqlite3"]), 15
        )
        usual, first = first_screen_ms(lambda: on_pipes(door))
        report("A bare Python, median", f"{bare:.0f} ms")
        report("First screen, median", f"{usual:.0f} ms, {usual / bare:.1f} times that")
        report("First screen of the first call ever", f"{first:.0f} ms")
        with on_pipes(door, "cp437") as far:
            far.sees("Quit")
            report("Memory at the menu", f"{peak_mb(far.process):.0f} MB")
            play_greed(far.send("g" + "\x1b[C" * 6 + "\r"))
            far.sees("V review")
            report(
                "Peak memory after a game against perfect, and its review", f"{peak_mb(far.process):.1f} MB"
            )
        with Hall() as hall:
            _screens(Visit.caller(hall, "Screens"))


def _screens(visit):
    def whole(desk):
        return len(Painter(desk.app.profile).paint(desk.app.canvas()))

    desk, sizes = Desk(visit, sit(visit, seed=1), charset="cp437", modern=False, mouse=False), []
    while key := greed_key(desk.text):
        sizes.append(whole(desk.press(key)))
    report("Largest whole screen in a game of Greed", f"{max(sizes):,} bytes")
    seat = sit(visit, "concentration", seed=1)
    desk = Desk(visit, seat, charset="cp437", modern=False, mouse=False)
    report("The digit chart", f"{whole(desk.press('z')):,} bytes")
    sizes = [whole(desk.press(key)) for key in "\r" + "".join(answer(seat.table.game.moves[0])[1])]
    report("Largest whole screen in a game of Concentration", f"{max(sizes):,} bytes")
