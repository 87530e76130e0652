"""How each weaker opponent does in a field of four, against three `classic`s, from each seat in turn."""

from math import sqrt

from benchmarks.measure import report
from doorprize.games.greed.computer.opponents import CLASSIC, TEMPERS
from doorprize.games.greed.duel import play_out
from doorprize.games.greed.rules.ruleset import STANDARD
from tests.support.games import dice_of

GAMES = 1200


def main():
    for name, bot in TEMPERS.items():
        if bot is CLASSIC:
            continue
        won = 0
        for seed in range(GAMES):
            bots = [bot if seat == seed % 4 else CLASSIC for seat in range(4)]
            places = play_out(STANDARD, bots, dice_of(seed)).state.places
            won += (places[seed % 4] == 1) / places.count(1)
        rate = won / GAMES
        report(
            f"{name}: first places in {GAMES:,} games",
            f"{rate:.1%} ± {1.96 * sqrt(rate * (1 - rate) / GAMES):.1%}",
        )
