"""Games whose secrets come in a fixed order, so that every run of a test meets the same dice and the same deals.

To the program they are ordinary games, which can be ranked. A site's engine runs this file too.
"""

import random
from types import SimpleNamespace

from doorprize.hall.table import chance


def fixed_source(name):
    """Make a stand-in for the `os` module, from which `chance` takes its secrets. Each name has its own order."""
    return SimpleNamespace(urandom=random.Random(name).randbytes)


def seed_games(name):
    chance.os = fixed_source(name)
