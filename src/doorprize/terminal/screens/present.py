"""Which screen shows what. Those that the menu does not need are imported late, to start quickly."""

from typing import Any

from ..menus.main import MainMenu
from ..menus.model import Form, History, Menu, NewGame, OpenGame, Pages, Waiting
from ..session import Solving
from .app import App, Drawn
from .menu import Choices, Title


def present(app: App, wanted: Any) -> Drawn:
    if isinstance(wanted, MainMenu | Menu):
        return Title(app, wanted) if isinstance(wanted, MainMenu) else Choices(app, wanted)
    from . import asides, forms, history, pager, play, setup

    match wanted:
        case Form():
            return forms.Filling(app, wanted)
        case Waiting():
            return forms.Inviting(app, wanted)
        case Pages():
            return pager.Pager(app, wanted)
        case History():
            return history.Games(app)
        case NewGame(game, rules):
            return setup.Setup(app, game, rules)
        case Solving():
            return asides.Solve(app, wanted)
        case OpenGame():
            return play.Playing(app, wanted)
    screen: Drawn = wanted(app)
    return screen
