"""How often one fixed way of playing beats perfect play, exactly: every position is weighed.

A player is a function that rates each outcome of a keep: throwing a hand at a level, or banking there.
"""

from functools import cache

import numpy as np

from benchmarks.measure import report
from doorprize.config.rulebook import solution
from doorprize.games.greed.computer.opponents import TEMPERS
from doorprize.games.greed.rules.odds import average_turns, odds, richest
from doorprize.games.greed.rules.ruleset import PRESETS, STANDARD
from doorprize.games.greed.solver.sweep import sweeper
from tests.support.players import stakes

BEYOND = 260  # levels past the target; a turn that gets that far is taken to be banked


@cache
class Layers:
    """Each set of options, longest first, so that those with an nth option lead. Rows are in a level's hands."""

    def __init__(self, rules):
        throws, weights = odds(rules).throws, {}
        self.hands = len(throws)
        for hand, outcomes in enumerate(throws):
            for options, chance in outcomes.items():
                weights.setdefault(richest(options), [0.0] * self.hands)[hand] += chance
        sets = sorted(weights, key=lambda options: (-len(options), options))[:-1]
        layers = [[each[n] for each in sets if len(each) > n] for n in range(len(sets[0]))]
        self.weights, self.layers = (
            np.array([weights[each] for each in [(), *sets]]).T,
            list(map(len, layers)),
        )
        self.rows = np.array([steps * self.hands + hand for layer in layers for steps, hand in layer])


def perfect(rules, seat, you, them, depth):
    """Ratings `[level, hand, lane]` for throwing and `[level, lane]` for banking."""
    table, levels = solution(rules), np.arange(depth)
    if them[0] >= table.size:
        banks, bust = (np.sign(levels - (them - you)[:, None]) + 1) / 2, np.zeros(len(you))
    else:
        banks, bust = stakes(table, seat, you, them)
        banks = banks[:, :depth]
    return table.sweeper.sweep(banks, bust, depth), banks.T


def by_thumb(temper):
    def rate(rules, seat, you, them, depth):
        plans = [temper.plan(rules, seat, 50 * int(a), 50 * int(b)) for a, b in zip(you, them, strict=True)]
        early, late, begins, least, winning = (np.array(part) for part in zip(*plans, strict=True))
        total = 50 * np.arange(depth)[:, None]
        bonus, limit = np.where((total >= begins)[:, None], late.T[:, None], early.T[:, None])
        throws = total[:, None] + bonus * (1 - total[:, None] / limit)
        banks = np.where(total < least, -np.inf, total + 1e6 * (total >= winning))
        # These arrays restate `TurnTactics.worth`, so hold them to it.
        for level in range(1, depth, 37):
            assert np.isclose(
                throws[level, level % len(early[0]), 0], plans[0].worth(50 * level, level % len(early[0]))
            )
            assert banks[level, 0] == plans[0].worth(50 * level, None)
        return throws, banks

    return rate


def for_points(rules, seat, you, them, depth):
    """The most points in each turn, but it takes a win when a keep reaches the target."""
    total, means = 50 * np.arange(depth), np.array(average_turns(rules)).T
    throws = np.zeros((depth, means.shape[1], len(you)))
    throws[: len(means)] = means[:depth, :, None]
    return throws, total[:, None] + 1e6 * (total[:, None] + 50 * you >= rules.target)


def turn(rules, player, seat, you, them, banked):
    """What the turn's banks are worth, and its chance of a bust. `banked` is `[level, lane]`."""
    shape, depth = Layers(rules), len(banked) - sweeper(rules).reach
    throws, banks = player(rules, seat, you, them, len(banked))
    banking = banks[:, None] >= throws
    banking[depth:] = True
    ratings = np.where(banking, banks[:, None], throws).reshape(-1, len(you))
    # Worth is the real part and the chance of a bust the imaginary, so that one pass carries both.
    values = np.repeat(banked[:, None], shape.hands, 1).astype(complex)
    starts, lanes = np.cumsum([0, *shape.layers]), np.arange(len(you))
    for level in reversed(range(depth)):
        rated = ratings[level * shape.hands + shape.rows]
        best, rows = rated[: starts[1]], np.repeat(shape.rows[: starts[1], None], len(you), 1)
        for at, n in zip(starts[1:], shape.layers[1:], strict=False):
            np.copyto(rows[:n], shape.rows[at : at + n, None], where=rated[at : at + n] > best[:n])
            np.maximum(best[:n], rated[at : at + n], out=best[:n])
        chosen = values[level:].reshape(-1).take(rows * len(you) + lanes)
        thrown = (shape.weights[:, 1:] @ chosen.view(float)).view(complex) + 1j * shape.weights[:, :1]
        values[level] = np.where(banking[level], values[level], thrown)
    return thrown[0].real, thrown[0].imag


def starter_wins(rules, players):
    size, reach = rules.target // 50, sweeper(rules).reach
    beyond = BEYOND if rules.gives_last_chance(0) else 0
    after = np.ones((2, size, 2 * size + beyond + reach + 1))  # [seat, them, you], as in the solver's table
    if beyond:
        # A last chance depends only on what is needed: a mark is never below the opening.
        needs = np.arange(1, after.shape[2] + 1)
        banked = (np.sign(np.arange(len(needs) + reach + 1)[:, None] - needs) + 1) / 2
        caught = turn(rules, players[1], 1, np.full_like(needs, size - 1), size - 1 + needs, banked)[0]
        after[0, :, size:] = 1 - caught[np.arange(size, after.shape[2]) - np.arange(size)[:, None] - 1]
    scores = np.array([0, *range(rules.least_bank(0) // 50, size)])
    for total in reversed(range(2 * size - 1)):
        if len(first := scores[np.isin(total - scores, scores)]):
            turns = []
            for seat, you in enumerate((first, total - first)):
                levels = np.arange(size - you.min() + reach + (0 if seat else beyond))[:, None]
                turns.append(
                    turn(rules, players[seat], seat, you, total - you, after[seat, total - you, you + levels])
                )
            (gain, bust), (their_gain, their_bust) = turns
            wins = (gain + bust * (1 - their_gain - their_bust)) / (1 - bust * their_bust)
            after[1, first, total - first] = 1 - wins
            after[0, total - first, first] = 1 - (their_gain + their_bust * (1 - wins))
    return 1 - after[1, 0, 0]


def against_perfect(rules, player):
    return (starter_wins(rules, (player, perfect)) + 1 - starter_wins(rules, (perfect, player))) / 2


def main():
    report("As a check: perfect starts against perfect", f"{starter_wins(STANDARD, (perfect, perfect)):.7f}")
    for name, temper in ((name, each) for name, each in TEMPERS.items() if each.tilt == 1):  # with no memory
        report(f"{name} against perfect, both seats", f"{against_perfect(STANDARD, by_thumb(temper)):.3%}")
    lead = 1 - 2 * against_perfect(PRESETS["farkle-minimal"], for_points)
    report("farkle-minimal: perfect's lead over playing for points", f"{lead:.4%}")
