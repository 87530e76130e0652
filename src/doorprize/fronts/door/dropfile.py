"""Drop files, as hosts really write them. Messages name a line but never quote it: it may be a password."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from doorprize.config.files import DROPPED, END_OF_FILE, SMALL_FILE, decode, read_bytes
from doorprize.games.errors import Refusal
from doorprize.hall import names
from doorprize.terminal.kit.canvas import HEIGHT, WIDTH

SAME_CALL = 5  # seconds; files older than the newest by more were left by an earlier caller
UNLIMITED = 365 * 86400  # seconds; hosts write their largest number for no limit
MOST_LINES = 52  # in the longest kind of drop file
KNOWN = "DOOR32.SYS, DOOR.SYS, DORINFOx.DEF, CHAIN.TXT or BBSDEV.DRP"


class Caller(NamedTuple):
    alias: str
    seconds_left: float | None = None  # None is no limit; 0 is no time
    ansi: bool = True
    user_number: int | None = None
    node: int | None = None
    cols: int | None = None
    rows: int | None = None
    comm_type: int | str | None = None
    handle: int | None = None
    charset: str | None = None
    garbled_alias: str | None = None  # what the alias comes to if its UTF-8 is read as CP437

    @property
    def roomy(self) -> bool:
        """Hosts count the rows above a pause prompt, so 23 means a screen of 24."""
        return (self.cols or WIDTH) >= WIDTH and (self.rows or HEIGHT) >= HEIGHT - 1

    @property
    def minutes_left(self) -> int | None:
        return None if self.seconds_left is None else int(self.seconds_left // 60)


class _Lines:
    """Counted from 1, as every specification does."""

    def __init__(self, path: Path, text: str, now: float) -> None:
        self.path, self.now = path, now
        self._lines = text.removesuffix("\n").split("\n") if text else []

    def need(self, least: int) -> None:
        """Remarks after that many lines are dropped, or they would pass for a longer form's lines."""
        self._end_at_ctrl_z(least)
        while len(self._lines) > least and self._lines[-1].strip()[:1] in ("", ";", "#"):
            self._lines.pop()
        if len(self._lines) < least:
            raise self.fault(
                len(self._lines) + 1, f"is missing: this kind of file has at least {least} lines"
            )

    def _end_at_ctrl_z(self, least: int) -> None:
        """Drop what follows a Ctrl-Z that stands where the file could end. Elsewhere it is a stray byte."""
        beyond = "".join(self._lines[least:])
        if beyond.lstrip().startswith(END_OF_FILE):
            del self._lines[least:]
        self._lines[least - 1 :] = [line.partition(END_OF_FILE)[0] for line in self._lines[least - 1 :]]

    def fault(self, number: int, trouble: str) -> Refusal:
        return Refusal(
            f"{self.path}: line {number} {trouble}. Check the drop file type that the host writes."
        )

    def raw(self, number: int) -> str:
        return self._lines[number - 1] if number <= len(self._lines) else ""

    def text(self, number: int) -> str:
        return self.raw(number).strip()

    def number(self, number: int, what: str) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,20}(\.[0-9]*)?", text := self.text(number)):
            raise self.fault(number, f"should be {what}, as a number")
        return int(text.partition(".")[0])

    def optional(self, number: int, what: str) -> int | None:
        return self.number(number, what) if self.text(number) else None

    def one_of(self, number: int, what: str, *words: str) -> str:
        if (word := self.text(number).lower()) not in words:
            raise self.fault(number, f"should be {what}")
        return word

    def alias(self, *numbers: int) -> str:
        for number in numbers:
            alias = names.clean(self.text(number))
            if names.key(alias):  # Callers are stored by their keys, so they cannot share an empty one.
                return alias
        raise self.fault(numbers[0], "should be the caller's name, but is blank")


def _door32(lines: _Lines) -> Caller:
    lines.need(11)
    # WWIV writes seconds where the others write minutes.
    unit = 1 if lines.text(4).upper().startswith("WWIV") else 60
    return Caller(
        comm_type=lines.number(1, "the type of line"),
        handle=lines.optional(2, "the socket's handle"),
        user_number=lines.optional(5, "the user number"),
        alias=lines.alias(7, 6),
        seconds_left=lines.number(9, "the time left") * unit,
        ansi=lines.number(10, "the terminal emulation") > 0,
        node=lines.optional(11, "the node"),
    )


def _door_sys(lines: _Lines) -> Caller:
    lines.need(31)
    # Synchronet puts the alias on line 10, and only a short chat handle on line 36.
    # It is known by its flags on line 23, which a stray byte must not disguise.
    flags = re.sub(r"[^ -~]", "", lines.raw(23))
    synchronet = "SBBSNODE" in os.environ or re.fullmatch(r"[A-Za-z ]{26,}", flags)
    return Caller(
        node=lines.optional(4, "the node"),
        alias=lines.alias(10) if synchronet else lines.alias(36, 10),
        seconds_left=lines.number(19, "the minutes left") * 60,
        ansi=lines.one_of(20, "GR, NG or 7E", "gr", "ng", "7e", "rip") in ("gr", "rip"),
        rows=lines.optional(21, "the screen's rows"),
        user_number=lines.optional(26, "the user number"),
    )


def _dorinfo(lines: _Lines) -> Caller:
    lines.need(12)
    first, last = lines.alias(7, 8), names.clean(lines.text(8))
    return Caller(
        alias=first if names.key(first) == names.key(last) else names.clean(f"{first} {last}"),
        ansi=lines.number(10, "the graphics mode") > 0,
        seconds_left=lines.number(12, "the minutes left") * 60,
        node=_dorinfo_node(lines.path.stem[7:].lower(), hexadecimal=not lines.text(13)),
    )


def _dorinfo_node(mark: str, *, hexadecimal: bool) -> int | None:
    """Synchronet, which writes no line 13, counts in hexadecimal. The others go 1 to 9, 0, A to Z."""
    if hexadecimal and re.fullmatch("[1-9a-f][0-9a-f]?", mark):
        return int(mark, 16)
    if len(mark) == 1:
        return "1234567890abcdefghijklmnopqrstuvwxyz".index(mark) + 1
    return int(mark) if mark.isdecimal() else None


def _chain(lines: _Lines) -> Caller:
    lines.need(30)
    return Caller(
        user_number=lines.optional(1, "the user number"),
        alias=lines.alias(2, 3),
        cols=lines.optional(9, "the screen's columns"),
        rows=lines.optional(10, "the screen's rows"),
        ansi=lines.number(14, "1 or 0, for ANSI") > 0,
        seconds_left=lines.number(16, "the seconds left"),
    )


def _bbsdev(lines: _Lines) -> Caller:
    lines.need(19)
    if not re.fullmatch(r"1\.[0-9]+", lines.text(1)):
        raise lines.fault(1, "should be a version from 1.0 up to, but not, 2.0")
    kinds = ("stdio", "socket", "local", "serial", "winserial", "uart", "fossil")
    comm_type = lines.one_of(2, "the type of line, such as stdio or socket", *kinds)
    return Caller(
        comm_type=comm_type,
        handle=lines.number(3, "the socket's handle") if comm_type == "socket" else None,
        alias=lines.alias(4),
        user_number=int(lines.text(5)) if re.fullmatch("[0-9]{1,18}", lines.text(5)) else None,
        cols=lines.optional(6, "the screen's columns"),
        rows=lines.optional(7, "the screen's rows"),
        ansi=lines.one_of(8, "Y or N, for ANSI", "y", "n") == "y",
        seconds_left=_until(lines, 11),
        charset="utf-8" if lines.text(12).upper() in ("UTF-8", "UTF8") else None,
        node=lines.optional(18, "the node"),
    )


def _until(lines: _Lines, number: int) -> float | None:
    if not lines.text(number):
        return None
    try:
        moment = datetime.fromisoformat(lines.text(number).upper())
    except ValueError:
        raise lines.fault(number, "should be empty, or a moment like 2026-01-15T20:42:00Z") from None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() - lines.now


# In order of preference: the earlier ones say more, or say it more reliably.
_READERS: dict[str, Callable[[_Lines], Caller]] = {
    r"bbsdev\.drp": _bbsdev,
    r"door32\.sys": _door32,
    r"door\.sys": _door_sys,
    r"chain\.txt": _chain,
    r"dorinfo[0-9a-z]{0,3}\.def": _dorinfo,
}


def find(given: Path) -> Path:
    """The drop file that a path or folder means, in whatever letter case the host wrote it."""
    # For its 31-line DOOR.SYS, Synchronet passes the name XTRN.DAT.
    whole_folder = os.path.isdir(given) or given.name.lower() == "xtrn.dat"  # noqa: PTH112 - never raises
    folder = given if os.path.isdir(given) else given.parent  # noqa: PTH112
    if not whole_folder and _kind(given) is None:
        raise Refusal(f"{given} is neither a folder that exists nor named like a drop file: {KNOWN}.")
    try:
        wanted = (
            path for path in folder.iterdir() if whole_folder or path.name.lower() == given.name.lower()
        )
        found = {path: path.stat().st_mtime for path in wanted if _kind(path) is not None}
    except OSError as error:
        raise Refusal(f"Cannot look in {folder}: {error.strerror}.") from None
    if not found:
        raise Refusal(f"{folder} holds no {KNOWN if whole_folder else given.name}.")
    if given in found:
        return given
    fresh = [path for path, written in found.items() if written >= max(found.values()) - SAME_CALL]
    return min(fresh, key=lambda path: (_kind(path), -found[path]))


def read(path: Path, now: float) -> Caller:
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
    caller = list(_READERS.values())[_kind(path) or 0](_Lines(path, text, now))
    left = caller.seconds_left
    return caller._replace(seconds_left=None if left is None or left > UNLIMITED else max(left, 0))


def _kind(path: Path) -> int | None:
    return next((n for n, pattern in enumerate(_READERS) if re.fullmatch(pattern, path.name.lower())), None)
