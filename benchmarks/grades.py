"""Where each opponent falls among the grades and the sizes of error, which were set from these figures."""

from collections import Counter
from statistics import median

from benchmarks.measure import report
from doorprize.config.rulebook import solution
from doorprize.games.greed.coach.grades import grade
from doorprize.games.greed.coach.review import review
from doorprize.games.greed.computer.opponents import OPPONENTS, opponent
from doorprize.games.greed.duel import play_out
from doorprize.games.greed.rules.ruleset import STANDARD
from tests.support.games import dice_of

GAMES = 400


def main():
    table = solution(STANDARD)
    bots = {name: opponent(name, STANDARD, lambda: table) for name in OPPONENTS}
    for name, bot in bots.items():
        players = []
        for seed in range(GAMES):
            seats = [bot, bots["classic"]][:: -1 if seed % 2 else 1]
            players.append(review(table, play_out(STANDARD, seats, dice_of(seed))).players[seed % 2])
        lost = median(player.error for player in players)
        sizes = Counter(mistake.size for player in players for mistake in player.mistakes)
        each = ", ".join(f"{sizes[size] / GAMES:.1f} {size}s" for size in ("slip", "mistake", "blunder"))
        report(
            f"{name}: the median game against classic",
            f"{lost:.1%} given away, {grade(lost)}; a game has {each}",
        )
