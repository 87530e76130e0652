"""House rules as people write them: checked, and turned into `Rules` and back."""

import re
from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any, get_args
from urllib.parse import parse_qsl, urlencode

from doorprize.games.errors import Refusal, quoted, unknown

from .ruleset import FACES, PRESETS, STANDARD, STEP, Ending, Rules, preset_name
from .scoring import combinations, parse_points

MOST_POINTS = 20_000
_OFF, _ON = ("false", "off", "no"), ("true", "on", "yes")
KEYS = tuple(asdict(STANDARD))
_LATER = KEYS[KEYS.index("dice") :]  # than the first release, which refuses them
CHOICES = {"ending": get_args(Ending), "dice": ("6", "5"), "hot_dice": ("may", "must")}
BUILT_ON_A_TRIPLE = ("four_alike", "five_alike", "six_alike", "full_house")


def preset(name: object) -> Rules:
    if _word(name) not in PRESETS:
        raise unknown("rules preset", name, PRESETS)
    return PRESETS[_word(name)]


def read_rules(given: object) -> Rules:
    """Rules from a preset's name, the keys of a house-rules file, or a link."""
    if isinstance(given, Rules):
        return given
    if isinstance(given, str) and "=" not in given:
        return preset(given)
    if not isinstance(given, Mapping | str):
        raise Refusal(f"Rules are a preset's name or a set of keys, not {quoted(given)}.")
    changes: dict[str, Any] = {}
    for written, value in _in_a_link(given) if isinstance(given, str) else given.items():
        key = _word(written).replace("-", "_")
        if key not in ("base", *KEYS):
            raise unknown("house rule", written, ("base", *KEYS))
        if key in changes:
            raise Refusal(f"The rule '{key}' is given twice. Remove one.")
        changes[key] = value if key == "base" else _value(key, value)
    rules = replace(preset(changes.pop("base", "greed")), **changes)
    _check_playable(rules)
    return _the_one_copy(rules)


@lru_cache(maxsize=1024)
def _the_one_copy(rules: Rules) -> Rules:
    """Equal rules come back as the same object, which caches find without comparing every field."""
    return next((each for each in PRESETS.values() if each == rules), rules)


def write_rules(rules: Rules) -> str | dict[str, Any]:
    """The inverse of `read_rules`."""
    return preset_name(rules) or spelt_out(rules)


def spelt_out(rules: Rules) -> dict[str, Any]:
    """Rules that the first release could express are written just as it wrote them."""
    return {
        k: value for k, value in asdict(rules).items() if k not in _LATER or value != getattr(STANDARD, k)
    }


def in_brief(rules: Rules) -> dict[str, Any]:
    """The nearest preset, and what differs from it."""
    ways = [
        {"base": name}
        | {key: getattr(rules, key) for key in KEYS if getattr(rules, key) != getattr(base, key)}
        for name, base in PRESETS.items()
    ]
    return min(ways, key=len)


def as_link(rules: Rules) -> str:
    """What follows the question mark."""
    return urlencode({key: str(value).lower() for key, value in in_brief(rules).items()})


def _in_a_link(link: str) -> list[tuple[str, str]]:
    """A plus sign stays one. Mail and chat programs add keys of their own."""
    pairs = parse_qsl(link.strip().rpartition("?")[2].replace("+", "%2B"), keep_blank_values=True)
    return [(key, value) for key, value in pairs if not re.fullmatch("utm_.*|.*clid", key)]


def _word(value: object) -> str:
    return re.sub(r"[\s_-]+", "-", str(value).strip().lower())


def _value(key: str, value: object) -> int | str:
    if key in CHOICES:
        if (word := {"five": "5", "six": "6"}.get(_word(value), _word(value))) not in CHOICES[key]:
            raise unknown(key if key == "ending" else f"choice for {key}", value, CHOICES[key])
        return int(word) if key == "dice" else word
    word = _word(value).replace("×", "x").replace("-", "")
    if key == "piggyback":
        if word not in (*_ON, *_OFF, "0", "1"):
            raise Refusal(f"piggyback is {quoted(value)}. Write true or false.")
        return word in (*_ON, "1")
    if word.startswith("+") and key in BUILT_ON_A_TRIPLE:
        return f"+{_points(key, str(value).strip()[1:])}"
    if key in BUILT_ON_A_TRIPLE and re.search("[a-z]", word) and word not in _OFF:
        if not (multiple := re.fullmatch(r"([1-9]|10)x|x([1-9]|10)", word)) or str(value).strip()[0] == "-":
            ways = "a multiple of the triple from '1x' to '10x', or more than it such as '+100'"
            raise Refusal(f"{key} is {quoted(value)}. Give points, {ways}.")
        return f"{multiple[1] or multiple[2]}x"
    return _points(key, value)


def _points(key: str, value: object) -> int:
    if value is True:
        raise Refusal(f"{key} needs a number of points, such as {getattr(STANDARD, key) or 500}, not true.")
    least = STEP if key == "target" else 0
    most = MOST_POINTS // 10 if key == "triple" else MOST_POINTS
    return parse_points(0 if _word(value) in _OFF else value, key, least, most)


def _check_playable(rules: Rules) -> None:
    singles = [rules.single(face) for face in FACES]
    if all(singles):
        raise Refusal("Under these rules nothing can bust: every face scores alone. Set one face to 0.")
    if not any(singles) and not combinations(rules):
        raise Refusal("Under these rules nothing scores. Give points to a face or a combination.")
