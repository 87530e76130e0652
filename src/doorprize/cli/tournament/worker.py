"""What runs inside a bot's own process: it loads the bot, and answers each position that it is sent.

Answers go back as JSON and never as pickles, so that nothing of the bot's is ever run by the tournament itself.
"""

import io
import os
import signal
import sys
from math import ceil
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, NoReturn

import msgspec

from doorprize.games.errors import Refusal
from doorprize.games.greed.rules.position import Position

from .. import bots

_LONGEST_PRINT = 200  # So many bytes of what a bot prints are kept.
_GRACE = 10  # A process ends itself so many seconds after the tournament should have ended it.


class Question(NamedTuple):
    position: Position
    seed: int | None  # It comes with the first question of each game.


class Answer(msgspec.Struct, omit_defaults=True):
    """One is sent when the process has started, one when the bot is loaded, and then one for each question."""

    choice: int | None = None  # The place of the bot's choice in `position.choices`.
    failure: str = ""
    printed: str = ""  # The beginning of all that the bot has printed.


class _Screen(io.RawIOBase):
    """Stands in for standard output and standard error, and keeps only the beginning of what is printed."""

    def __init__(self) -> None:
        self.beginning = b""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        room = _LONGEST_PRINT - len(self.beginning)
        self.beginning += bytes(data[:room])
        return len(data)


class _NoKeyboard(io.RawIOBase):
    """Stands in for standard input."""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> NoReturn:
        raise EOFError("It tried to read standard input, and nobody can type in a tournament")


def serve(name: str, connection: Connection, seconds_to_load: float, seconds_to_decide: float) -> None:
    """Answer the tournament's questions until the bot fails, or the tournament has gone."""
    _leave_the_terminal()
    screen = _Screen()
    sys.stdout = sys.stderr = io.TextIOWrapper(screen, "utf-8", "replace", write_through=True)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_NoKeyboard()), "utf-8")

    def send(*, choice: int | None = None, failure: str = "") -> None:
        _end_this_process_after(None)
        answer = Answer(choice, _encodable(failure), screen.beginning.decode(errors="ignore"))
        connection.send_bytes(msgspec.json.encode(answer))

    try:
        send()
        _end_this_process_after(seconds_to_load)
        bots.seed_random_numbers(0)
        _, bot = bots.load(name, sys.stdout, who="It")
        send()
        while True:
            question: Question = connection.recv()
            _end_this_process_after(seconds_to_decide)
            if question.seed is not None:
                bots.seed_random_numbers(question.seed)
            choices = question.position.choices
            send(choice=choices.index(bot(question.position)))
    except Refusal as refusal:
        send(failure=str(refusal))
    except BaseException as error:  # A bot may raise anything, even KeyboardInterrupt.
        send(failure=f"It failed. {bots.cause_of(error, bots.path_of(name))}")
    finally:
        _exit_with_any_children()


def _leave_the_terminal() -> None:
    """Take no keys and no Ctrl-C, and write nothing, even from C. The tournament alone has the terminal."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setsid()  # Whatever the bot starts is then in this process's group, and can be ended with it.
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard_stream in (0, 1, 2):
        os.dup2(nothing, standard_stream)


def _end_this_process_after(seconds: float | None) -> None:
    """Have the system end a bot that hangs, in case the tournament has been killed and cannot. None calls it off."""
    if sys.platform != "win32":
        signal.alarm(0 if seconds is None else ceil(seconds) + _GRACE)


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _exit_with_any_children() -> NoReturn:
    """Exit at once. An ordinary exit would wait for any threads that the bot has left running."""
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)
