"""Which prompt shows what, in typed lines."""

from doorprize.dialogs.model import Form, Home, Menu, Reading, Wait

from ..targets import OpenGame, OwnQuestion, Target
from . import form, menu, wait
from .play import Playing
from .session import LineSession, Prompt


def present(session: LineSession, target: Target) -> Prompt:
    match target:
        case Home():
            return menu.AtHome(session, target)
        case Menu():
            return menu.Choosing(session, target)
        case OwnQuestion():
            return menu.Answering(session, target)
        case Form():
            return form.prompt_for(session, target)
        case Wait():
            return wait.Waiting(session, target)
        case Reading():
            return wait.Read(session, target)
    assert isinstance(target, OpenGame), target
    return Playing(session, target)
