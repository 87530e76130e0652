"""Reading house rules as people write them, checking them, and writing them out again."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any, get_args
from urllib.parse import parse_qsl, urlencode

from doorprize.games.errors import Refusal, quoted, unknown

from .ruleset import FACES, PRESETS, STANDARD, STEP, Ending, Rules, preset_name
from .scoring import BadPoints, combinations, parse_points

KEYS = tuple(asdict(STANDARD))
CHOICES = {"ending": get_args(Ending), "dice": ("6", "5"), "hot_dice": ("may", "must")}
BUILT_ON_A_TRIPLE = ("four_alike", "five_alike", "six_alike", "full_house")
MOST_POINTS = 20_000
MOST_FOR_A_TRIPLE = 2000  # It is multiplied by the face, and must then stay within MOST_POINTS.

_OFF = ("false", "off", "no")
_ON = ("true", "on", "yes")
_DICE_IN_WORDS = {"five": "5", "six": "6"}
_UNKNOWN_TO_FIRST_RELEASE = KEYS[KEYS.index("dice") :]
_TRACKING_KEY = "utm_.*|.*clid"  # Mail and chat programs add such keys to a link.

Value = int | str  # A rule is a number of points, a word such as "at-once" or "2x", or a bool.


class BadRule(Refusal):
    """One rule has a value that cannot be used.

    `trouble` is the rest of a sentence that begins with the rule's name, so that a form can put its own label first.
    """

    def __init__(self, key: str, trouble: str, message: str | None = None) -> None:
        super().__init__(f"{key} {trouble}" if message is None else message)
        self.key = key
        self.trouble = trouble

    def __reduce__(self) -> tuple[type["BadRule"], tuple[str, str, str]]:
        return type(self), (self.key, self.trouble, str(self))


def preset(name: object) -> Rules:
    """Return the preset with this name, however it is capitalised or spaced."""
    word = _as_word(name)
    if word not in PRESETS:
        raise unknown("rules preset", name, PRESETS)
    return PRESETS[word]


def read_rules(given: object) -> Rules:
    """Read rules from a preset's name, a link, or the keys of a house-rules file. Anything else is refused."""
    if isinstance(given, Rules):
        return given
    if isinstance(given, Mapping):
        return _from_pairs(given.items())
    if not isinstance(given, str):
        raise Refusal(f"Rules are a preset's name or a set of keys, not {quoted(given)}.")
    if "=" in given:
        return _from_pairs(_pairs_in_link(given))
    return preset(given)


def write_rules(rules: Rules) -> str | dict[str, Value]:
    """Write rules so that `read_rules` gives them back: as a preset's name if they have one, or else as keys."""
    if name := preset_name(rules):
        return name
    return spelt_out(rules)


def spelt_out(rules: Rules) -> dict[str, Value]:
    """Write rules as keys. Those that release 1.0 would refuse are left out, unless they differ from the standard."""
    written = asdict(rules)
    for key in _UNKNOWN_TO_FIRST_RELEASE:
        if written[key] == getattr(STANDARD, key):
            del written[key]
    return written


def in_brief(rules: Rules) -> dict[str, Value]:
    """Write rules in the fewest keys: the nearest preset as `base`, and whatever differs from it."""
    return min((_as_changes_to(name, rules) for name in PRESETS), key=len)


def as_link(rules: Rules) -> str:
    """Write rules as the part of a link that follows the question mark."""
    return urlencode({key: str(value).lower() for key, value in in_brief(rules).items()})


def _as_changes_to(base: str, rules: Rules) -> dict[str, Value]:
    written: dict[str, Value] = {"base": base}
    for key in KEYS:
        if getattr(rules, key) != getattr(PRESETS[base], key):
            written[key] = getattr(rules, key)
    return written


def _pairs_in_link(link: str) -> list[tuple[str, str]]:
    _, _, query = link.strip().rpartition("?")
    query = query.replace("+", "%2B")  # Otherwise the plus sign of "+100" would be read as a space.
    pairs = parse_qsl(query, keep_blank_values=True)
    return [(key, value) for key, value in pairs if not re.fullmatch(_TRACKING_KEY, key)]


def _from_pairs(pairs: Iterable[tuple[object, object]]) -> Rules:
    known = ("base", *KEYS)
    changes: dict[str, Any] = {}
    for written_key, value in pairs:
        key = _as_word(written_key).replace("-", "_")
        if key not in known:
            raise unknown("house rule", written_key, known)
        if key in changes:
            raise Refusal(f"The rule '{key}' is given twice. Remove one.")
        changes[key] = value if key == "base" else _read_value(key, value)
    base = preset(changes.pop("base", "greed"))
    rules = replace(base, **changes)
    _check_playable(rules)
    return _shared_copy(rules)


@lru_cache(maxsize=1024)
def _shared_copy(rules: Rules) -> Rules:
    """Return the same object for equal rules, so that caches find it without comparing every field."""
    if name := preset_name(rules):
        return PRESETS[name]
    return rules


def _as_word(value: object) -> str:
    """Return the value in lower case, with hyphens for its spaces and underscores."""
    return re.sub(r"[\s_-]+", "-", str(value).strip().lower())


def _read_value(key: str, value: object) -> Value:
    if key == "dice":
        return int(_read_choice(key, value))
    if key in CHOICES:
        return _read_choice(key, value)
    if key == "piggyback":
        return _read_switch(key, value)
    if key in BUILT_ON_A_TRIPLE:
        return _read_built_on_a_triple(key, value)
    return _read_points(key, value)


def _read_choice(key: str, value: object) -> str:
    word = _as_word(value)
    word = _DICE_IN_WORDS.get(word, word)
    if word in CHOICES[key]:
        return word
    trouble = f"cannot be {quoted(value)}. The choices are {', '.join(CHOICES[key])}."
    kind = "ending" if key == "ending" else f"choice for {key}"
    raise BadRule(key, trouble, message=str(unknown(kind, value, CHOICES[key])))


def _read_switch(key: str, value: object) -> bool:
    word = _as_word(value).replace("-", "")
    if word in (*_ON, "1"):
        return True
    if word in (*_OFF, "0"):
        return False
    raise BadRule(key, f"is {quoted(value)}. Write true or false.")


def _read_built_on_a_triple(key: str, value: object) -> Value:
    """Read plain points, a multiple of the triple such as "2x", or an addition to it such as "+100"."""
    text = str(value).strip()
    word = _as_word(value).replace("×", "x").replace("-", "")
    if word.startswith("+"):
        return f"+{_read_points(key, text[1:])}"
    if word in _OFF or not re.search("[a-z]", word):
        return _read_points(key, value)
    is_multiple = re.fullmatch(r"([1-9]|10)x|x([1-9]|10)", word)
    if not is_multiple or text.startswith("-"):
        ways = "a multiple of the triple from '1x' to '10x', or more than it such as '+100'"
        raise BadRule(key, f"is {quoted(value)}. Give points, {ways}.")
    return f"{word.strip('x')}x"


def _read_points(key: str, value: object) -> int:
    if value is True:
        example = getattr(STANDARD, key)
        if not example:
            example = 500
        raise BadRule(key, f"needs a number of points, such as {example}, not true.")
    if _as_word(value) in _OFF:
        value = 0
    least = STEP if key == "target" else 0
    most = MOST_FOR_A_TRIPLE if key == "triple" else MOST_POINTS
    try:
        return parse_points(value, key, least, most)
    except BadPoints as refusal:
        raise BadRule(key, refusal.trouble) from None


def _check_playable(rules: Rules) -> None:
    singles = [rules.single(face) for face in FACES]
    if all(singles):
        raise Refusal("Under these rules nothing can bust: every face scores alone. Set one face to 0.")
    if not any(singles) and not combinations(rules):
        raise Refusal("Under these rules nothing scores. Give points to a face or a combination.")
