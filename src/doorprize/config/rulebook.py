"""Loads the rules of Greed that someone at this machine has asked for, and works out their odds."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from doorprize.games.errors import Refusal
from doorprize.games.game import Progress
from doorprize.games.greed.rules.endless import check_it_can_end
from doorprize.games.greed.rules.house import preset, read_rules
from doorprize.games.greed.rules.ruleset import Rules
from doorprize.games.greed.solver import library

from .files import naming
from .folders import expanded
from .parsing import read_toml
from .solution_cache import DISK

if TYPE_CHECKING:
    from doorprize.games.greed.solver.solution import Solution

RulesLike = str | PathLike[str] | Mapping[str, object] | Rules

LONGEST_FILE_NAME = 200  # Asking the system about a much longer one is an error.


def solution(rules: Rules, progress: Progress = lambda done: None, *, fresh: bool = False) -> "Solution":
    """Return the odds of these rules. They are worked out now if `fresh`, or if the cache has no sound copy."""
    if fresh or not library.cached(rules, DISK):
        for done in library.solving(rules, DISK):
            progress(done)
    solved = library.cached(rules, DISK)
    assert solved
    return solved


def load_rules(given: RulesLike) -> Rules:
    """Read rules from a preset's name, a file, a file's keys or a link, and check that a game can end."""
    rules = _read(given)
    check_it_can_end(rules)
    return rules


def _read(given: RulesLike) -> Rules:
    if isinstance(given, PathLike):
        return _read_file(expanded(str(given)))
    if not isinstance(given, str) or _is_link(given):
        return read_rules(given)
    path = expanded(given)
    is_bare_name = path.name == given and not path.suffix
    if is_bare_name:
        return _preset_or_file(given)
    return _read_file(path)


def _is_link(text: str) -> bool:
    return "=" in text and not text.endswith(".toml")


def _preset_or_file(name: str) -> Rules:
    """Return the preset of that name, or else the rules in a file of that name, with or without .toml."""
    try:
        return preset(name)
    except Refusal:
        if 0 < len(name) <= LONGEST_FILE_NAME:
            for path in (Path(name), Path(name).with_suffix(".toml")):
                if path.is_file():
                    return _read_file(path)
        raise


def _read_file(path: Path) -> Rules:
    keys = read_toml(path)
    with naming(path):
        return read_rules(keys)
