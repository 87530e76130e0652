"""Loads a player's own bot, named as FILE.py:FUNCTION. No other code loads any, and only the command line calls it."""

import random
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
from doorprize.games.words import listed

USUAL_FUNCTION = "play"


def is_own(name: str) -> bool:
    """Does this name a bot in a file, and not a built-in opponent?"""
    return ":" in name or name.strip().lower().endswith(".py")


def file_and_function(given: str) -> tuple[str, str | None]:
    """Split FILE.py:FUNCTION in two. If only a file is given, the function is None."""
    file, _, function = given.strip().rpartition(":")
    if not file or function.lower().endswith(".py"):  # The colon may be that of a Windows drive.
        return given.strip(), None
    return file, function


def path_of(given: str) -> Path:
    file, _ = file_and_function(given)
    return expanded(file).absolute()


def load(given: str, prints_to: TextIO, who: str = "") -> tuple[str, Bot]:
    """Load a bot, and return it after its short name. Whatever it prints goes to `prints_to`.

    A file alone is enough if it is clear which function plays. If the bot fails, the message calls it `who`, or
    else what was typed, which tells apart files of one name in different folders.
    """
    file, name = file_and_function(given)
    path = path_of(given)
    defined = _run_file(path, file, prints_to)
    if name is None:
        name = _function_that_plays(defined, file)
    function = _function_in(defined, name, file)
    return f"{path.name}:{name}", _guarded(function, who or f"The bot {given.strip()}", path, prints_to)


def seed_random_numbers(seed: int) -> None:
    """Seed Python's `random`, and NumPy's global generator if NumPy is loaded. The seed must fit in 32 bits."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def _function_that_plays(defined: dict[str, Any], file: str) -> str:
    """Return the usual name if the file has such a function, or else that of its only public one."""
    if callable(defined.get(USUAL_FUNCTION)):
        return USUAL_FUNCTION
    public = []
    for name, value in defined.items():
        is_function = callable(value) and not isinstance(value, type)
        if is_function and not name.startswith("_") and getattr(value, "__module__", None) == Path(file).stem:
            public.append(name)
    if not public:
        raise Refusal(f"{file} defines no public function. Write one called {USUAL_FUNCTION}.")
    if len(public) > 1:
        raise Refusal(
            f"{file} defines {listed(public)}. "
            f"Rename the bot to '{USUAL_FUNCTION}', or say which it is, as in {file}:{public[-1]}"
        )
    return public[0]


def _guarded(function: Bot, who: str, path: Path, prints_to: TextIO) -> Bot:
    """Wrap a function from the file at `path`, so that any error or wrong answer is refused with its cause."""

    def bot(position: Position) -> Choice:
        try:
            with redirect_stdout(prints_to):
                return function(position)
        except (Exception, SystemExit) as error:
            raise Refusal(f"{who} failed. {cause_of(error, path)} The position: {position}") from None

    return checked(bot, who)


def _function_in(defined: dict[str, Any], name: str, file: str) -> Bot:
    functions: dict[str, Bot] = {key: value for key, value in defined.items() if callable(value)}
    if name in functions:
        return functions[name]
    public = [key for key in functions if not key.startswith("_")]
    if public:
        raise unknown(f"function in {file} called", name, public)
    raise Refusal(f"{file} defines no function, so there is no {quoted(name)}.")


def _run_file(path: Path, file: str, prints_to: TextIO) -> dict[str, Any]:
    """Run a Python file, and return the names that it defines. A message calls it `file`."""
    if not path.is_file():
        raise Refusal(f"There is no file {path}.")
    sys.path.insert(0, str(path.parent))  # Like a script, it may import the files beside it.
    try:
        with redirect_stdout(prints_to):
            return runpy.run_path(str(path), run_name=path.stem)
    except (Exception, SystemExit) as error:
        if isinstance(error, SyntaxError | ValueError) and b"\0" in path.read_bytes():
            raise Refusal(f"{file} is not text that Python can read. Save it as UTF-8.") from None
        raise Refusal(f"{file} could not be loaded. {cause_of(error, path)}") from None


def cause_of(error: BaseException, path: Path) -> str:
    """Describe an error in one sentence, with the last line of the bot's file that it passed through."""
    message = str(error).rstrip(".")
    cause = f"{type(error).__name__}: {message}." if message else f"{type(error).__name__}."
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename == str(path):
            return f"{path.name}, line {frame.lineno}: {cause}"
    return cause
