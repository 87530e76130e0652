"""Working the score pad: typing an entry, choosing one to correct, and the pad's own menu."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from doorprize.games.effects import BACK, LEAVE, Action, Coach, Effect, Place, Play, Question
from doorprize.games.errors import Refusal
from doorprize.games.frame import Beat, Frame
from doorprize.games.page import Json
from doorprize.games.score_sheet import ScoreSheet
from doorprize.games.words import count

from ..flow import GreedFlow
from ..help import PAD_KEYS_PAGE
from ..rules.position import Then
from ..rules.scoring import Dice, packed, parse_dice
from ..rules.state import moves_of
from ..view import Cursor, View
from . import cursor, roster, totals
from .game import Pad
from .ledger import Ledger
from .moves import REDO, UNDO
from .typed import is_a_throw, read_total

ROUNDS_IN_A_FRAME = 8  # The page asks for earlier ones by itself, so a press costs the same in any game.
_LONGEST_ENTRY = 40  # characters
_TYPING_VERBS = ("digit", "sign", "space", "rub")
# Once a throw has been entered, the keys that type an entry do what they do in any game.
_WHILE_PICKING = {
    "digit": "die",
    "rub": UNDO,
    "enter": "bank",
    "space": "throw",
    "down": "throw",
    REDO: "throw",
}

_UNDO = Action(UNDO, "U", "undo")
_REDO = Action(REDO, "R", "redo")
_CORRECT = Action("right", "F", "fix an entry")
_MENU = Action("menu", "Esc", "menu")
_PLAYERS = Action("players", "P", "players and target")
_SAVE = Action("save", "W", "save or print")
_DISCARD = Action("discard", "D", "discard the game")


class PadFlow(GreedFlow):
    game: Pad
    keys = {
        **GreedFlow.keys,
        **{digit: f"digit {digit}" for digit in "0123456789"},
        **{sign: f"sign {sign}" for sign in "+-"},
        **{key: key for key in ("enter", "down", "pageup", "pagedown")},
        " ": "space",
        "backspace": "rub",
        "x": "bust",
        "r": REDO,
    }
    keys_page = PAD_KEYS_PAGE
    asides = ("help", "sheet")
    practised = False
    talks = False  # There is talk enough at a real table.

    _typed = ""
    _cursor: Cursor | None = None  # the entry that is being corrected

    @property
    def _ledger(self) -> Ledger:
        return self.game.ledger_at(self.seen)

    @property
    def _sheet(self) -> ScoreSheet:
        assert self.view.pad
        return self.view.pad.sheet

    @property
    def _is_picking(self) -> bool:
        return self._draft is not None and not self._cursor

    def moved_on(self) -> None:
        super().moved_on()
        self._typed = ""
        self._cursor = None

    def is_typing(self, key: str) -> bool:
        verb = self.keys.get(key, "").partition(" ")[0]
        takes_an_entry = self.view.mine or self._cursor
        if self._is_picking or not takes_an_entry:
            return False
        return verb in _TYPING_VERBS or (verb == "enter" and bool(self._typed))

    def is_worth_repeating(self, key: str) -> bool:
        return self.keys.get(key.lower()) in (UNDO, REDO)

    def decide(self, intent: str) -> Effect:
        verb, _, what = intent.partition(" ")
        if not self.viewer.seats:
            return super().decide(intent)
        if self._cursor and verb in ("menu", UNDO):
            self._cursor = None
            self._typed = ""
            return None
        if verb == "menu":
            return Question(
                "To correct an entry, choose it on the sheet.",
                lasting=True,
                choices=self.menu(),
                about="menu",
            )
        if verb == UNDO and self._typed:
            self._typed = ""
            return None
        if verb in (UNDO, REDO) and not self._picks:
            return Play([verb])
        if verb in roster.VERBS:
            return roster.decide(self._ledger, verb, what)
        if verb == "fix":
            return self._fix(what)
        if verb == "cell":
            self._point_at(what)
            return None
        if self._cursor and verb in (*_TYPING_VERBS, *cursor.STEPS, "enter", "bust"):
            return self._correct_at(self._cursor, verb, what)
        if verb in ("up", "left", "right") and not self._is_picking:
            self._cursor = cursor.latest_entry(self._sheet)
            self._typed = ""
            return None
        return super().decide(intent)

    def _fix(self, what: str) -> Effect:
        round_number, seat, total = [*what.split(" ", 2), "", ""][:3]
        if not (round_number.isascii() and round_number.isdecimal() and len(round_number) < 7):
            raise Refusal("Say which round to correct, as in: fix 3 Bo 550")
        points = None if total.lower() == "none" else read_total(total)
        return totals.correct(self._ledger, self._sheet, int(round_number), self._seat(seat), points)

    def _point_at(self, what: str) -> None:
        round_number, _, seat = what.partition(" ")
        column = self._sheet.column_of(self._seat(seat))
        if column and round_number in map(str, range(1, column.rounds_past + 1)):
            self._cursor = Cursor(int(round_number), column.seat)
            self._typed = ""

    def _seat(self, word: str) -> int:
        return roster.read_seat(self._ledger, word)

    def play(self, verb: str, what: str) -> Effect:
        if verb == "hint" and what not in ("", "on"):
            return self._advise_on(what)
        if verb in ("entry", "total", "always"):
            return self._enter(verb, what)
        if verb in ("bust", "inherit"):
            return Play([verb])
        if self._is_picking:
            return super().play(_WHILE_PICKING.get(verb, verb), what)
        if verb in _TYPING_VERBS:
            self._type(verb, what)
            return None
        if verb == "enter" and self._typed:
            return self._enter("entry", self._take_typed())
        if verb in ("enter", "bank") and self.view.event == "keep":
            return Play(["bank"])
        if verb == "hint" and self.view.inheritance:
            return super().play(verb, what)
        wanted = f"Enter the {count(self.view.left, 'die', 'dice')} thrown"
        raise Refusal(
            f"Advice needs the throw. {wanted}." if verb == "hint" else f"{wanted}, or the turn's total."
        )

    def _type(self, verb: str, what: str) -> None:
        if verb == "rub":
            self._typed = self._typed[:-1]
        elif verb == "space":
            self._typed += " " if self._typed else ""
        else:
            self._typed += what
        self._typed = self._typed[:_LONGEST_ENTRY]

    def _take_typed(self) -> str:
        typed = self._typed
        self._typed = ""
        return typed

    def _correct_at(self, at: Cursor, verb: str, what: str) -> Effect:
        if verb in cursor.STEPS:
            self._cursor = cursor.moved(self._sheet, at, verb)
            self._typed = ""
            return None
        if verb in _TYPING_VERBS:
            self._type(verb, what)
            return None
        if verb == "enter" and not self._typed:
            raise Refusal("Type the right total first, or press Esc to leave it as it is.")
        total = "bust" if verb == "bust" else self._take_typed()
        return self._fix(f"{at.round_number} {at.seat} {'none' if total == '-' else total}")

    def _enter(self, verb: str, typed: str) -> Play | Question:
        """Take a "total", or an "entry" that may be a throw instead. With "always", no total is questioned again."""
        left = self.view.left
        if verb == "entry" and is_a_throw(typed, left):
            dice = parse_dice(typed)
            if len(dice) != left:
                raise Refusal(f"That is {count(len(dice), 'die', 'dice')}, but {left} were thrown.")
            return Play([f"throw {packed(dice)}"])

        points = read_total(typed)
        if verb == "always":
            return Play(["checks off", f"write {points}"])
        doubt = ""
        if verb == "entry" and len(typed) >= left - 1 > 2 and is_a_throw(typed, len(typed)):
            doubt = f"As a throw, that is {len(typed)} dice and not {left}."
        kept = self._draft.total if self._draft else self._ledger.state.turn
        return totals.enter(self._ledger, points, kept, doubt)

    def _advise_on(self, what: str) -> Effect:
        """Advise on a throw that is not written down. It is given as its dice, and then the turn's points before it."""
        faces, _, so_far = what.partition(" ")
        dice = parse_dice(faces)
        turn = read_total(so_far) if so_far else 0
        rules = self.game.rules
        if len(dice) > rules.dice:
            raise Refusal(f"That is {len(dice)} dice, but these rules have {rules.dice}.")
        if turn < 0:
            raise Refusal("Advice needs the points of this turn so far, which cannot be below 0.")
        position = replace(self.game.position_at(self.seen), dice=dice, turn=turn, held=None)
        return self.with_help("Take a hint?", Coach(self.viewer.aids, advice=partial(self._hint, position)))

    def moves_of(self, keep: Dice, then: Then) -> Sequence[str]:
        """Leave the throw out, since the player makes it with real dice and then enters it."""
        return [move for move in moves_of(keep, then) if move != "throw"]

    def places(self) -> list[Place]:
        own: list[Place] = ["players", "latecomer"] if self.viewer.seats else []
        return [*super().places(), *own]

    def offered(self) -> list[Action]:
        hint = Action("hint", "H", "advice")
        if self._is_picking:
            return [
                Action("", "1-6", "pick"),
                Action("bust", "X", "bust"),
                *self._undo_and_redo(),
                hint,
                _MENU,
            ]
        inherit = [Action("inherit", "I", "inherit")] if self.view.inheritance else []
        return [Action("bust", "X", "bust"), *inherit, *self._undo_and_redo(), _CORRECT, hint, _MENU]

    def _undo_and_redo(self) -> list[Action]:
        return [_UNDO, _REDO] if self.game.can_redo(self.seen) else [_UNDO]

    def menu(self) -> list[Action]:
        actions = [BACK]
        if self.in_play:
            actions += [Action("latecomer", "A", "add a player"), Action("skip", "K", "skip this turn")]
        if self.viewer.seats:
            actions.append(_PLAYERS)
        if self.may_share:
            actions.append(Action("share", "L", "let others follow"))
        actions.append(_SAVE)
        if self.settings():
            actions.append(Action("settings", "S", "settings"))
        if self.in_play:
            actions.append(Action("end", "E", "end the game now"))
        if self.viewer.seats and not self._sheet.discarded:
            actions.append(_DISCARD)
        return [*actions, LEAVE._replace(label="leave for later") if self.in_play else LEAVE]

    def ending(self) -> list[Action]:
        usual = [action for action in super().ending() if action.intent not in ("sheet", "leave")]
        if not self.viewer.seats:
            return [*usual, _SAVE, LEAVE]
        play_on = [Action("resume", "O", "play on")] if len(self._ledger.playing) > 1 else []
        return [*usual, _SAVE, *play_on, _CORRECT, *self._undo_and_redo(), LEAVE]

    def frame(self) -> Frame[View]:
        frame = super().frame()
        if self._cursor:
            keys = {**self.keys, "escape": "menu", ".": "menu"}
            actions = [
                Action("", "Arrows", "choose"),
                Action("enter", "Enter", "change it"),
                Action("bust", "X", "bust"),
                Action("menu", "Esc", "cancel"),
            ]
            return frame._replace(keys=keys, actions=actions)
        if frame.view.over and self.viewer.seats:
            return frame._replace(keys={"up": "up", **frame.keys})
        switches = self.aid_switches()  # They are in the menu, and would crowd out the pad's own keys.
        return frame._replace(actions=[action for action in frame.actions if action not in switches])

    def beats(self, step: View) -> Iterator[Beat[View]]:
        """Pace only the computer's moves. What happens on the real table needs no showing."""
        if self.game.programs[step.actor] and not step.is_an_edit:
            yield from super().beats(step)

    def tip(self) -> str:
        return ""

    def at_rest(self) -> View:
        view = super().at_rest()
        assert view.pad
        draft = None if self._cursor else view.draft
        return view._replace(pad=view.pad._replace(typed=self._typed, cursor=self._cursor), draft=draft)

    def as_json(self, view: View) -> Json:
        ledger = self._ledger
        pad = {
            "sheet": self._sheet.latest(ROUNDS_IN_A_FRAME).as_json(),
            "turn": f"{ledger.round_number}:{ledger.state.seat}",
            "can_undo": bool(self.game.last_entry(self.seen)),
            "can_redo": self.game.can_redo(self.seen),
        }
        return super().as_json(view) | {"pad": pad}
