"""Judging from the odds whether a turn and a game can end under some house rules."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, inf

from doorprize.games.errors import Refusal

from .odds import FRESH, Throws, chance_that_all_must_be_kept, odds
from .ruleset import BUSTS, STEP, Rules, preset_name

MOST_FORCED_THROWS = 20  # A turn may average so many throws before the player has any way to end it.
MOST_TURNS = 2000  # A player may need so many turns, on average, to reach the target.
_TINY_CHANCE = 1e-12  # It stands in for a chance of 0, which cannot be divided by.


def check_it_can_end(rules: Rules) -> None:
    if reason := why_endless(rules):
        raise Refusal(reason)


@lru_cache(maxsize=256)
def why_endless(rules: Rules) -> str:
    """Say why play might never end, and how to mend that. Return "" if it can end."""
    if preset_name(rules):
        return ""
    if rules.hot_dice == "must" and _chance_of_forced_throw(rules) > 1 - 1 / MOST_FORCED_THROWS:
        return (
            f"Under these rules a turn might never end: all {rules.all_dice} dice nearly always score, and must "
            "then be thrown again. Let players bank when all have scored, or give points to a single die."
        )
    if not any(turns <= MOST_TURNS for turns in _turns_to_win(rules)):
        return (
            f"Under these rules a game might never end: reaching {rules.target:,} would take thousands of turns. "
            "Make more dice score, or lower the target, the minimum bank or the cost of a third bust."
        )
    return ""


def _chance_of_forced_throw(rules: Rules) -> float:
    """Return the chance that a throw of all the dice leaves no choice but to keep them all and throw again."""
    return chance_that_all_must_be_kept(odds(rules).throws[FRESH])


def _chances_of_banking(rules: Rules) -> Iterator[tuple[int, float]]:
    """Yield 50 points, 100 and so on, each with the chance of banking so many when playing for nothing else."""
    table = odds(rules)
    throws = Throws(rules)
    # Once a turn has enough points they are safe, unless fresh dice must be thrown first.
    with_enough = [1.0] * len(table.throws)
    if rules.hot_dice == "must":
        not_forced = 1 - _chance_of_forced_throw(rules)
        with_enough[FRESH] = max(not_forced - table.busts[FRESH], 0) / not_forced
    throws.worths += with_enough * throws.reach
    most_needed = max(rules.target - rules.lowest, rules.least_bank(0))
    for points in range(STEP, most_needed + STEP, STEP):
        chances = throws.means()
        throws.worths += chances
        yield points, chances[FRESH]


def _turns_to_win(rules: Rules) -> Iterator[float]:
    """Yield roughly how many turns it takes to reach the target, for each total at which a player might bank."""
    turns_to_open = inf
    quickest_after_that = inf
    for points, chance in _chances_of_banking(rules):
        if chance < 1 / MOST_TURNS:  # Any higher total is rarer still.
            return
        if points == rules.least_bank(0):
            turns_to_open = 1 / chance
        if points >= rules.least_bank(STEP):
            quickest_after_that = min(quickest_after_that, _turns_banking(rules, points, chance))
        yield turns_to_open + quickest_after_that


def _turns_banking(rules: Rules, points: int, chance: float) -> float:
    """Return the turns needed by a player who banks these points with this chance in each turn."""
    if not rules.three_busts:
        return ceil(rules.target / points) / chance
    # A spell of turns ends in a bank, or in the penalty for a third bust.
    ends_well = 1 - (1 - min(chance, 1)) ** BUSTS
    turns_in_a_spell = ends_well / chance
    gain = ends_well * points - (1 - ends_well) * rules.three_busts
    by_steady_gains = rules.target / gain if gain > 0 else inf
    banks_needed = ceil((rules.target - rules.lowest) / points)
    by_a_lucky_run = banks_needed / max(ends_well**banks_needed, _TINY_CHANCE)
    return turns_in_a_spell * min(by_steady_gains, by_a_lucky_run)
