"""What a `RiggedServer` needs, imported once by the process that each is forked from."""

import warnings
from importlib import import_module

from doorprize.dialogs import routes
from doorprize.games.catalogue import GAMES

MODULES = (
    "tests.support.rigged",
    "doorprize.cli",
    "doorprize.fronts.server.serve",
    "doorprize.fronts.server.ssh",
    "doorprize.fronts.server.telnet",
    "doorprize.terminal.plain.present",
    "doorprize.terminal.screens.present",
)

with warnings.catch_warnings(action="ignore"):
    for module in MODULES:
        import_module(module)
routes.load_all()
for game in GAMES.values():
    for preset in game.presets:
        game.unplayed(preset).warm_up()
