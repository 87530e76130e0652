"""The odds of a turn, counted from the scoring function, and play for the most points."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from .ruleset import BUSTS, FACES, STEP, Rules
from .scoring import Dice, Hand, keeps, score

Option = tuple[int, int]  # a keep: its points in steps, and the index of the hand that it leaves
Options = tuple[Option, ...]  # all that one throw allows; empty for a bust

LONGEST_TURN = 600  # steps; only rules under which fresh dice hardly bust, or must be thrown, come near it


class Odds:
    """Every distinct hand, with the chance of each set of options. Hand 0 is all the dice, fresh."""

    def __init__(self, rules: Rules) -> None:
        self.index = {Hand(rules.dice): 0}
        self.throws: list[dict[Options, float]] = [{}]
        for dice in range(1, rules.dice):
            for held in (None, *FACES) if dice <= rules.dice - 3 else (None,):
                throws = self._count(rules, Hand(dice, held))
                if throws not in self.throws:
                    self.throws.append(throws)
                self.index[Hand(dice, held)] = self.throws.index(throws)
        self.throws[0] = self._count(rules, Hand(rules.dice))
        score.cache_clear()  # of thousands of keeps, a game will want few again
        self.busts = [throws.get((), 0.0) for throws in self.throws]

    def _count(self, rules: Rules, hand: Hand) -> dict[Options, float]:
        ways: Counter[Options] = Counter()
        for dice in combinations_with_replacement(FACES, hand.dice):
            legal = keeps.__wrapped__(rules, dice, hand.held).items()  # each is wanted once: do not cache
            options = {(points // STEP, self.index[hand.after(rules, keep)]) for keep, points in legal}
            ways[tuple(sorted(options))] += orders(dice)
        return {options: number / 6**hand.dice for options, number in ways.items()}

    def bust(self, hand: Hand) -> float:
        return self.busts[self.index[hand]]


@lru_cache(maxsize=64)
def odds(rules: Rules) -> Odds:
    return Odds(rules)


def orders(dice: Dice) -> int:
    return factorial(len(dice)) // prod(factorial(dice.count(face)) for face in set(dice))


def richest(options: Iterable[Option]) -> Options:
    """Of the keeps that leave the same hand, only the one with the most points."""
    return tuple(sorted((steps, hand) for hand, steps in {h: s for s, h in sorted(options)}.items()))


@lru_cache(maxsize=64)
def average_turns(rules: Rules) -> list[list[float]]:
    """`[hand][steps gathered]`: the average bank after throwing, playing for points with no minimum."""
    return _for_points(rules, 0, 0)


def long_run_turn(rules: Rules) -> float:
    """The most points that a turn can average, with the minimum for every bank and the penalty counted."""

    def first_throw(bust: float) -> float:
        return _for_points(rules, rules.minimum_bank, bust)[0][0]

    gain, before = first_throw(0) if rules.minimum_bank else average_turns(rules)[0][0], 0.0
    while rules.three_busts and abs(gain - before) > 1e-7:
        worth = -float(rules.three_busts)  # of a bust, against that of having none behind one
        for _ in range(BUSTS - 1):
            worth = first_throw(worth) - gain
        gain, before = gain + (first_throw(worth) - gain) * 0.7, gain
    return gain


def _for_points(rules: Rules, least: int, bust: float) -> list[list[float]]:
    table, forced = odds(rules), rules.hot_dice == "must"
    throws = [[(richest(options), p) for options, p in hand.items() if options] for hand in table.throws]
    # Once no single throw pays for its risk, no run of throws does.
    gains = [sum(chance * options[-1][0] for options, chance in hand) for hand in throws]
    paying = max(g / (p or 1e-9) for g, p in zip(gains, table.busts, strict=True))
    top = LONGEST_TURN if forced else min(LONGEST_TURN, 1 + int(max(paying, least / STEP)))
    reach = max(options[-1][0] for hand in throws for options, _ in hand)
    best = [[float(level * STEP) for level in range(top + reach + 1)] for _ in throws]
    thrown = [[0.0] * (top + 1) for _ in throws]
    for level in reversed(range(top + 1)):
        for index, hand in enumerate(throws):
            mean = sum([p * max([best[h][level + s] for s, h in options]) for options, p in hand])
            thrown[index][level] = mean = mean + bust * table.busts[index]
            barred = level * STEP < least or (forced and not index)
            best[index][level] = mean if barred else max(mean, level * STEP)
    return thrown
