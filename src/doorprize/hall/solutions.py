"""Solved tables on disk: shipped for the presets, cached for house rules.

A file is a fingerprint of what was solved, a checksum, and then the chances as little-endian doubles.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from doorprize.config import folders
from doorprize.config.files import write_atomically
from doorprize.games.errors import Refusal
from doorprize.games.greed.rules.odds import odds
from doorprize.games.greed.rules.ruleset import STEP, Rules, preset_name

if TYPE_CHECKING:
    from doorprize.games.greed.solver.solution import Solution

SHIPPED = Path(__file__).parents[1] / "config" / "solved"
METHOD = 1  # raise it when the solver's answers change, so that old tables are rebuilt

Progress = Callable[[float], None]
_loaded: dict[Rules, "Solution"] = {}


def is_ready(rules: Rules) -> bool:
    return rules in _loaded or _load(rules) is not None


def solved(rules: Rules, progress: Progress = lambda done: None, *, fresh: bool = False) -> "Solution":
    """The table for these rules, solved now if there is no sound one on disk."""
    if not fresh and (table := _loaded.get(rules) or _load(rules)):
        return table
    from doorprize.games.greed.solver.solve import solve

    table = _loaded[rules] = solve(rules, progress)
    with suppress(Refusal):  # with nowhere to cache it, the answer is still good
        save(table)
    return table


def save(table: "Solution", path: Path | None = None) -> Path:
    chances = table.starts.astype("<f8").tobytes()
    path = path or cache_path(table.rules)
    write_atomically(path, _fingerprint(table.rules) + hashlib.sha256(chances).digest() + chances)
    return path


def cache_path(rules: Rules) -> Path:
    return folders.folder("cache") / "solved" / f"{_fingerprint(rules).hex()[:16]}.table"


def read(rules: Rules, path: Path) -> "Solution | None":
    """None if the file is missing, damaged, or for other rules."""
    size = rules.target // STEP
    try:
        with path.open("rb") as file:
            head, chances = file.read(64), file.read(2 * size * size * 8 + 1)
    except OSError:
        return None
    if head != _fingerprint(rules) + hashlib.sha256(chances).digest():
        return None
    import numpy as np

    from doorprize.games.greed.solver.solution import Solution

    return Solution(rules, np.frombuffer(chances, "<f8").reshape(-1, size, size))


def _load(rules: Rules) -> "Solution | None":
    name = preset_name(rules)
    table = (read(rules, SHIPPED / f"{name}.table") if name else None) or read(rules, cache_path(rules))
    if table:
        _loaded[rules] = table
    return table


def _fingerprint(rules: Rules) -> bytes:
    """Of the odds themselves, so that a change in how dice are scored makes a table stale too."""
    throws = [
        sorted((options, round(p * 6**6)) for options, p in hand.items()) for hand in odds(rules).throws
    ]
    solved_for = METHOD, rules.target, rules.least_bank(0), rules.least_bank(STEP), rules.ending, throws
    return hashlib.sha256(repr(solved_for).encode()).digest()
