"""Loaded dice, stacked boxes and seeded games, by way of files in the home folder.

Run as a program, this is doorprize with them.
"""

import os
import sys
from types import SimpleNamespace

from doorprize.config import folders
from doorprize.games.concentration import game as concentration
from doorprize.games.greed.rules import dice
from doorprize.hall.table import chance

FAIR_THROW, FAIR_DEAL = dice.throw, concentration.deal


def waiting(name):
    path = folders.folder("data") / name
    path.touch()
    return path


def throw(secret, number, many):
    first, *rest = waiting("throws").read_text().split() or [""]
    waiting("throws").write_text(" ".join(rest))
    return tuple(sorted(map(int, first))) or FAIR_THROW(secret, number, many)


def deal(secret):
    return waiting("deal").read_text() or FAIR_DEAL(secret)


def next_secret(length):
    """Return the secret of seed 1, then of seed 2, and so on, counting across all of a test's processes."""
    with waiting("secrets").open("ab", buffering=0) as tally:
        tally.write(b".")
        return chance.new_secret(tally.tell())[:length]


def seed_every_game(replace=setattr):
    """The games stay ranked, since the program cannot tell. In a test's own process, give `monkeypatch.setattr`."""
    assert chance.os, "This is where secrets are expected to come from."
    replace(chance, "os", SimpleNamespace(urandom=next_secret))


def run(arguments):
    from doorprize import cli

    dice.throw, concentration.deal = throw, deal
    seed_every_game()
    sys.exit(cli.run(arguments))


def serve(environment, log):
    os.environ.clear()
    os.environ.update(environment)
    with log.open("a") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    run(["serve"])


if __name__ == "__main__":
    run(sys.argv[1:])
