"""Loaded dice and stacked boxes, by way of files in the home folder. Run as a module, this is doorprize with them."""

import os
import sys

from doorprize.config import folders
from doorprize.games.concentration import game as concentration
from doorprize.games.greed.rules import dice

FAIR_THROW, FAIR_DEAL = dice.throw, concentration.deal


def waiting(name):
    (path := folders.folder("data") / name).touch()
    return path


def throw(secret, number, many):
    first, *rest = waiting("throws").read_text().split() or [""]
    waiting("throws").write_text(" ".join(rest))
    return tuple(sorted(map(int, first))) or FAIR_THROW(secret, number, many)


def deal(secret):
    return waiting("deal").read_text() or FAIR_DEAL(secret)


def run(arguments):
    from doorprize import cli

    dice.throw, concentration.deal = throw, deal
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
