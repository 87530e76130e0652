"""Judging from the odds whether a turn and a game can end under some house rules."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil, inf

from doorprize.games.errors import Refusal

from .odds import Throws, odds
from .ruleset import BUSTS, STEP, Rules, preset_name

MOST_FORCED_THROWS = 20  # that a turn may average before a player has any way to end it
MOST_TURNS = 2000  # that a player may need, on average, to reach the target


def check_it_can_end(rules: Rules) -> None:
    if reason := why_endless(rules):
        raise Refusal(reason)


@lru_cache(maxsize=256)
def why_endless(rules: Rules) -> str:
    """Why play could not end, and how to mend that. It is empty if it can."""
    if preset_name(rules):
        return ""
    if rules.hot_dice == "must" and _chance_of_hot_dice_only(rules) > 1 - 1 / MOST_FORCED_THROWS:
        return (
            f"Under these rules a turn might never end: all {rules.all_dice} dice nearly always score, and must "
            "then be thrown again. Let players bank when all have scored, or give points to a single die."
        )
    if not any(turns <= MOST_TURNS for turns in _turns_to_win(rules)):
        return (
            f"Under these rules a game might never end: reaching {rules.target:,} would take thousands of turns. "
            "Make more dice score, or lower the target, the least bank or the cost of a third bust."
        )
    return ""


def _chance_of_hot_dice_only(rules: Rules) -> float:
    """The chance that a throw of all the dice scores, and only by keeping them all."""
    fresh = odds(rules).throws[0]
    return sum(
        chance for options, chance in fresh.items() if options and not any(hand for _, hand in options)
    )


def _chances_of_banking(rules: Rules) -> Iterator[tuple[int, float]]:
    """For 50 points, 100 and so on up: the chance of banking so many in a turn, when playing for nothing else."""
    table, throws = odds(rules), Throws(rules)
    with_enough = [1.0] * len(table.throws)
    if rules.hot_dice == "must":
        not_hot = 1 - _chance_of_hot_dice_only(rules)
        with_enough[0] = max(not_hot - table.busts[0], 0) / not_hot
    throws.worths += with_enough * throws.reach
    for points in range(STEP, max(rules.target - rules.lowest, rules.least_bank(0)) + STEP, STEP):
        chances = throws.means()
        throws.worths += chances
        yield points, chances[0]


def _turns_to_win(rules: Rules) -> Iterator[float]:
    """Roughly how many turns it takes to reach the target, for each total at which a player might always bank."""
    turns_to_open, quickest_after_that = inf, inf
    for points, chance in _chances_of_banking(rules):
        if chance < 1 / MOST_TURNS:  # Any higher total is rarer still.
            return
        if points == rules.least_bank(0):
            turns_to_open = 1 / chance
        if points >= rules.least_bank(STEP):
            quickest_after_that = min(quickest_after_that, _turns_banking(rules, points, chance))
        yield turns_to_open + quickest_after_that


def _turns_banking(rules: Rules, points: int, chance: float) -> float:
    """The turns needed by a player who banks these points with this chance in each turn."""
    if not rules.three_busts:
        return ceil(rules.target / points) / chance
    # A spell of turns ends in a bank, or in the penalty for a third bust.
    ends_well = 1 - (1 - min(chance, 1)) ** BUSTS
    turns_in_a_spell = ends_well / chance
    gain = ends_well * points - (1 - ends_well) * rules.three_busts
    by_steady_gains = rules.target / gain if gain > 0 else inf
    banks_needed = ceil((rules.target - rules.lowest) / points)
    by_a_lucky_run = banks_needed / max(ends_well**banks_needed, 1e-12)
    return turns_in_a_spell * min(by_steady_gains, by_a_lucky_run)
