"""The computer's opponents as characters: what each is called on the screen, and its story.

An opponent's *word*, such as "steady", is its name in commands, records and the store. The names here are only shown.
"""

from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from . import names


class Character(NamedTuple):
    name: str  # as it is called at the table
    story: str  # one short line


def full_name(characters: Mapping[str, Character], word: str) -> str:
    """Put an opponent's word before its name, as in "Steady Eddie"."""
    return f"{word.title()} {characters[word].name}"


def names_to_show(
    characters: Mapping[str, Character],
    stored: Sequence[str],
    programs: Sequence[str | None],
    *,
    in_full: bool = False,
) -> tuple[str, ...]:
    """Name each seat of a table. People keep their names, and an opponent never gets one that a person has."""
    of_people = {
        names.key(name) for name, program in zip(stored, programs, strict=True) if program not in characters
    }
    shown: list[str] = []
    for name, program in zip(stored, programs, strict=True):
        if program is None or program not in characters:
            shown.append(name)
            continue
        wanted = characters[program].name
        if in_full or names.key(wanted) in of_people:
            wanted = full_name(characters, program)
        shown.append(_first_free(wanted, taken=of_people | set(map(names.key, shown))))
    return tuple(shown)


def _first_free(wanted: str, taken: set[str]) -> str:
    numbered = (f"{wanted} {number}" for number in count(2))
    return next(name for name in chain([wanted], numbered) if names.key(name) not in taken)
