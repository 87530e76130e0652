"""What the score pad offers by name: in play, in its menu, and at the end of a game."""

from collections.abc import Sequence

from doorprize.games.effects import BACK, LEAVE, Action
from doorprize.games.score_sheet import ScoreSheet

from ..view import View
from .ledger import Ledger
from .moves import REDO, UNDO

_BUST = Action("bust", "X", "bust")
_CORRECT = Action("correct", "C", "correct an entry")
_SAVE = Action("save", "W", "save or print")

CORRECTING = [
    Action("", "Arrows", "choose"),
    Action("enter", "Enter", "change it"),
    _BUST,
    Action("menu", "Esc", "cancel"),
]


def in_play(view: View, *, is_picking: bool, can_redo: bool) -> list[Action]:
    actions = [_BUST, *_undo_and_redo(can_redo=can_redo)]
    if view.inheritance:
        actions.append(Action("inherit", "I", "inherit"))
    actions.append(Action("", "1-6", "pick") if is_picking else _CORRECT)
    return [*actions, Action("hint", "H", "advice"), Action("menu", "Esc", "menu")]


def menu(usual: Sequence[Action], sheet: ScoreSheet, *, may_write: bool, in_play: bool) -> list[Action]:
    """List the menu. A viewer who may not write on the sheet only follows the game."""
    usual_by_intent = {action.intent: action for action in usual}
    actions = [BACK]
    if in_play:
        actions += [Action("latecomer", "A", "add a player"), Action("skip", "T", "skip this turn")]
    if may_write:
        actions.append(Action("players", "P", "players and target"))
    if "share" in usual_by_intent:
        actions.append(usual_by_intent["share"]._replace(label="let others follow"))
    actions.append(_SAVE)
    if "settings" in usual_by_intent:
        actions.append(usual_by_intent["settings"])
    if in_play:
        actions.append(Action("end", "E", "end the game now"))
    if may_write and not sheet.discarded:
        actions.append(Action("discard", "D", "discard the game"))
    actions.append(LEAVE._replace(label="leave for later") if in_play else LEAVE)
    return actions


def for_a_follower(usual: Sequence[Action]) -> list[Action]:
    return [*(action for action in usual if action.intent not in ("sheet", "leave")), _SAVE, LEAVE]


def at_the_end(usual: Sequence[Action], ledger: Ledger, *, can_redo: bool) -> list[Action]:
    *actions, leave = for_a_follower(usual)
    if len(ledger.playing) > 1:
        actions.append(Action("resume", "O", "play on"))
    return [*actions, _CORRECT, *_undo_and_redo(can_redo=can_redo), leave]


def _undo_and_redo(*, can_redo: bool) -> list[Action]:
    undo = Action(UNDO, "U", "undo")
    return [undo, Action(REDO, "R", "redo")] if can_redo else [undo]
