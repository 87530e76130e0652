"""House rules as people write them: checked, and turned into `Rules` and back."""

import re
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any, get_args

from doorprize.games.errors import Refusal, quoted, unknown

from .ruleset import FACES, PRESETS, STANDARD, STEP, Ending, Rules, preset_name
from .scoring import combinations, parse_points

MOST_POINTS = 20_000
_OFF = ("false", "off", "no")
KEYS = tuple(asdict(STANDARD))


def preset(name: object) -> Rules:
    if _word(name) not in PRESETS:
        raise unknown("rules preset", name, PRESETS)
    return PRESETS[_word(name)]


def read_rules(given: object) -> Rules:
    """Rules from a preset's name, or from the keys of a house-rules file."""
    if isinstance(given, Rules):
        return given
    if isinstance(given, str):
        return preset(given)
    if not isinstance(given, Mapping):
        raise Refusal(f"Rules are a preset's name or a set of keys, not {quoted(given)}.")
    changes: dict[str, Any] = {}
    for written, value in given.items():
        key = _word(written).replace("-", "_")
        if key not in ("base", *KEYS):
            raise unknown("house rule", written, ("base", *KEYS))
        if key in changes:
            raise Refusal(f"The rule '{key}' is given twice. Remove one.")
        changes[key] = value if key == "base" else _value(key, value)
    rules = replace(preset(changes.pop("base", "greed")), **changes)
    _check_playable(rules)
    # The preset itself, if it is one: caches find that without comparing every field.
    return next((each for each in PRESETS.values() if each == rules), rules)


def write_rules(rules: Rules) -> str | dict[str, Any]:
    """The inverse of `read_rules`."""
    return preset_name(rules) or asdict(rules)


def _word(value: object) -> str:
    return re.sub(r"[\s_-]+", "-", str(value).strip().lower())


def _value(key: str, value: object) -> int | str:
    if key == "ending":
        if _word(value) not in get_args(Ending):
            raise unknown("ending", value, get_args(Ending))
        return _word(value)
    word = _word(value).replace("×", "x").replace("-", "")
    if key.endswith("_alike") and re.search("[a-z]", word) and word not in _OFF:
        if not (multiple := re.fullmatch(r"([1-9]|10)x|x([1-9]|10)", word)) or str(value).strip()[0] == "-":
            raise Refusal(
                f"{key} is {quoted(value)}. Give points, or a multiple of the triple from '1x' to '10x'."
            )
        return f"{multiple[1] or multiple[2]}x"
    if value is True:
        raise Refusal(f"{key} needs a number of points, such as {getattr(STANDARD, key) or 500}, not true.")
    points = 0 if word in _OFF else parse_points(value, key)
    least = STEP if key == "target" else 0
    most = MOST_POINTS // 10 if key == "triple" else MOST_POINTS
    if not least <= points <= most:
        nearest = least if points < least else most
        raise Refusal(f"{key} is {points:,}, but runs from {least} to {most:,}. The nearest is {nearest}.")
    return points


def _check_playable(rules: Rules) -> None:
    singles = [rules.single(face) for face in FACES]
    if all(singles):
        raise Refusal("Under these rules nothing can bust: every face scores alone. Set one face to 0.")
    if not any(singles) and not combinations(rules):
        raise Refusal("Under these rules nothing scores. Give points to a face or a combination.")
