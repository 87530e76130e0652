"""Reads JSON and TOML as people type them, forgiving the usual slips."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from doorprize.games.errors import Refusal, quoted

from .files import SMALL_FILE, naming, read_text

MOST_LEVELS = 20  # of lists and tables inside each other
MOST_DOTS = 500  # on a line, since the parser's memory grows with the square of a dotted key's length
LARGEST_NUMBER = 10**30

NUMBER_TOO_LONG = "It holds a number too long to read."
_TOO_DEEP = f"It has lists or sections nested more than {MOST_LEVELS} deep."

# Word processors put these in place of plain quotes and spaces, and add the last two unseen.
_PLAIN_PUNCTUATION = str.maketrans("“”„‘’\u00a0\u202f", '"""\'\'  ', "\u200b\ufeff")
_NUMBER_WITH_PLUS = re.compile(r"(?m)^([\w \t-]+=[ \t]*)(\+[0-9]+)(?=[ \t]*(#|$))")

Parsed = TypeVar("Parsed")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path, SMALL_FILE)
    with naming(path):
        return parse_toml(text)


def parse_toml(text: str) -> dict[str, Any]:
    """Parse TOML, or raise a `Refusal` that names the line at fault.

    A number with a point or a plus comes back as text: 5.000 may be five thousand, and +100 is not 100.
    """
    text = _NUMBER_WITH_PLUS.sub(r'\1"\2"', text)
    lines = text.rstrip().split("\n")
    for line in lines:
        is_comment = line.lstrip().startswith("#")
        if not is_comment and line.count(".") > MOST_DOTS:
            raise Refusal(_TOO_DEEP)
    try:
        return parsed(text, _load_toml, _mend_toml)
    except Refusal:
        raise
    except ValueError as error:
        raise _explain_toml_error(error, lines) from None


def parsed(text: str, loads: Callable[[str], Parsed], mend: Callable[[str], str] = str) -> Parsed:
    """Parse the text with `loads`, and refuse a result that is too deep or holds a huge number.

    Text that does not parse gets a second try, with plain punctuation and after `mend` has been over it.
    """
    try:
        value = _parse_or_mend(text, loads, mend)
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    _check_size(value)
    return value


def _parse_or_mend(text: str, loads: Callable[[str], Parsed], mend: Callable[[str], str]) -> Parsed:
    try:
        return loads(text)
    except Refusal:
        raise
    except ValueError:
        return loads(mend(text.translate(_PLAIN_PUNCTUATION)))


def _check_size(value: object) -> None:
    """Go down through the lists and tables a level at a time, since recursion could overflow the stack."""
    level = [value]
    for _ in range(MOST_LEVELS + 1):
        containers = [each for each in level if isinstance(each, dict | list)]
        if not containers:
            return
        level = []
        for container in containers:
            level += container.values() if isinstance(container, dict) else container
        if any(isinstance(item, int) and abs(item) > LARGEST_NUMBER for item in level):
            raise Refusal(NUMBER_TOO_LONG)
    raise Refusal(_TOO_DEEP)


def _load_toml(text: str) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(text, parse_float=str)


def _explain_toml_error(error: ValueError, lines: list[str]) -> Refusal:
    # tomllib gives the place and the kind of an error only in its message.
    number = len(lines)
    if place := re.search(r"at line (\d+)", str(error)):
        number = min(int(place[1]), number)
    line = lines[number - 1]
    if re.search("overwrite|twice", str(error)):
        remedy = "That is already set. Remove one of the two."
    elif "\\" in line:
        remedy = "Put text that has a backslash in 'single quotes'."
    else:
        remedy = "Write key = 3200, or key = 'text'."
    return Refusal(f"Cannot read line {number}, {quoted(line.strip())}. {remedy}")


def _mend_toml(text: str) -> str:
    return "\n".join(_mend_line(line) for line in text.split("\n"))


def _mend_line(line: str) -> str:
    """Mend a line that has a colon for its equals sign, spaces in its key, or a value without quotes."""
    found = re.fullmatch(r"(\w[\w \t-]*)[=:](.*)", line.strip())
    if not found:
        return line
    key = _in_quotes(found[1].strip())
    value = _mend_value(found[2].strip())
    return f"{key} = {value}"


def _mend_value(value: str) -> str:
    if not value or value[0] in "'\"[{#":
        return value
    without_comment = re.split(r"\s#", value)[0].strip()
    if without_comment.lower() in ("true", "false"):
        return without_comment.lower()
    return _in_quotes(without_comment)


def _in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # A JSON string is also a TOML one.
