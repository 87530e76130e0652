"""Solutions on a shelf: shipped for the presets, and kept once solved for house rules.

A file is a fingerprint of what was solved, a checksum, and then the chances as little-endian doubles.
"""

import hashlib
from functools import lru_cache
from typing import TYPE_CHECKING

from doorprize.games.game import Progress, Shelf

from ..rules.odds import odds
from ..rules.ruleset import STEP, Rules, preset_name

if TYPE_CHECKING:
    from .solution import Solution

METHOD = 1  # raise it when the solver's answers change, so that old files are rebuilt

_loaded: dict[Rules, "Solution"] = {}


def solved(
    rules: Rules, shelf: Shelf, progress: Progress = lambda done: None, *, fresh: bool = False
) -> "Solution":
    """Solved now, if the shelf has no sound file."""
    if not fresh and (solution := shelved(rules, shelf)):
        return solution
    from .solve import solve

    solution = _loaded[rules] = solve(rules, progress)
    shelf.write(file_name(rules), as_bytes(solution))
    return solution


def shelved(rules: Rules, shelf: Shelf) -> "Solution | None":
    """None if its file is missing, damaged, or for other rules."""
    if rules in _loaded:
        return _loaded[rules]
    size = rules.target // STEP
    for name in (f"{preset_name(rules)}.table", file_name(rules)):
        data = memoryview(shelf.read(name, 64 + 2 * size * size * 8 + 1))
        if data[:64] == _fingerprint(rules) + hashlib.sha256(data[64:]).digest():
            import numpy as np

            from .solution import Solution

            return _loaded.setdefault(
                rules, Solution(rules, np.frombuffer(data[64:], "<f8").reshape(-1, size, size))
            )
    return None


def as_bytes(solution: "Solution") -> bytes:
    chances = solution.starts.astype("<f8").tobytes()
    return _fingerprint(solution.rules) + hashlib.sha256(chances).digest() + chances


def file_name(rules: Rules) -> str:
    return f"{_fingerprint(rules).hex()[:16]}.table"


@lru_cache(maxsize=16)
def _fingerprint(rules: Rules) -> bytes:
    """Of the odds themselves, so that a change in how dice are scored makes a file stale too."""
    throws = [
        sorted((options, round(p * 6**6)) for options, p in hand.items()) for hand in odds(rules).throws
    ]
    solved_for = METHOD, rules.target, rules.least_bank(0), rules.least_bank(STEP), rules.ending, throws
    return hashlib.sha256(repr(solved_for).encode()).digest()
