"""How long a hint and a review take."""

import subprocess

from benchmarks.measure import fresh_home, median_ms, percentile, report, seconds
from doorprize.config.rulebook import solution
from doorprize.games.greed.coach import advice as coach
from doorprize.games.greed.coach.review import review
from doorprize.games.greed.computer.opponents import CLASSIC
from doorprize.games.greed.rules.ruleset import STANDARD
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from tests.support.games import finish, position, random_greed, sit
from tests.support.process import DOORPRIZE


def main():
    table, games = solution(STANDARD), [random_greed(seed) for seed in range(60)]
    CLASSIC(position("1"))  # learns its habits, which settle ties
    times = []
    for now in (state.position for game in games for state in game.states if state.dice):
        table._outlook.cache_clear()  # as if every throw were the first of a turn
        times.append(1000 * seconds(lambda now=now: coach.advise(lambda: table, now)))
    report(
        f"A hint with nothing cached, median and 99% of {len(times):,}",
        f"{percentile(times, 0.5):.1f} ms, {percentile(times, 0.99):.1f} ms",
    )
    times = [1000 * seconds(lambda game=game: review(table, game)) for game in games]
    report("A review, median and longest of 60", f"{percentile(times, 0.5):.0f} ms, {max(times):.0f} ms")
    with fresh_home(), Hall() as hall:
        finish(sit(Visit.local(hall), seed=1))
        took = median_ms(
            lambda: subprocess.run([*DOORPRIZE, "review", "1"], capture_output=True, check=True), 5
        )
        report("The whole review command", f"{took:.0f} ms")
