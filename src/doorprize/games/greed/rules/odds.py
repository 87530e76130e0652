"""The odds of a throw, counted from the scoring function, and the play that averages the most points in a turn.

Points are counted here in *steps* of 50, so that they can index lists.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from operator import itemgetter

from .position import Choice, Position
from .ruleset import BUSTS, FACES, STEP, Rules, preset_name
from .scoring import Dice, Hand, find_keeps

Option = tuple[int, int]  # A keep, as its points in steps and the number of the hand that it leaves.
Options = tuple[Option, ...]  # All the keeps that one throw allows. A bust has none.
LookUp = Callable[[list[float]], tuple[float, ...]]  # It picks the worths of some options out of a list.

FRESH = 0  # The number of the hand that has all the dice.
# In steps. Only rules under which fresh dice hardly bust, or must be thrown, come near it.
LONGEST_TURN = 600
MOST_RULES_REMEMBERED = 64

_PRECISION = 1e-7  # The long-run average is refined until it changes by fewer points than this.
_DAMPING = 0.7  # Each refinement goes only this share of the way, so that it does not overshoot.
_TINY_RISK = 1e-9  # It stands in for a risk of 0, which cannot be divided by.

_average_turns: dict[Rules, list[list[float]]] = {}


class Odds:
    """The odds of every hand. Hands are numbered by `index`, and those with the same odds share a number.

    For each number, `throws` has the chance of every set of options, and `busts` has the chance of a bust.
    """

    def __init__(self, rules: Rules) -> None:
        self.index = {Hand(rules.dice): FRESH}
        self.throws: list[dict[Options, float]] = [{}]
        # A throw leads to a smaller hand or to fresh dice, so going upwards finds each one already numbered.
        for dice in range(1, rules.dice):
            triple_was_possible = dice <= rules.dice - 3
            held_faces = (None, *FACES) if triple_was_possible else (None,)
            for held in held_faces:
                throws = self._count(rules, Hand(dice, held))
                if throws not in self.throws:
                    self.throws.append(throws)
                self.index[Hand(dice, held)] = self.throws.index(throws)
        self.throws[FRESH] = self._count(rules, Hand(rules.dice))
        self.busts = [throws.get((), 0.0) for throws in self.throws]

    def _count(self, rules: Rules, hand: Hand) -> dict[Options, float]:
        ways: Counter[Options] = Counter()
        option_of: dict[Dice, Option] = {}  # A keep comes up in many throws, and is the same option in each.
        for dice in combinations_with_replacement(FACES, hand.dice):
            legal = find_keeps(rules, dice, hand.held)  # Each throw is wanted once, so no cache would help.
            for keep in legal.keys() - option_of.keys():
                option_of[keep] = (legal[keep] // STEP, self.index[hand.after(rules, keep)])
            options = {option_of[keep] for keep in legal}
            ways[tuple(sorted(options))] += orders(dice)
        return {options: number / 6**hand.dice for options, number in ways.items()}

    def bust(self, hand: Hand) -> float:
        """Return the chance that a throw of this hand scores nothing."""
        return self.busts[self.index[hand]]


@lru_cache(maxsize=64)
def odds(rules: Rules) -> Odds:
    return Odds(rules)


def index_after(position: Position, choice: Choice) -> int:
    """Return the number of the hand that is left to throw after one of a position's choices."""
    return _index_after(position.rules, len(position.dice), position.held, choice.keep)


@lru_cache(maxsize=4096)
def _index_after(rules: Rules, dice: int, held: int | None, keep: Dice) -> int:
    return odds(rules).index[Hand(dice, held).after(rules, keep)]


@lru_cache(maxsize=1024)
def orders(dice: Dice) -> int:
    """Return the number of different orders in which these faces can fall."""
    return factorial(len(dice)) // prod(factorial(dice.count(face)) for face in set(dice))


def richest(options: Iterable[Option]) -> Options:
    """Of the options that leave the same hand, return only the one with the most points."""
    most_steps = {hand: steps for steps, hand in sorted(options)}  # A later, higher option replaces a lower.
    return tuple(sorted((steps, hand) for hand, steps in most_steps.items()))


def most_steps_in_a_throw(throws: Iterable[dict[Options, float]]) -> int:
    return max(steps for chances in throws for options in chances for steps, _ in options)


def chance_that_all_must_be_kept(fresh_throws: dict[Options, float]) -> float:
    """Return the chance that a throw of all the dice scores, and that the only legal keep is all of them."""
    return sum(
        chance
        for options, chance in fresh_throws.items()
        if options and all(hand == FRESH for _, hand in options)
    )


def average_turns(rules: Rules) -> list[list[float]]:
    """Return the average bank after throwing, as `[hand][steps so far]`, when playing for points with no minimum.

    It takes a tenth of a second or two the first time, after which `has_average_turns` is true.
    """
    turns = _average_turns.get(rules)
    if turns is None:
        turns = _play_for_points(rules, least_bank=0, bust_worth=0)
        for oldest in list(_average_turns)[:-MOST_RULES_REMEMBERED]:
            if not preset_name(oldest):
                _average_turns.pop(oldest, None)
        _average_turns[rules] = turns
    return turns


def has_average_turns(rules: Rules) -> bool:
    return rules in _average_turns


def long_run_turn(rules: Rules) -> float:
    """Return the most points that a turn can average, with the minimum for every bank and the penalty counted."""

    def turn_worth(bust_worth: float) -> float:
        return _play_for_points(rules, rules.minimum_bank, bust_worth)[FRESH][0]

    average = turn_worth(0) if rules.minimum_bank else average_turns(rules)[FRESH][0]
    if not rules.three_busts:
        return average
    # A third bust costs the penalty. An earlier one costs as much as the turn after it falls short of the
    # average. The average depends on those costs in turn, so the two are refined together.
    previous = 0.0
    while abs(average - previous) > _PRECISION:
        bust_worth = -float(rules.three_busts)
        for _ in range(BUSTS - 1):
            bust_worth = turn_worth(bust_worth) - average
        previous = average
        average += (turn_worth(bust_worth) - average) * _DAMPING
    return average


class Throws:
    """Works out what each hand is worth to throw, at one turn total after another, from the highest down.

    `worths` has a figure for each hand at each total done so far. The next total down is added at its end, so a
    keep always leads the same distance back from there. `reach` is the most steps that one throw can score.
    """

    def __init__(self, rules: Rules) -> None:
        throws = odds(rules).throws
        self.worths: list[float] = []
        self.reach = most_steps_in_a_throw(throws)
        self._look_ups = [_look_ups(chances, len(throws)) for chances in throws]

    def means(self) -> list[float]:
        """Return, for each hand, the average worth of its best keep, with a bust worth nothing."""
        worths = self.worths
        return [sum([chance * max(look_up(worths)) for look_up, chance in hand]) for hand in self._look_ups]


def _look_ups(chances: dict[Options, float], hands: int) -> list[tuple[LookUp, float]]:
    """Return, for each scoring throw of one hand, a way to find its options in `Throws.worths`, and its chance."""
    merged: dict[Options, float] = defaultdict(float)
    for options, chance in chances.items():
        if options:
            merged[richest(options)] += chance
    look_ups: list[tuple[LookUp, float]] = []
    for options, chance in merged.items():
        # They are negative, and count from the end.
        places = [hand - steps * hands for steps, hand in options]
        if len(places) == 1:
            places *= 2  # Given one place, `itemgetter` would return a figure and not a tuple.
        look_ups.append((itemgetter(*places), chance))
    return look_ups


def _play_for_points(rules: Rules, least_bank: int, bust_worth: float) -> list[list[float]]:
    """Work out a table like that of `average_turns`, with a least bank, and with a bust worth so many points."""
    table = odds(rules)
    throws = Throws(rules)
    must_throw_fresh = rules.hot_dice == "must"
    top = LONGEST_TURN if must_throw_fresh else _last_total_worth_throwing(table, least_bank)
    # Above the top, every hand is banked.
    for steps in range(top + throws.reach, top, -1):
        throws.worths += [float(steps * STEP)] * len(table.throws)

    averages = [[0.0] * (top + 1) for _ in table.throws]
    for steps in reversed(range(top + 1)):
        total = steps * STEP
        for hand, from_scoring_throws in enumerate(throws.means()):
            average = from_scoring_throws + bust_worth * table.busts[hand]
            averages[hand][steps] = average
            must_throw = total < least_bank or (must_throw_fresh and hand == FRESH)
            throws.worths.append(average if must_throw else max(average, total))
    return averages


def _last_total_worth_throwing(table: Odds, least_bank: int) -> int:
    """Return the total, in steps, above which no single throw pays for its risk. Then no run of throws does."""
    break_even = least_bank / STEP
    for chances, risk in zip(table.throws, table.busts, strict=True):
        # Options are sorted, so the last one has the most points.
        average_gain = sum(chance * options[-1][0] for options, chance in chances.items() if options)
        break_even = max(break_even, average_gain / max(risk, _TINY_RISK))
    return min(LONGEST_TURN, 1 + int(break_even))
