"""The ladder's rungs, whether a player is told the right one and the right habit, and how much opponents repeat."""

from collections import Counter
from itertools import pairwise
from math import sqrt
from statistics import mean, stdev

from benchmarks.measure import report
from doorprize.config.rulebook import solution
from doorprize.games.concentration.race.computer import MINDS
from doorprize.games.concentration.race.game import Race
from doorprize.games.greed.coach.review import review
from doorprize.games.greed.computer.opponents import LADDER, OPPONENTS
from doorprize.games.greed.duel import play_out
from doorprize.games.greed.rules.ruleset import STANDARD
from doorprize.hall.table.chance import new_secret
from tests.support.games import dice_of
from tests.support.players import HABITS, bot, remarks, skill_of

GAMES, PLAYERS = 2000, 20


def without_luck(one, other):
    """A game is then worth its start, less the errors of the one, plus those of the other."""
    worths = []
    for seed in range(GAMES):
        game = play_out(STANDARD, [bot(one), bot(other)][:: -1 if seed % 2 else 1], dice_of(seed))
        players = review(solution(STANDARD), game).players
        worths.append(0.5 - players[seed % 2].error + players[1 - seed % 2].error)
    return f"{mean(worths):.1%} ± {196 * stdev(worths) / sqrt(GAMES):.1f}"


def main():
    for name in ("beginner", "casual", "steady"):
        report(f"{name} against perfect", without_luck(name, "perfect"))
    for below, above in pairwise(LADDER):
        report(f"{above} against {below}", without_luck(above, below))
    for name in OPPONENTS:
        placed = Counter(LADDER[round(skill_of(bot(name), 10 * n).level)] for n in range(PLAYERS))
        report(f"{name}: placed after ten games", dict(placed))
    for habit, player in HABITS.items():
        after = (
            sum(skill_of(player, 10 * n, games).habit == habit for n in range(PLAYERS)) for games in (1, 10)
        )
        report(
            f"One bad habit, {habit}: told of it after one game, and ten",
            " and ".join(map(str, after)) + f" of {PLAYERS}",
        )
    for pair in pairwise(MINDS):
        races = [Race(("", ""), None, pair[:: -1 if seed % 2 else 1]) for seed in range(GAMES)]
        for seed, race in enumerate(races):
            race.submit([], new_secret(seed))
        wins = mean(race.state.winner != seed % 2 for seed, race in enumerate(races))
        report(f"The race: {pair[1]} against {pair[0]}", f"{wins:.0%}")
    games = [remarks(name, seed) for name in OPPONENTS for seed in range(50)]
    most = max(max(Counter(said).values()) for said in games)
    report("Remarks in a game, and the most that one line came", f"{mean(map(len, games)):.1f}, {most}")
