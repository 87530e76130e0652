"""Importing this does the slow part of starting a server. Only the process that servers are forked from does so."""

import warnings

import doorprize.cli
import doorprize.fronts.serve
from doorprize.games.catalogue import GAMES

with warnings.catch_warnings(action="ignore"):
    import doorprize.fronts.ssh  # noqa: F401

for game in GAMES.values():
    for preset in game.presets:
        game.unplayed(preset).warm_up()
