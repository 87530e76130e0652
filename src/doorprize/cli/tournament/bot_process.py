"""Runs a bot in a process of its own, so that whatever it does, the tournament can go on."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec

from doorprize.games.greed.rules.position import Choice, Position
from doorprize.games.greed.tournament.round_robin import BotFailed

from .worker import Answer, Question, serve

SECONDS_TO_START = 60  # This is for Python itself, before any of the bot's code runs.
LOADING_TIME_LIMITS = 4  # A file has so many times the time limit in which to load.
LEAST_SECONDS_TO_LOAD = 2
_LONGEST_CAUSE = 600  # characters
_LONGEST_ANSWER = 10_000_000  # bytes


class BotProcess:
    """A bot from a file. Its `load` and `choose` raise `BotFailed` if it cannot go on. Always `close` it."""

    def __init__(self, name: str, time_limit: float) -> None:
        self.name = name
        self.printed = ""  # The beginning of all that the bot has printed.
        self._time_limit = time_limit
        self._seconds_to_load = max(LOADING_TIME_LIMITS * time_limit, LEAST_SECONDS_TO_LOAD)
        self._seed: int | None = None
        # Windows can only spawn, and a fork would hand the bot the secret of the dice.
        spawning = multiprocessing.get_context("spawn")
        self._connection, self._their_end = spawning.Pipe()
        arguments = (name, self._their_end, self._seconds_to_load, time_limit)
        self._process = spawning.Process(target=serve, args=arguments)

    def load(self) -> None:
        with _ignoring_ctrl_c(), _fixed_hashes():
            self._process.start()
        self._their_end.close()  # While we hold it open, we cannot tell that the process has gone.
        self._answer(SECONDS_TO_START, "to start")
        self._answer(self._seconds_to_load, "to load")

    def begin_game(self, seed: int) -> None:
        self._seed = seed

    def choose(self, position: Position) -> Choice:
        with suppress(OSError):  # If the process has gone, waiting for its answer finds out why.
            self._connection.send(Question(position, self._seed))
        self._seed = None
        answer = self._answer(self._time_limit, "to decide", position)
        choices = position.choices
        if answer.choice is None or not 0 <= answer.choice < len(choices):
            raise self._failure("Its answer was not one of position.choices.", position)
        return choices[answer.choice]

    def close(self) -> None:
        """End the process, and any that it started. It is killed, since a bot can ignore a polite request."""
        if self._connection.closed:
            return
        with _ignoring_ctrl_c():
            if self._process.pid is not None:
                if sys.platform != "win32":
                    with suppress(ProcessLookupError, PermissionError):  # The group may be empty already.
                        os.killpg(self._process.pid, signal.SIGKILL)
                self._process.kill()
                self._process.join()
            self._connection.close()
            self._their_end.close()

    def _answer(self, seconds: float, task: str, position: Position | None = None) -> Answer:
        try:
            if not self._connection.poll(seconds):
                raise self._failure(f"It took more than the time limit of {seconds:g} s {task}.", position)
            answer = msgspec.json.decode(self._connection.recv_bytes(_LONGEST_ANSWER), type=Answer)
        except (EOFError, OSError, msgspec.DecodeError):
            self.close()
            raise self._failure(_how_it_ended(self._process.exitcode), position) from None
        self.printed = answer.printed
        if answer.failure:
            raise self._failure(answer.failure)
        return answer

    def _failure(self, cause: str, position: Position | None = None) -> BotFailed:
        """End the process, and make the error that says why."""
        self.close()
        if position:
            cause += f" The position: {position}"
        return BotFailed(self.name, on_one_line(cause, _LONGEST_CAUSE))


def on_one_line(text: str, longest: int) -> str:
    """Make a bot's own words fit to show, with no control codes. If they are too long, the middle is left out."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    line = " ".join(printable.split())
    if len(line) <= longest:
        return line
    half = longest // 2
    return f"{line[:half]} ... {line[-half:]}"


def _how_it_ended(exit_code: int | None) -> str:
    if exit_code is not None and exit_code < 0:
        return f"Its process crashed or was killed, by signal {-exit_code}."
    return f"It ended its own process, with exit status {exit_code}."


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Let a process be started or ended whole. One that is started now ignores Ctrl-C from its first moment."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _fixed_hashes() -> Iterator[None]:
    """Have a process that is started now put its sets in the same order each time, so that a result repeats."""
    before = os.environ.get("PYTHONHASHSEED")
    os.environ["PYTHONHASHSEED"] = "0"
    try:
        yield
    finally:
        if before is None:
            del os.environ["PYTHONHASHSEED"]
        else:
            os.environ["PYTHONHASHSEED"] = before
