"""Finding the rules that someone at this machine asked for. Remote players get presets only."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from doorprize.games.errors import Refusal
from doorprize.games.greed.rules.house import preset, read_rules
from doorprize.games.greed.rules.ruleset import Rules

from .files import read_toml

RulesLike = str | PathLike[str] | Mapping[str, object] | Rules


def load_rules(given: RulesLike) -> Rules:
    """From a preset's name, a house-rules file, or that file's keys."""
    if isinstance(given, Rules):
        return given
    if not isinstance(given, str | PathLike):
        return read_rules(given)
    path = Path(given)
    if isinstance(given, str) and not path.suffix and path.name == given:
        try:
            return preset(given)
        except Refusal:
            if len(given) > 200 or not path.is_file():
                raise
    keys = read_toml(path)
    try:
        return read_rules(keys)
    except Refusal as error:
        raise Refusal(f"{path}: {error}") from None
