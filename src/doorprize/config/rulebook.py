"""The rules of Greed that someone at this machine asked for, and their solution."""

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

from .folders import expanded
from .parsing import read_toml
from .solution_cache import DISK

if TYPE_CHECKING:
    from doorprize.games.greed.solver.solution import Solution

RulesLike = str | PathLike[str] | Mapping[str, object] | Rules


def solution(rules: Rules, progress: Progress = lambda done: None, *, fresh: bool = False) -> "Solution":
    """Solved now, if the cache has no sound file."""
    for done in library.solving(rules, DISK) if fresh or not library.cached(rules, DISK) else ():
        progress(done)
    solved = library.cached(rules, DISK)
    assert solved
    return solved


def load_rules(given: RulesLike) -> Rules:
    """Rules that can be played, from a preset's name, a house-rules file, that file's keys, or a link."""
    rules = _read(given)
    check_it_can_end(rules)
    return rules


def _read(given: RulesLike) -> Rules:
    if not isinstance(given, str | PathLike) or (
        isinstance(given, str) and "=" in given and not given.endswith(".toml")
    ):
        return read_rules(given)
    path = expanded(str(given))
    if isinstance(given, str) and not path.suffix and path.name == given:
        try:
            return preset(given)
        except Refusal:
            files = [] if not 0 < len(given) <= 200 else [path, path.with_suffix(".toml")]
            if not (found := next(filter(Path.is_file, files), None)):
                raise
            path = found
    keys = read_toml(path)
    try:
        return read_rules(keys)
    except Refusal as error:
        raise Refusal(f"{path}: {error}") from None
