"""Finds and reads drop files, in which a BBS tells a door who is calling, as hosts really write them.

A message names the line at fault but never quotes it, since it may be a password.
"""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from doorprize.config.files import DROPPED, END_OF_FILE, SMALL_FILE, decode, read_bytes
from doorprize.games import names
from doorprize.games.errors import Refusal
from doorprize.terminal.kit.canvas import HEIGHT, WIDTH

SAME_CALL_SECONDS = 5  # A file that is older than the newest by more than this was left by an earlier caller.
UNLIMITED_SECONDS = 365 * 86400  # More than this means no limit, for which hosts write their largest number.
MOST_LINES = 52  # in the longest kind of drop file
KNOWN_NAMES = "DOOR32.SYS, DOOR.SYS, DORINFOx.DEF, CHAIN.TXT or BBSDEV.DRP"


class Caller(NamedTuple):
    """What a drop file says. Whatever it does not say is None."""

    alias: str
    seconds_left: float | None = None  # None is no limit; 0 is no time
    ansi: bool = True
    user_number: int | None = None
    node: int | None = None
    cols: int | None = None
    rows: int | None = None
    comm_type: int | str | None = None  # the type of line: a number in DOOR32.SYS, or a word in BBSDEV.DRP
    handle: int | None = None  # of the socket that the door inherits
    charset: str | None = None
    garbled_alias: str | None = None  # what the alias comes to if its UTF-8 is read as CP437

    @property
    def roomy(self) -> bool:
        """Whether the caller's screen is big enough for the full screen. One of unknown size is taken to be."""
        cols = self.cols or WIDTH
        rows = self.rows or HEIGHT
        # Hosts count the rows above a pause prompt, so 23 means a screen of 24.
        return cols >= WIDTH and rows >= HEIGHT - 1

    @property
    def minutes_left(self) -> int | None:
        return None if self.seconds_left is None else int(self.seconds_left // 60)


class _Lines:
    """The lines of a drop file, counted from 1 as in every specification."""

    def __init__(self, path: Path, text: str, now: float) -> None:
        self.path = path
        self.now = now
        self._lines = text.removesuffix("\n").split("\n") if text else []

    def need(self, least: int) -> None:
        """Refuse a file that has fewer lines than this.

        Blank lines and remarks after that many are dropped, or they would pass for a longer form's lines.
        """
        self._end_at_ctrl_z(least)
        while len(self._lines) > least and _is_blank_or_remark(self._lines[-1]):
            self._lines.pop()
        if len(self._lines) < least:
            first_missing = len(self._lines) + 1
            raise self.fault(first_missing, f"is missing: this kind of file has at least {least} lines")

    def _end_at_ctrl_z(self, least: int) -> None:
        """Drop what follows a Ctrl-Z that stands where the file could end. Elsewhere it is a stray byte."""
        beyond = "".join(self._lines[least:])
        if beyond.lstrip().startswith(END_OF_FILE):
            del self._lines[least:]
        for index in range(least - 1, len(self._lines)):
            self._lines[index] = self._lines[index].partition(END_OF_FILE)[0]

    def fault(self, number: int, trouble: str) -> Refusal:
        return Refusal(
            f"{self.path}: line {number} {trouble}. Check the drop file type that the host writes."
        )

    def raw(self, number: int) -> str:
        """Return a line with its spaces, or nothing if the file is too short to have it."""
        return self._lines[number - 1] if number <= len(self._lines) else ""

    def text(self, number: int) -> str:
        return self.raw(number).strip()

    def number(self, number: int, what: str) -> int:
        """Read a line as a whole number, dropping any fraction. A refusal says `what` the line should be."""
        text = self.text(number)
        if not re.fullmatch(r"[-+]?[0-9]{1,20}(\.[0-9]*)?", text):
            raise self.fault(number, f"should be {what}, as a number")
        return int(text.partition(".")[0])

    def number_or_none(self, number: int, what: str) -> int | None:
        return self.number(number, what) if self.text(number) else None

    def one_of(self, number: int, what: str, *words: str) -> str:
        """Read a line that must be one of these words, in any letter case."""
        word = self.text(number).lower()
        if word not in words:
            raise self.fault(number, f"should be {what}")
        return word

    def alias(self, *numbers: int) -> str:
        """Read the caller's name from the first of these lines that has one."""
        for number in numbers:
            alias = names.clean(self.text(number))
            if names.key(alias):  # Callers are stored by their keys, so they cannot share an empty one.
                return alias
        raise self.fault(numbers[0], "should be the caller's name, but is blank")


def _is_blank_or_remark(line: str) -> bool:
    text = line.strip()
    return not text or text.startswith((";", "#"))


def _door32(lines: _Lines) -> Caller:
    lines.need(11)
    # WWIV writes seconds where the others write minutes.
    seconds_per_unit = 1 if lines.text(4).upper().startswith("WWIV") else 60
    return Caller(
        comm_type=lines.number(1, "the type of line"),
        handle=lines.number_or_none(2, "the socket's handle"),
        user_number=lines.number_or_none(5, "the user number"),
        alias=lines.alias(7, 6),
        seconds_left=lines.number(9, "the time left") * seconds_per_unit,
        ansi=lines.number(10, "the terminal emulation") > 0,
        node=lines.number_or_none(11, "the node"),
    )


def _door_sys(lines: _Lines) -> Caller:
    lines.need(31)
    # Synchronet puts the alias on line 10, and only a short chat handle on line 36.
    alias_lines = (10,) if _is_from_synchronet(lines) else (36, 10)
    return Caller(
        node=lines.number_or_none(4, "the node"),
        alias=lines.alias(*alias_lines),
        seconds_left=lines.number(19, "the minutes left") * 60,
        ansi=lines.one_of(20, "GR, NG or 7E", "gr", "ng", "7e", "rip") in ("gr", "rip"),
        rows=lines.number_or_none(21, "the screen's rows"),
        user_number=lines.number_or_none(26, "the user number"),
    )


def _is_from_synchronet(lines: _Lines) -> bool:
    """Tell Synchronet's DOOR.SYS by its environment, or by the user's flags that it writes on line 23."""
    if "SBBSNODE" in os.environ:
        return True
    flags = re.sub(r"[^ -~]", "", lines.raw(23))  # A stray byte must not disguise them.
    return re.fullmatch(r"[A-Za-z ]{26,}", flags) is not None


def _dorinfo(lines: _Lines) -> Caller:
    lines.need(12)
    alias = lines.alias(7, 8)
    last_name = names.clean(lines.text(8))
    if names.key(last_name) != names.key(alias):  # Some hosts write the whole alias on both lines.
        alias = names.clean(f"{alias} {last_name}")
    return Caller(
        alias=alias,
        ansi=lines.number(10, "the graphics mode") > 0,
        seconds_left=lines.number(12, "the minutes left") * 60,
        node=_dorinfo_node(lines),
    )


def _dorinfo_node(lines: _Lines) -> int | None:
    """Read the node's number from the x in the file's name, DORINFOx.DEF."""
    mark = lines.path.stem.lower().removeprefix("dorinfo")
    # Synchronet, which writes no line 13, counts in hexadecimal. The others go 1 to 9, 0, A to Z.
    is_hexadecimal = not lines.text(13)
    if is_hexadecimal and re.fullmatch("[1-9a-f][0-9a-f]?", mark):
        return int(mark, 16)
    if len(mark) == 1:
        return "1234567890abcdefghijklmnopqrstuvwxyz".index(mark) + 1
    return int(mark) if mark.isdecimal() else None


def _chain(lines: _Lines) -> Caller:
    lines.need(30)
    return Caller(
        user_number=lines.number_or_none(1, "the user number"),
        alias=lines.alias(2, 3),
        cols=lines.number_or_none(9, "the screen's columns"),
        rows=lines.number_or_none(10, "the screen's rows"),
        ansi=lines.number(14, "1 or 0, for ANSI") > 0,
        seconds_left=lines.number(16, "the seconds left"),
    )


def _bbsdev(lines: _Lines) -> Caller:
    lines.need(19)
    if not re.fullmatch(r"1\.[0-9]+", lines.text(1)):
        raise lines.fault(1, "should be a version that starts with 1, such as 1.0")
    kinds = ("stdio", "socket", "local", "serial", "winserial", "uart", "fossil")
    comm_type = lines.one_of(2, "the type of line, such as stdio or socket", *kinds)
    user_id = lines.text(5)  # It need not be a number.
    return Caller(
        comm_type=comm_type,
        handle=lines.number(3, "the socket's handle") if comm_type == "socket" else None,
        alias=lines.alias(4),
        user_number=int(user_id) if re.fullmatch("[0-9]{1,18}", user_id) else None,
        cols=lines.number_or_none(6, "the screen's columns"),
        rows=lines.number_or_none(7, "the screen's rows"),
        ansi=lines.one_of(8, "Y or N, for ANSI", "y", "n") == "y",
        seconds_left=_seconds_until(lines, 11),
        charset="utf-8" if lines.text(12).upper() in ("UTF-8", "UTF8") else None,
        node=lines.number_or_none(18, "the node"),
    )


def _seconds_until(lines: _Lines, number: int) -> float | None:
    if not lines.text(number):
        return None
    try:
        moment = datetime.fromisoformat(lines.text(number).upper())
    except ValueError:
        raise lines.fault(number, "should be empty, or a moment like 2026-01-15T20:42:00Z") from None
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=UTC)
    return moment.timestamp() - lines.now


# Each kind's file name and reader, in order of preference: the earlier say more, or say it more reliably.
_KINDS: list[tuple[str, Callable[[_Lines], Caller]]] = [
    (r"bbsdev\.drp", _bbsdev),
    (r"door32\.sys", _door32),
    (r"door\.sys", _door_sys),
    (r"chain\.txt", _chain),
    (r"dorinfo[0-9a-z]{0,3}\.def", _dorinfo),
]


def find(given: Path) -> Path:
    """Return the drop file that a path or folder means, in whatever letter case the host wrote it."""
    if os.path.isdir(given):  # noqa: PTH112 - Unlike pathlib's, this never raises.
        return _best_of(_drop_files_in(given))
    if given.name.lower() == "xtrn.dat":  # Synchronet passes this name for its 31-line DOOR.SYS.
        return _best_of(_drop_files_in(given.parent))
    if _kind(given) is None:
        raise Refusal(f"{given} is neither a folder that exists nor named like a drop file: {KNOWN_NAMES}.")
    found = _drop_files_in(given.parent, given.name)
    if given in found:
        return given
    return _best_of(found)


def _drop_files_in(folder: Path, name: str | None = None) -> dict[Path, float]:
    """Return when each drop file in a folder was written, or only those of one name. Refuses if there is none."""
    found = {}
    try:
        for path in folder.iterdir():
            is_wanted = name is None or path.name.lower() == name.lower()
            if is_wanted and _kind(path) is not None:
                found[path] = path.stat().st_mtime
    except OSError as error:
        raise Refusal(f"Cannot look in {folder}: {error.strerror}.") from None
    if not found:
        raise Refusal(f"{folder} holds no {name or KNOWN_NAMES}.")
    return found


def _best_of(written_at: dict[Path, float]) -> Path:
    """Choose among the files of the latest call: the preferred kind, and of that kind the newest."""
    call_began = max(written_at.values()) - SAME_CALL_SECONDS
    of_this_call = [path for path in written_at if written_at[path] >= call_began]
    return min(of_this_call, key=lambda path: (_kind(path), -written_at[path]))


def read(path: Path, now: float) -> Caller:
    """Read a drop file in whatever encoding it has. Its name says what kind it is."""
    text, encoding = decode(read_bytes(path, SMALL_FILE), str(path), DROPPED)
    if encoding == "cp437":
        # A host copies each field as it was typed, so one line may be UTF-8 although another is not.
        text = "\n".join(_read_alone(line, path) for line in text.split("\n", MOST_LINES))
    caller = parse(path, text, now)
    if not text.isascii():
        with suppress(Refusal):  # Nobody can have been stored from a reading that is refused.
            garbled = parse(path, text.encode().decode("cp437"), now)
            caller = caller._replace(garbled_alias=garbled.alias)
    return caller


def _read_alone(line: str, path: Path) -> str:
    """Decode again, by itself, one line of a file that was read as CP437."""
    if line.isascii():
        return line
    return decode(line.encode("cp437"), str(path), ("utf_8", "cp437")).text


def parse(path: Path, text: str, now: float) -> Caller:
    """Read the text of a drop file. A name of no known kind is read as the first kind."""
    _, reader = _KINDS[_kind(path) or 0]
    caller = reader(_Lines(path, text, now))
    if caller.seconds_left is None or caller.seconds_left > UNLIMITED_SECONDS:
        return caller._replace(seconds_left=None)
    return caller._replace(seconds_left=max(caller.seconds_left, 0))


def _kind(path: Path) -> int | None:
    """Return the place in `_KINDS` of the kind that has this file's name, if any has."""
    for place, (pattern, _) in enumerate(_KINDS):
        if re.fullmatch(pattern, path.name.lower()):
            return place
    return None
