"""Working through the hall's backlog of solves, away from play. Run as a program, it does one."""

import json
import os
import sys
import threading
import time
from collections.abc import Generator
from contextlib import suppress

from doorprize.config.shelf import DISK
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.hall.backlog import Backlog, in_turn

LONGEST = 1200  # seconds that a host gives to one solve
FORESEEN = 8  # seconds after which its pace is known


def in_the_background(backlog: Backlog, *, apart: bool) -> None:
    """On a thread. A host keeps it `apart`, in a process that gives way to players."""
    one_at_a_time = threading.Lock()

    def work() -> None:
        with one_at_a_time:
            backlog.work_now(_in_a_process) if apart else backlog.work_now()

    backlog.begin = lambda: threading.Thread(target=work, daemon=True).start()


def _in_a_process(game: AnyGame) -> Generator[float, None, None]:
    from subprocess import DEVNULL, PIPE, Popen

    command = [sys.executable, "-P", "-m", __name__, game.kind, game.stored_rules]
    with suppress(OSError), Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL, text=True) as child:
        try:
            for said in map(json.loads, child.stdout or ()):
                if isinstance(said, str):
                    raise Refusal(said)
                yield said
        finally:
            child.kill()


def _solve(kind: str, rules: str) -> None:
    """It prints the share that is done, or a refusal. With nobody left to read that, it ends."""
    if hasattr(os, "nice"):
        os.nice(15)
    told = time.monotonic()
    try:
        for done in in_turn(GAMES[kind].unplayed(json.loads(rules), DISK)):
            if time.process_time() > max(FORESEEN, LONGEST * done) and done:
                raise Refusal("These rules would take too long to solve here. A lower target is quicker.")
            if time.monotonic() > told + 0.2:
                told = time.monotonic()
                print(done, flush=True)
    except Refusal as refusal:
        print(json.dumps(str(refusal)), flush=True)


if __name__ == "__main__":
    _solve(*sys.argv[1:])
