"""Bots of one's own, as FILE.py:FUNCTION. This is the only code that loads any, and only the command line calls it."""

import runpy
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path
from typing import TextIO

from doorprize.config.folders import expanded
from doorprize.games.errors import Refusal, quoted, unknown
from doorprize.games.greed.computer.opponents import Bot, checked
from doorprize.games.greed.rules.position import Choice, Position


def is_own(name: str) -> bool:
    return ":" in name or name.strip().lower().endswith(".py")


def load(given: str, prints_to: TextIO) -> tuple[str, Bot]:
    """Its short name, and the bot."""
    file, _, name = given.strip().rpartition(":")
    if not file or name.lower().endswith(".py"):
        raise Refusal(f"Name the function too, as in {given.strip()}:play")
    if not (path := expanded(file).absolute()).is_file():
        raise Refusal(f"There is no file {path}.")
    sys.path.insert(0, str(path.parent))  # as if it were run, so that it can import its neighbours
    try:
        with redirect_stdout(prints_to):
            found = runpy.run_path(str(path), run_name=path.stem)
    except (Exception, SystemExit) as error:
        raise Refusal(f"{path.name} could not be loaded. {_cause(error, path)}") from None
    if not callable(function := found.get(name)):
        own = [key for key, value in found.items() if callable(value) and not key.startswith("_")]
        raise (
            unknown(f"function in {path.name} called", name, own)
            if own
            else Refusal(f"{path.name} defines no function, so there is no {quoted(name)}.")
        )

    def bot(position: Position) -> Choice:
        try:
            with redirect_stdout(prints_to):
                choice: Choice = function(position)
        except (Exception, SystemExit) as error:
            raise Refusal(f"{name} failed. {_cause(error, path)} The position: {position}") from None
        return choice

    return f"{path.name}:{name}", checked(bot, name)


def _cause(error: BaseException, path: Path) -> str:
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)
    ]
    return f"{f'{path.name}, line {lines[-1]}: ' if lines else ''}{type(error).__name__}: {str(error).rstrip('.')}."
