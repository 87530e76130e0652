"""Loads a player's own bot, named as FILE.py:FUNCTION. No other code loads any, and only the command line calls it."""

import runpy
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, TextIO

from doorprize.config.folders import expanded
from doorprize.games.errors import Refusal, quoted, unknown
from doorprize.games.greed.computer.opponents import Bot, checked
from doorprize.games.greed.rules.position import Choice, Position


def is_own(name: str) -> bool:
    """Does this name a bot in a file, and not a built-in opponent?"""
    return ":" in name or name.strip().lower().endswith(".py")


def load(given: str, prints_to: TextIO) -> tuple[str, Bot]:
    """Load a bot, and return it after its short name. Whatever it prints goes to `prints_to`."""
    file, _, name = given.strip().rpartition(":")
    if not file or name.lower().endswith(".py"):
        raise Refusal(f"Name the function too, as in {given.strip()}:play")
    path = expanded(file).absolute()
    function = _function_in(path, name, prints_to)

    def bot(position: Position) -> Choice:
        try:
            with redirect_stdout(prints_to):
                return function(position)
        except (Exception, SystemExit) as error:
            raise Refusal(f"{name} failed. {_cause(error, path)} The position: {position}") from None

    return f"{path.name}:{name}", checked(bot, name)


def _function_in(path: Path, name: str, prints_to: TextIO) -> Bot:
    defined = _run_file(path, prints_to)
    functions: dict[str, Bot] = {key: value for key, value in defined.items() if callable(value)}
    if name in functions:
        return functions[name]
    public = [key for key in functions if not key.startswith("_")]
    if public:
        raise unknown(f"function in {path.name} called", name, public)
    raise Refusal(f"{path.name} defines no function, so there is no {quoted(name)}.")


def _run_file(path: Path, prints_to: TextIO) -> dict[str, Any]:
    """Run a Python file, and return the names that it defines."""
    if not path.is_file():
        raise Refusal(f"There is no file {path}.")
    sys.path.insert(0, str(path.parent))  # Like a script, it may import the files beside it.
    try:
        with redirect_stdout(prints_to):
            return runpy.run_path(str(path), run_name=path.stem)
    except (Exception, SystemExit) as error:
        raise Refusal(f"{path.name} could not be loaded. {_cause(error, path)}") from None


def _cause(error: BaseException, path: Path) -> str:
    """Describe an error in one sentence, with the last line of the bot's file that it passed through."""
    cause = f"{type(error).__name__}: {str(error).rstrip('.')}."
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename == str(path):
            return f"{path.name}, line {frame.lineno}: {cause}"
    return cause
