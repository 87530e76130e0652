"""JSON and TOML, as people type them."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from doorprize.games.errors import Refusal, quoted

from .files import SMALL_FILE, read_text

DEEPEST = 20
MOST_DOTS = 500  # on a line: the parser's memory grows with the square of a dotted key's length

_TOO_DEEP = f"It is nested more than {DEEPEST} deep."
# What word processors put in place of quotes and spaces.
_TYPESET = str.maketrans("“”„‘’\u00a0\u202f", '"""\'\'  ', "\u200b\ufeff")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path, SMALL_FILE)
    try:
        return parse_toml(text)
    except Refusal as error:
        raise Refusal(f"{path}: {error}") from None


def parse_toml(text: str) -> dict[str, Any]:
    """A number with a point or a plus comes as text: 5.000 may be five thousand, and +100 is not 100."""
    text = re.sub(r"(?m)^([\w \t-]+=[ \t]*)(\+[0-9]+)(?=[ \t]*(#|$))", r'\1"\2"', text)
    lines = text.rstrip().split("\n")
    if any(line.count(".") > MOST_DOTS for line in lines if not line.lstrip().startswith("#")):
        raise Refusal(_TOO_DEEP)
    try:
        found: dict[str, Any] = parsed(text, _toml, lambda text: "\n".join(map(_mended, text.split("\n"))))
    except Refusal:
        raise
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        number = min(int(place[1]), len(lines)) if place else len(lines)
        twice = re.search("overwrite|twice", str(error))
        mend = (
            "That is already set. Remove one of the two." if twice else "Write key = 3200, or key = 'text'."
        )
        if "\\" in lines[number - 1] and not twice:
            mend = "Put text that has a backslash in 'single quotes'."
        raise Refusal(f"Cannot read line {number}, {quoted(lines[number - 1].strip())}. {mend}") from None
    return found


def parsed(text: str, loads: Callable[[str], Any], mended: Callable[[str], str] = str) -> Any:
    """Forgiving typeset quotes and spaces, and refusing deep nesting."""
    try:
        try:
            value = loads(text)
        except Refusal:
            raise
        except ValueError:
            value = loads(mended(text.translate(_TYPESET)))
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    level = [value]
    for _ in range(DEEPEST + 1):
        groups = [
            each.values() if isinstance(each, dict) else each for each in level if type(each) in (dict, list)
        ]
        level = [item for group in groups for item in group]
        if any(isinstance(item, int) and abs(item) > 10**30 for item in level):
            raise Refusal("It holds a number too long to read.")
    if groups:
        raise Refusal(_TOO_DEEP)
    return value


def _toml(text: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(text, parse_float=str)


def _mended(line: str) -> str:
    """A colon for the equals sign, spaces in a key, or a value without its quotes."""
    if not (found := re.fullmatch(r"(\w[\w \t-]*)[=:](.*)", line.strip())):
        return line
    key, value = json.dumps(found[1].strip(), ensure_ascii=False), found[2].strip()
    if value and value[0] not in "'\"[{#":
        value = json.dumps(re.split(r"\s#", value)[0].strip(), ensure_ascii=False)
        value = value.strip('"').lower() if value.lower() in ('"true"', '"false"') else value
    return f"{key} = {value}"
