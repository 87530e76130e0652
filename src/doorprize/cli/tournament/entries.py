"""Reads the list of a tournament's bots, and refuses a list that cannot be played. It loads none of them."""

import glob
from collections.abc import Sequence
from pathlib import Path

from doorprize.config.folders import expanded
from doorprize.games.errors import Refusal
from doorprize.games.greed.computer.opponents import OPPONENTS, opponent_name

from .. import bots

MOST_BOTS = 100
_WILDCARDS = "*?["


def names_of(given: Sequence[str]) -> list[str]:
    """Return a name for each bot. That of a bot in a file is what was typed, so it tells folders apart."""
    names = [name for argument in given for name in _names_in(argument.strip())]
    if len(names) < 2:
        raise Refusal("A tournament needs two bots or more, as in: doorprize tournament class/*.py classic")
    if len(names) > MOST_BOTS:
        raise Refusal(f"That is {len(names):,} bots. Split them into tournaments of {MOST_BOTS} at most.")
    _refuse_repeats(names)
    return names


def _names_in(argument: str) -> list[str]:
    if argument and expanded(argument).is_dir() and not _is_built_in(argument):
        raise Refusal(f"{argument} is a folder. To enter the files in it, give {Path(argument, '*.py')}")
    file, function = bots.file_and_function(argument)
    if not bots.is_own(argument) and not _is_pattern(file):
        return [opponent_name(argument)]
    if expanded(file).is_file():
        return [argument]
    if not _is_pattern(file):
        raise Refusal(f"There is no file {expanded(file).absolute()}. Check its name, or leave it out.")

    # Windows leaves patterns to the program, and no shell finds the files for one that ends in a function.
    found = glob.glob(str(expanded(file)))  # noqa: PTH207 (Path.glob takes no absolute pattern.)
    files = sorted(each for each in found if each.lower().endswith(".py") and Path(each).is_file())
    if not files:
        raise Refusal(f"No Python file matches {file}. Check the folder's name.")
    if function is None:
        return files
    return [f"{each}:{function}" for each in files]


def _is_built_in(name: str) -> bool:
    return name.lower() in OPPONENTS


def _is_pattern(file: str) -> bool:
    return any(wildcard in file for wildcard in _WILDCARDS)


def _refuse_repeats(names: Sequence[str]) -> None:
    seen: set[tuple[Path | None, str | None]] = set()
    for name in names:
        identity: tuple[Path | None, str | None] = (None, name)
        if bots.is_own(name):
            file, function = bots.file_and_function(name)
            identity = (expanded(file).resolve(), function)
        if identity in seen:
            raise Refusal(f"{name} is entered twice. Remove one.")
        seen.add(identity)
