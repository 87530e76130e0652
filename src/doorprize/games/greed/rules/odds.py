"""The odds of a turn, counted from the scoring function, and play for the most points."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from operator import itemgetter

from .ruleset import BUSTS, FACES, STEP, Rules, preset_name
from .scoring import Dice, Hand, keeps

Option = tuple[int, int]  # a keep: its points in steps, and the index of the hand that it leaves
Options = tuple[Option, ...]  # all that one throw allows; empty for a bust

LONGEST_TURN = 600  # steps; only rules under which fresh dice hardly bust, or must be thrown, come near it
MOST_REMEMBERED = 64  # sets of rules

_average_turns: dict[Rules, list[list[float]]] = {}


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
        self.busts = [throws.get((), 0.0) for throws in self.throws]

    def _count(self, rules: Rules, hand: Hand) -> dict[Options, float]:
        ways: Counter[Options] = Counter()
        option_of: dict[Dice, Option] = {}  # A keep comes up in many throws, and is the same option in each.
        for dice in combinations_with_replacement(FACES, hand.dice):
            legal = keeps.__wrapped__(
                rules, dice, hand.held
            )  # Each is wanted once, so the cache is passed by.
            for keep in legal.keys() - option_of.keys():
                option_of[keep] = legal[keep] // STEP, self.index[hand.after(rules, keep)]
            options = {option_of[keep] for keep in legal}
            ways[tuple(sorted(options))] += orders(dice)
        return {options: number / 6**hand.dice for options, number in ways.items()}

    def bust(self, hand: Hand) -> float:
        return self.busts[self.index[hand]]


@lru_cache(maxsize=64)
def odds(rules: Rules) -> Odds:
    return Odds(rules)


@lru_cache(maxsize=1024)
def orders(dice: Dice) -> int:
    return factorial(len(dice)) // prod(factorial(dice.count(face)) for face in set(dice))


def richest(options: Iterable[Option]) -> Options:
    """Of the keeps that leave the same hand, only the one with the most points."""
    return tuple(sorted((steps, hand) for hand, steps in {h: s for s, h in sorted(options)}.items()))


def average_turns(rules: Rules) -> list[list[float]]:
    """`[hand][steps gathered]`: the average bank after throwing, playing for points with no minimum.

    It takes a tenth of a second or two the first time, after which `has_average_turns` is true.
    """
    turns = _average_turns.get(rules)
    if turns is None:
        turns = _for_points(rules, 0, 0)
        for oldest in list(_average_turns)[:-MOST_REMEMBERED]:
            if not preset_name(oldest):
                _average_turns.pop(oldest, None)
        _average_turns[rules] = turns
    return turns


def has_average_turns(rules: Rules) -> bool:
    return rules in _average_turns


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


class Throws:
    """Works out what each hand is worth to throw, at one turn total after another, from the highest down.

    `worths` has a figure for each hand at each total done so far. The next total down is added at its end, so a
    keep always leads the same distance back from there.
    """

    def __init__(self, rules: Rules) -> None:
        table = odds(rules)
        hands = len(table.throws)
        self.worths: list[float] = []
        self.reach = max(steps for hand in table.throws for options in hand for steps, _ in options)
        self._throws: list[list[tuple[Callable[[list[float]], tuple[float, ...]], float]]] = []
        for hand in table.throws:
            chances: dict[Options, float] = defaultdict(float)
            for options, chance in hand.items():
                if options:
                    chances[richest(options)] += chance
            self._throws.append(
                [(_looking_up(options, hands), chance) for options, chance in chances.items()]
            )

    def means(self) -> list[float]:
        """For each hand, the average worth of its best keep, with a bust worth nothing."""
        worths = self.worths
        return [sum([chance * max(look_up(worths)) for look_up, chance in hand]) for hand in self._throws]


def _looking_up(options: Options, hands: int) -> Callable[[list[float]], tuple[float, ...]]:
    places = [hand - steps * hands for steps, hand in options]
    # Given one place, `itemgetter` would return a figure and not a tuple.
    return itemgetter(*places) if len(places) > 1 else itemgetter(places[0], places[0])


def _for_points(rules: Rules, least: int, bust: float) -> list[list[float]]:
    """As `average_turns`, with a least bank, and with a bust worth so many points."""
    table, throws = odds(rules), Throws(rules)
    forced = rules.hot_dice == "must"
    top = LONGEST_TURN if forced else _last_total_worth_throwing(table, least)
    for level in range(top + throws.reach, top, -1):
        throws.worths += [float(level * STEP)] * len(table.throws)

    thrown = [[0.0] * (top + 1) for _ in table.throws]
    for level in reversed(range(top + 1)):
        for hand, scoring in enumerate(throws.means()):
            mean = scoring + bust * table.busts[hand]
            thrown[hand][level] = mean
            must_throw = level * STEP < least or (forced and hand == 0)
            throws.worths.append(mean if must_throw else max(mean, level * STEP))
    return thrown


def _last_total_worth_throwing(table: Odds, least: int) -> int:
    """In steps. Once no single throw pays for its risk, no run of throws does."""
    paying = least / STEP
    for hand, bust in zip(table.throws, table.busts, strict=True):
        gain = sum(chance * options[-1][0] for options, chance in hand.items() if options)
        paying = max(paying, gain / (bust or 1e-9))
    return min(LONGEST_TURN, 1 + int(paying))
