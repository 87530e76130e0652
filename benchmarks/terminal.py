"""The local game: how soon it shows, what taking a die costs, and how much typed lines say."""

import time
from statistics import mean, median

from benchmarks.listening import Listener, whole_game, words_in
from benchmarks.measure import first_screen_ms, fresh_home, percentile, report
from doorprize.games.greed.rules.draft import Draft
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from doorprize.terminal.targets import OpenGame
from tests.support.games import sit, step, view
from tests.support.process import DOORPRIZE, on_pty
from tests.support.screen import LEFT, RIGHT

GAMES = 12
ARROWS = {"left": LEFT, "right": RIGHT}


def take_dice(visit, sitting):
    """Take every single die of the throw by the arrows, and yield the milliseconds and the bytes of each."""
    app = start.begin(visit, Front(Profile()), 0, OpenGame(sitting.table.id))
    app.output()
    draft = Draft(view(sitting).position)
    while singles := [offer.key for offer in draft.offers if offer.key in ARROWS]:
        began = time.process_time()
        app.receive(ARROWS[singles[0]].encode(), 0)
        size = len(app.output())
        yield 1000 * (time.process_time() - began), size
        draft = draft.take(singles[0])


def words_in_a_game(length, opponents):
    """Return the average number of words in a game of typed lines, for a player who begins as a newcomer."""
    with fresh_home(), Hall() as hall:
        visit = Visit.local(hall)
        Listener(visit).type(length)
        return mean(words_in(whole_game(visit, seed, opponents)) for seed in range(GAMES))


def report_words():
    for players in (2, 4):
        opponents = ["casual"] * (players - 1)
        full, brief = words_in_a_game("full", opponents), words_in_a_game("brief", opponents)
        report(
            f"Words in a game of Greed for {players}, full and brief",
            f"{full:,.0f}, {brief:,.0f} ({brief / full:.0%})",
        )


def main():
    with fresh_home(), Hall() as hall:
        report("First screen on a pty, median", f"{first_screen_ms(lambda: on_pty(DOORPRIZE))[0]:.0f} ms")
        visit, takes = Visit.local(hall), []
        for seed in range(GAMES):
            sitting = sit(visit, seed=seed)
            while not sitting.game.over:
                if view(sitting).position:
                    takes += take_dice(visit, sitting)
                step(sitting)
        times, sizes = zip(*takes, strict=True)
        report(
            f"CPU to take a die, mean and 99% of {len(times)}",
            f"{mean(times):.2f} ms, {percentile(times, 0.99):.2f} ms",
        )
        report("Bytes to take a die, in UTF-8, median and most", f"{median(sizes):.0f}, {max(sizes)}")
    report_words()
