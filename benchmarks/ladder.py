"""The ladder's rungs, whether a player is told the right one and the right habit, and how much opponents repeat."""

from collections import Counter
from itertools import pairwise
from statistics import mean

import doorprize
from benchmarks.bots import GAMES, without_luck
from benchmarks.measure import fresh_home, report
from doorprize.games.concentration.race.computer import MINDS
from doorprize.games.concentration.race.game import Race
from doorprize.games.greed.computer.opponents import LADDER, OPPONENTS
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from doorprize.hall.table.chance import new_secret
from tests.support.players import HABITS, bot, play_a_stored_game, remarks, shortest_gap, skill_of

RACES, PLAYERS = 2000, 20
GAMES_RUNNING = 30


def main():
    for below, above in pairwise(LADDER):
        report(f"{above} against {below}", without_luck(doorprize.duel(above, below, games=GAMES, seed=1)))
    for name in OPPONENTS:
        placed = Counter(LADDER[round(skill_of(bot(name), 10 * n).level(LADDER))] for n in range(PLAYERS))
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
        races = [Race(("", ""), None, pair[:: -1 if seed % 2 else 1]) for seed in range(RACES)]
        for seed, race in enumerate(races):
            race.submit([], new_secret(seed))
        wins = mean(race.state.winner != seed % 2 for seed, race in enumerate(races))
        report(f"The race: {pair[1]} against {pair[0]}", f"{wins:.0%}")
    talk()


def talk():
    for kind, opponents in (("greed", OPPONENTS), (Race.kind, MINDS)):
        for name in opponents:
            with fresh_home(), Hall() as hall:
                visit = Visit.local(hall)
                games = [play_a_stored_game(visit, kind, name, seed).game for seed in range(GAMES_RUNNING)]
            said = [remarks(game) for game in games]
            lines = [len(each) for each in said]
            report(
                f"{name}: lines in a game; from the tenth on; fewest",
                f"{mean(lines):.1f}; {mean(lines[9:]):.1f}; {min(lines)}",
            )
            report(f"{name}: fewest games before a line returns", shortest_gap(said))
            wins = [remarks(game)[-1:] for game in games if game.state.winner == game.programs.index(name)]
            gap = shortest_gap(wins) or "none did"
            report(f"{name}: wins; fewest before a last line returns", f"{len(wins)}; {gap}")
