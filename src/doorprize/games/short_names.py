"""Shortening the names at one table so that they still differ, as "U.Bob" and "U.Bil" do."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from .names import JOINERS, cut

MARK = "."  # stands for the letters that are left out; every terminal has it
# The page is sent a name at each of these widths, and shows the longest that fits.
ROOMS = (4, 5, 6, 8, 12, 20)


@lru_cache(maxsize=512)
def shortened(names: tuple[str, ...], room: int) -> tuple[str, ...]:
    """Fit each name into so many columns, of which there must be at least 4. No two come out alike."""
    taken = {name.casefold() for name in names if _width(name) <= room}
    short_names = []
    for seat, name in enumerate(names):
        if _width(name) <= room:
            short_names.append(name)
            continue
        others = [*names[:seat], *names[seat + 1 :]]
        short = next(each for each in _ways_to_shorten(name, others, room) if each.casefold() not in taken)
        taken.add(short.casefold())
        short_names.append(short)
    return tuple(short_names)


@lru_cache(maxsize=512)
def in_every_room(names: tuple[str, ...]) -> list[list[str]]:
    """List the forms of each name: in full, and then shortened for each of `ROOMS` that it is too long for."""
    by_room = [shortened(names, room) for room in reversed(ROOMS)]
    return [list(dict.fromkeys(forms)) for forms in zip(names, *by_room, strict=True)]


def _ways_to_shorten(name: str, others: Sequence[str], room: int) -> Iterator[str]:
    """Yield short forms of a name, the easiest to recognise first."""
    shared = max((_shared_letters(name, other) for other in others), default=0)
    start = _start_of(name, room - len(MARK))
    if len(start) > shared:
        yield start + MARK

    # Another name begins in the same way, so show the part where this one differs.
    room_for_the_rest = room - _width(_start_of(name[0], room - 3) + MARK)
    word_begins = name.rfind(" ", 0, shared + 1) + 1
    word = _start_of(name[word_begins:], room_for_the_rest)
    if word_begins and word_begins + len(word) > min(shared, len(name) - 1):
        yield _joined(name[:word_begins], word, room)
    if rest := _start_of(name[shared:].lstrip(JOINERS + " "), room_for_the_rest):
        yield _joined(name[:shared], rest, room)

    for number in range(1, len(others) + 2):
        yield f"{_start_of(name, room - 2)}{MARK}{number}"


def _joined(start: str, end: str, room: int) -> str:
    """Put as much of a name's start as there is room for before its telling part."""
    return _start_of(start, room - _width(end) - len(MARK)) + MARK + end


def _shared_letters(name: str, other: str) -> int:
    """Count the letters with which both names begin."""
    shared = 0
    for own, theirs in zip(name, other, strict=False):
        if own.casefold() != theirs.casefold():
            break
        shared += 1
    return shared


def _start_of(text: str, room: int) -> str:
    length = len(text)
    while _width(text[:length]) > room:
        length -= 1
    return cut(text, length)


def _width(text: str) -> int:
    """Count columns: two for a wide letter or an emoji, and none for an accent or a joiner."""
    width = 0
    for char in text:
        if unicodedata.category(char) in ("Mn", "Me", "Cf"):
            continue
        width += 2 if unicodedata.east_asian_width(char) in ("W", "F") else 1
    return width
