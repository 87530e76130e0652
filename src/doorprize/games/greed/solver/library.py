"""Stores and loads solutions. Those of the smaller presets are shipped, and others are cached once they are solved.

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
from .scope import modelled, why_no_odds

if TYPE_CHECKING:
    from .solution import Solution

METHOD = 1  # Raise this when the solver's answers change, so that old files are rebuilt.
MOST_LOADED = 12
HEADER_BYTES = 64  # The fingerprint and the checksum are each a SHA-256.
CHANCE_TYPE = "<f8"
CHANCE_BYTES = 8

_loaded: dict[Rules, "Solution"] = {}


def solving(rules: Rules, solution_cache: SolutionCache, *, compiled: bool | None = None) -> Iterator[float]:
    """Solve the game and cache its solution. Yield the share that is done. The caller may stop at any point."""
    if not modelled(rules):
        raise Refusal(f"The odds cannot be worked out: exact chances are {why_no_odds(rules)}.")
    from . import penalty, solve
    from .solution import Solution
    from .turns import Turns

    solution = Solution(rules)
    if rules.three_busts:
        yield from penalty.fill(solution, compiled=compiled)
    else:
        yield from solve.fill(Turns(solution, compiled=compiled))
    _keep_loaded(solution)
    solution_cache.write(file_name(rules), as_bytes(solution))


def cached(rules: Rules, solution_cache: SolutionCache) -> "Solution | None":
    """Return the solution for these rules, or None if its file is missing, damaged, or for other rules."""
    if solution := _loaded.get(rules):
        return solution
    if not modelled(rules):
        return None
    shipped_name = f"{preset_name(rules)}.table"
    for name in (shipped_name, file_name(rules)):
        # One byte more than can be right is asked for, so that a file that is too long fails its checksum.
        data = memoryview(solution_cache.read(name, _largest_file(rules) + 1))
        chances = data[HEADER_BYTES:]
        if data[:HEADER_BYTES] == _header(rules, chances):
            import numpy as np

            from .solution import Solution

            solution = Solution(rules, np.frombuffer(chances, CHANCE_TYPE))
            _keep_loaded(solution)
            return solution
    return None


def as_bytes(solution: "Solution") -> bytes:
    """Return the contents of this solution's file."""
    chances = solution.starts.astype(CHANCE_TYPE).tobytes()
    return _header(solution.rules, chances) + chances


def file_name(rules: Rules) -> str:
    return f"{_fingerprint(rules).hex()[:16]}.table"


def _header(rules: Rules, chances: bytes | memoryview) -> bytes:
    return _fingerprint(rules) + hashlib.sha256(chances).digest()


def _largest_file(rules: Rules) -> int:
    """Return the size in bytes of a file for these rules, if the two seats are told apart."""
    scores = (rules.target - rules.lowest) // STEP
    bust_counts = BUSTS if rules.three_busts else 1
    return HEADER_BYTES + 2 * bust_counts**2 * scores**2 * CHANCE_BYTES


def _keep_loaded(solution: "Solution") -> None:
    """Keep the solution in memory, and drop the oldest ones to make room."""
    others_kept = MOST_LOADED - 1
    for oldest in list(_loaded)[:-others_kept]:
        _loaded.pop(oldest, None)
    _loaded[solution.rules] = solution


@lru_cache(maxsize=64)
def _fingerprint(rules: Rules) -> bytes:
    """Hash all that a solution depends on. That includes the odds, so a change in scoring makes a file stale too."""
    throws = []
    for chances in odds(rules).throws:
        # Whole numbers of ways are the same on every machine, as floats might not be.
        throws.append(sorted((options, round(chance * 6**6)) for options, chance in chances.items()))
    facts = (METHOD, rules.target, rules.least_bank(0), rules.least_bank(STEP), rules.ending, throws)
    more_facts: tuple[str | int, ...] = ()
    if rules.hot_dice == "must" or rules.three_busts:  # The shipped tables' fingerprints leave these two out.
        more_facts = (rules.hot_dice, rules.three_busts)
    return hashlib.sha256(repr(facts + more_facts).encode()).digest()
