"""Play the page's main jobs in WebKit and Firefox, against `doorprize serve` and against a static site."""

import argparse
import signal
import sys
import tempfile
import time
from pathlib import Path

from selenium.common.exceptions import WebDriverException

from . import jobs, program
from .engines import ENGINES, HEIGHT, WIDTH, Missing
from .player import Player

HOSTS = {"server": program.served, "site": program.static}
_SIZE = "return [innerWidth, innerHeight]"


def read_arguments():
    parser = argparse.ArgumentParser(prog="./check-browsers", description=__doc__)
    parser.add_argument(
        "--engine", action="append", choices=ENGINES, help="Use this one. It may be repeated."
    )
    parser.add_argument("--only", choices=HOSTS, help="Leave out the other way of hosting the page.")
    parser.add_argument(
        "--pictures", type=Path, metavar="FOLDER", help="Save a picture of every screen there."
    )
    parser.add_argument("--dark", action="store_true", help="Use the dark theme.")
    return parser.parse_args()


def passes(job, *players):
    """Do one job, and say how it went. Any JavaScript error fails it."""
    began = time.monotonic()
    faults = []
    try:
        job(*players)
    except (AssertionError, WebDriverException) as fault:
        faults.append(str(fault))
        players[0].photograph(f"failed-{job.__name__}")
    for player in players:
        faults += [f"JavaScript error: {error}" for error in player.errors()]
    verdict = "FAILED" if faults else "ok"
    print(f"  {verdict:6} {job.__name__.replace('_', ' ')} ({time.monotonic() - began:.0f} s)", flush=True)
    for fault in faults:
        print(f"         {fault}", flush=True)
    return not faults


def all_pass(name, engine, host, home, arguments):
    """Do the jobs in one engine, at one host. A failure ends them, since each starts where the last left off."""
    pictures = arguments.pictures and arguments.pictures / f"{name}-{host}"
    with engine.opened(arguments.dark) as driver:
        print(f"{name} {driver.capabilities['browserVersion']}, {host}", flush=True)
        player = Player(driver, home, pictures)
        player.until(lambda: player.ask(_SIZE) == [WIDTH, HEIGHT], "a window of a phone's size")
        if not all(passes(job, player) for job in jobs.EVERYWHERE):
            return False
        if host == "site":
            return passes(jobs.a_backup, player)
        with engine.opened(arguments.dark) as friends_driver:
            return passes(jobs.two_players_who_talk, player, Player(friends_driver, home, pictures))


def main():
    arguments = read_arguments()
    engines = {name: ENGINES[name]() for name in arguments.engine or ("webkit", "firefox")}
    failed = []
    with tempfile.TemporaryDirectory() as folder:
        program.use_a_copy(Path(folder))
        for name, engine in engines.items():
            for host in [arguments.only] if arguments.only else HOSTS:
                with HOSTS[host](Path(folder)) as home:
                    if not all_pass(name, engine, host, home, arguments):
                        failed.append(f"{name} ({host})")
    print(f"Failed: {', '.join(failed)}." if failed else "All passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    # The browsers and the server must be closed however this ends.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sys.exit(main())
    except Missing as missing:
        print(missing, file=sys.stderr)
        sys.exit(2)
