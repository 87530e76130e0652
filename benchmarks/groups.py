"""How well the estimate for three or more players holds, and how `perfect` and `classic` do by it."""

from collections import defaultdict
from math import sqrt
from statistics import mean, stdev

from benchmarks.measure import percentile, report, seconds
from doorprize.config.rulebook import load_rules, solution
from doorprize.games.greed.coach.advice import advise
from doorprize.games.greed.coach.chances import of_every_seat
from doorprize.games.greed.coach.decisions import outlooks_of
from doorprize.games.greed.computer.opponents import CLASSIC, TEMPERS, opponent
from doorprize.games.greed.duel import play_out
from doorprize.games.greed.rules.ruleset import STANDARD
from doorprize.games.greed.rules.standing import Standing
from tests.support.games import dice_of

GAMES_TO_CALIBRATE = 600
GAMES_AGAINST_CLASSICS = 2000
GAMES_FOR_ERRORS = 150
A_GOOD_TURN = 20  # steps
BANDS = (0.1, 0.3, 0.5, 0.7, 0.9)  # Each holds the chances that are within 5% of it.


def share(game, seat):
    return game.results()[seat].won


def calibration(name, seats):
    """Compare the chances given as each turn begins with what then happened. Everyone plays as `classic` does."""
    rules = load_rules(name)
    table = solution(rules)
    by_band = defaultdict(lambda: defaultdict(list))
    for seed in range(GAMES_TO_CALIBRATE):
        game = play_out(rules, [CLASSIC] * seats, dice_of(seed))
        starts = [state for state in game.states if not (state.over or state.dice or state.turn)]
        for state in starts[::3]:
            for seat, chance in enumerate(of_every_seat(table, state)):
                band = next((band for band in BANDS if abs(chance - band) < 0.05), None)
                by_band[band][seed].append(share(game, seat) - chance)
    for band in BANDS:
        games = by_band[band].values()
        cases = sum(map(len, games))
        excess = sum(map(sum, games)) / cases
        # The cases of one game share its result, so the error is taken over whole games.
        error = sqrt(sum((sum(game) - excess * len(game)) ** 2 for game in games)) / cases
        report(
            f"{name} for {seats}: called {band:.0%}, came first", f"{band + excess:.1%} ± {1.96 * error:.1%}"
        )


def without_luck(table, game, seat):
    """Return a seat's result, less an amount for each throw whose average is exactly 0."""
    result = share(game, seat)
    outlooks = outlooks_of(table, game)
    for number, move in enumerate(game.moves):
        before, after = game.states[number : number + 2]
        if not move.startswith("throw"):
            continue
        if not before.turn:
            standing = Standing.of(before.position)
            bust = table.groups.after_a_bust(standing)
            to_lead = max(standing.scores) - standing.own + 1 if standing.closing else 0
            bank = table.groups.after_a_bank(standing, max(A_GOOD_TURN, to_lead))
            gain = bank[before.seat] - bust[before.seat]
            # This is how much of the mover's good luck is this seat's. It is fixed before the dice are thrown.
            weight = (bank[seat] - bust[seat]) / gain if gain > 1e-9 else 0
        outlook = outlooks[number]
        got = max(outlook.chances(after.position).values()) if after.dice else bust[before.seat]
        result -= weight * (got - outlook.throw(before.turn, before.hand))
    return result


def perfect_against_three_classics():
    table = solution(STANDARD)
    perfect = opponent("perfect", STANDARD, lambda: table)
    opening = of_every_seat(table, play_out(STANDARD, [CLASSIC] * 4, dice_of(0)).states[0])
    results = []
    for seed in range(GAMES_AGAINST_CLASSICS):
        seat = seed % 4
        game = play_out(STANDARD, [perfect if each == seat else CLASSIC for each in range(4)], dice_of(seed))
        results.append(without_luck(table, game, seat) - opening[seat] + 0.25)
    error = 1.96 * stdev(results) / sqrt(len(results))
    report(f"perfect against three classics, {len(results):,} games", f"{mean(results):.2%} ± {error:.2%}")


def losses(table, bot, seats, seed):
    """Return the chance given away at each decision of a game in which everyone plays as this bot does."""
    game = play_out(table.rules, [bot] * seats, dice_of(seed))
    outlooks = outlooks_of(table, game)
    lost = []
    for number, state in enumerate(game.states):
        if state.dice:
            chances = outlooks[number].chances(state.position)
            lost.append(max(chances.values()) - chances[bot(state.position)])
    return lost


def errors():
    table = solution(STANDARD)
    for name, seats in (("greed", 3), ("greed", 4), ("greed", 8), ("farkle", 4)):
        games = [losses(solution(load_rules(name)), CLASSIC, seats, seed) for seed in range(GAMES_FOR_ERRORS)]
        report(
            f"classic, {name} for {seats}: given away in a game, and at worst in a decision",
            f"{mean(map(sum, games)) / seats:.2%}, {max(map(max, games)):.1%}",
        )
    # The grades allow for these ratios.
    casual = {
        seats: mean(sum(losses(table, TEMPERS["casual"], seats, seed)) for seed in range(GAMES_FOR_ERRORS))
        / seats
        for seats in range(2, 9)
    }
    report(
        "casual's loss at tables of 2 to 8", " ".join(f"{lost / casual[2]:.2f}" for lost in casual.values())
    )


def hints():
    table = solution(STANDARD)
    for seats in (3, 8):
        times = []
        for state in play_out(STANDARD, [CLASSIC] * seats, dice_of(1)).states:
            if state.dice:
                table._outlook.cache_clear()
                times.append(1000 * seconds(lambda state=state: advise(lambda: table, state.position)))
        report(
            f"A hint for {seats} with nothing cached, median and 99%",
            f"{percentile(times, 0.5):.1f} ms, {percentile(times, 0.99):.1f} ms",
        )


def main():
    hints()
    errors()
    perfect_against_three_classics()
    for name, seats in (("greed", 4), ("greed", 8), ("farkle", 4)):
        calibration(name, seats)
