"""Which screen shows what. Those that Home does not need are imported late, to start quickly."""

from doorprize.dialogs.model import Form, Home, Menu, Reading, Wait

from ..targets import OpenGame, OwnQuestion, Pages, Screen, Target
from .app import App
from .home import Title


def present(app: App, target: Target) -> Screen:
    if isinstance(target, Home):
        return Title(app, target)
    from . import form, menu, pager, play, wait

    match target:
        case Menu():
            return menu.Choices(app, target)
        case OwnQuestion():
            return menu.Answering(app, target)
        case Form():
            return form.Filling(app, target)
        case Wait():
            return wait.Waiting(app, target)
        case Reading():
            return pager.Read(app, target)
        case Pages():
            return pager.GamePages(app, target)
        case OpenGame():
            return play.Playing(app, target)
    assert callable(target), target
    return target(app)
