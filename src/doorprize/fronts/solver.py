"""Works out the odds of the rules in the hall's backlog, away from play.

Run as a program, it solves one set of rules, and reports on standard output in lines of JSON.
"""

import json
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Generator, Iterable, Iterator

from doorprize.config import files, folders
from doorprize.config.solution_cache import Disk
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.hall.backlog import CRASHED, NOT_SAVED, OUT_OF_MEMORY, Backlog, Interrupted, in_turn

from .logs import log

LONGEST = 1200  # seconds that a host gives to one solve
FORESEEN = 8  # seconds after which its pace shows whether it will take longer than that
REPORT_SECONDS = 0.2  # between reports of progress
NICENESS = 15  # This lets players have the CPU first.

KILLED = "The work on the odds was cut short."
NOT_STARTED = "The program that works out the odds could not be started."
TOO_LONG = "These odds would take too long to work out. A lower winning score is quicker."


def in_the_background(backlog: Backlog, *, apart: bool) -> None:
    """Have the backlog worked on a thread. If `apart`, each solve gets a process that gives way to players."""
    one_at_a_time = threading.Lock()

    def work() -> None:
        with one_at_a_time:
            if apart:
                backlog.work_now(_in_a_process)
            else:
                backlog.work_now()

    def begin() -> None:
        threading.Thread(target=work, daemon=True).start()

    backlog.begin = begin


def _in_a_process(game: AnyGame) -> Generator[float, None, None]:
    """Solve in a new process, and yield the share that is done. A failure is a refusal that gives its cause."""
    from subprocess import DEVNULL, PIPE, Popen

    try:
        child = Popen(_command(game), stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL, text=True, errors="replace")
    except OSError as error:
        log.error("The solver could not be started: %s", error)
        raise Interrupted(NOT_STARTED) from None
    with child:
        try:
            yield from _read_reports(child.stdout or ())
            status = child.wait()
        finally:
            child.kill()
    if status:
        raise _explain_exit(status)


def _command(game: AnyGame) -> list[str]:
    return [sys.executable, "-P", "-m", __name__, game.kind, game.stored_rules]


def _read_reports(lines: Iterable[str]) -> Iterator[float]:
    for line in lines:
        try:
            report = json.loads(line)
        except ValueError:
            continue  # A library has printed something, or the process was killed in the middle of a line.
        match report:
            case {"done": done}:
                yield done
            case {"cause": cause, "details": details, "interrupted": interrupted}:
                log.warning("A solve failed: %s", details or cause)
                if interrupted:
                    raise Interrupted(cause)
                raise Refusal(cause)


def _explain_exit(status: int) -> Refusal:
    """Tell from its exit status why a process ended without a report."""
    if status > 0:
        log.error("The solver ended with status %d", status)
    else:
        log.error("The solver was ended by signal %d (%s)", -status, signal.strsignal(-status))

    if sys.platform == "win32":
        was_killed = status == 1  # Windows has no signals, and this is the status that taskkill leaves.
    elif -status == signal.SIGXCPU:
        return Refusal(TOO_LONG)
    else:
        was_killed = -status in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
    if was_killed:
        return Interrupted(KILLED)
    return Refusal(CRASHED)


class _NotSaved(Exception):
    """A table could not be written. The message has a path in it, so it is for the host alone."""


class _CheckedDisk(Disk):
    """A cache that says why a table cannot be kept, since the answer is lost when this process ends."""

    def write(self, name: str, data: bytes) -> None:
        super().write(name, data)
        if self.read(name, len(data)) == data:
            return
        # The usual cache hides its errors, so one more try is the way to learn the cause.
        try:
            files.write_atomically(folders.solved() / name, data)
        except Refusal as refusal:
            raise _NotSaved(str(refusal)) from None


def _solve(kind: str, rules: str) -> None:
    """Print a line of JSON for each step forward, and one for a failure."""
    try:
        _solve_and_report_progress(kind, rules)
    except Refusal as refusal:
        _report_failure(str(refusal))
    except _NotSaved as error:
        _report_failure(NOT_SAVED, details=str(error))
    except MemoryError:
        _report_failure(OUT_OF_MEMORY, interrupted=True)
    except Exception:
        _report_failure(CRASHED, details=traceback.format_exc())


def _solve_and_report_progress(kind: str, rules: str) -> None:
    """Solve, and print how much is done. If nobody is left to read that, printing fails and the process ends."""
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    game = GAMES[kind].unplayed(json.loads(rules), _CheckedDisk())
    reported_at = time.monotonic()
    for done in in_turn(game):
        seconds_allowed_so_far = max(FORESEEN, LONGEST * done)
        if done and time.process_time() > seconds_allowed_so_far:
            raise Refusal(TOO_LONG)
        if time.monotonic() > reported_at + REPORT_SECONDS:
            reported_at = time.monotonic()
            print(json.dumps({"done": float(done)}), flush=True)


def _report_failure(cause: str, *, details: str = "", interrupted: bool = False) -> None:
    """Print a failure, with a cause for the player and details for the host's log."""
    print(json.dumps({"cause": cause, "details": details, "interrupted": interrupted}), flush=True)


if __name__ == "__main__":
    _solve(*sys.argv[1:])
