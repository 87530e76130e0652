"""The chance of gathering so many more points in one turn, for a player who cares about nothing else."""

from functools import lru_cache

from .odds import FRESH, MOST_RULES_REMEMBERED, Throws, odds
from .ruleset import Rules

COUNTED = 70  # Steps. Past these, each further step is taken to be as much harder as the last few were.
FURTHEST = 400
_STEPS_AVERAGED = 30


@lru_cache(maxsize=MOST_RULES_REMEMBERED)
def chances_to_gather(rules: Rules) -> list[list[float]]:
    """Return the chance as `[hand][steps]`, for a player who throws that hand now. It goes up to `FURTHEST` steps."""
    table = odds(rules)
    throws = Throws(rules)
    # Once there are enough points, a player banks, unless the rules make them throw all the dice again first.
    enough = [1.0] * len(table.throws)
    if rules.hot_dice == "must":
        enough[FRESH] = 1 - table.busts[FRESH]
    throws.worths += enough * throws.reach

    chances = [[1 - bust] for bust in table.busts]
    for _ in range(COUNTED):
        means = throws.means()
        throws.worths += means
        for by_steps, chance in zip(chances, means, strict=True):
            by_steps.append(chance)

    fresh = chances[FRESH]
    decay = (fresh[-1] / fresh[-1 - _STEPS_AVERAGED]) ** (1 / _STEPS_AVERAGED) if fresh[-1] else 0
    for by_steps in chances:
        last = by_steps[-1]
        by_steps += [last * decay**further for further in range(1, FURTHEST - COUNTED + 1)]
    return chances
