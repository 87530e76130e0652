"""Solutions on the cache: shipped for the smaller presets, and kept once solved for other rules.

A file is a fingerprint of what was solved, a checksum, and then the chances as little-endian doubles.
"""

import hashlib
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from doorprize.games.errors import Refusal
from doorprize.games.game import SolutionCache

from ..rules.odds import odds
from ..rules.ruleset import BUSTS, STEP, Rules, preset_name
from .scope import inexact, modelled

if TYPE_CHECKING:
    from .solution import Solution

METHOD = 1  # raise it when the solver's answers change, so that old files are rebuilt
MOST_LOADED = 12
_loaded: dict[Rules, "Solution"] = {}


def solving(rules: Rules, solution_cache: SolutionCache, *, compiled: bool | None = None) -> Iterator[float]:
    """Solve and shelve. It yields the share that is done, and may be dropped at any point."""
    if not modelled(rules):
        raise Refusal(f"The solver cannot help: exact chances are {inexact(rules, 2)}.")
    from . import penalty, solve
    from .solution import Solution
    from .turns import Turns

    solution = Solution(rules)
    if rules.three_busts:
        yield from penalty.fill(solution, compiled=compiled)
    else:
        yield from solve.fill(Turns(solution, compiled=compiled))
    solution_cache.write(file_name(rules), as_bytes(_load(solution)))


def cached(rules: Rules, solution_cache: SolutionCache) -> "Solution | None":
    """None if its file is missing, damaged, or for other rules."""
    if (solution := _loaded.get(rules)) or not modelled(rules):
        return solution
    size = (rules.target - rules.lowest) // STEP
    for name in (f"{preset_name(rules)}.table", file_name(rules)):
        data = memoryview(
            solution_cache.read(name, 64 + 2 * (BUSTS if rules.three_busts else 1) ** 2 * size**2 * 8 + 1)
        )
        if data[:64] == _fingerprint(rules) + hashlib.sha256(data[64:]).digest():
            import numpy as np

            from .solution import Solution

            return _load(Solution(rules, np.frombuffer(data[64:], "<f8")))
    return None


def as_bytes(solution: "Solution") -> bytes:
    chances = solution.starts.astype("<f8").tobytes()
    return _fingerprint(solution.rules) + hashlib.sha256(chances).digest() + chances


def file_name(rules: Rules) -> str:
    return f"{_fingerprint(rules).hex()[:16]}.table"


def _load(solution: "Solution") -> "Solution":
    for oldest in list(_loaded)[: -MOST_LOADED + 1]:
        _loaded.pop(oldest, None)
    _loaded[solution.rules] = solution
    return solution


@lru_cache(maxsize=64)
def _fingerprint(rules: Rules) -> bytes:
    """Of the odds themselves, so that a change in how dice are scored makes a file stale too."""
    throws = [
        sorted((options, round(p * 6**6)) for options, p in hand.items()) for hand in odds(rules).throws
    ]
    solved_for = METHOD, rules.target, rules.least_bank(0), rules.least_bank(STEP), rules.ending, throws
    more = (rules.hot_dice, rules.three_busts) if rules.hot_dice == "must" or rules.three_busts else ()
    return hashlib.sha256(repr((*solved_for, *more)).encode()).digest()
