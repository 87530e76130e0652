"""Working the score pad: typing an entry, choosing one to correct, and picking from a throw that was entered."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from doorprize.games.effects import Action, Coach, Effect, Place, Play, Question
from doorprize.games.errors import Refusal
from doorprize.games.frame import Beat, Frame
from doorprize.games.page import Json
from doorprize.games.score_sheet import ScoreSheet
from doorprize.games.words import count

from ..flow import GreedFlow
from ..help import PAD_KEYS_PAGE
from ..rules.position import Then
from ..rules.scoring import Dice, check_number_of_dice, packed, parse_dice
from ..rules.state import moves_of
from ..view import Cursor, PadView, View
from . import actions, cursor, keys, roster, totals
from .game import Pad
from .keys import TYPING_VERBS
from .ledger import Ledger
from .moves import REDO, UNDO
from .typed import is_a_throw, may_be_a_mistyped_throw, read_total

ROUNDS_IN_A_FRAME = 8  # The page asks for earlier ones by itself, so a press costs the same in any game.
_LONGEST_ENTRY = 40  # characters


class PadFlow(GreedFlow):
    game: Pad
    keys_page = PAD_KEYS_PAGE
    asides = ("help", "sheet")
    practised = False
    talks = False  # There is talk enough at a real table.

    _typed = ""
    _typed_for = 0  # the seat whose turn it was when the typing began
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

    @property
    def _keys_now(self) -> Mapping[str, str]:
        if self._is_picking:
            return keys.PICKING
        usual = keys.CORRECTING if self._cursor else keys.ENTERING
        return keys.in_mid_word(usual) if self._typed[:1].isalpha() else usual

    def moved_on(self) -> None:
        """Keep what is being typed through a move on another screen, or its second half would be taken alone."""
        super().moved_on()
        if self._cursor and not cursor.is_on_an_entry(self._sheet, self._cursor):
            self._point_at(None)

    def is_typing(self, key: str) -> bool:
        verb = self._keys_now.get(key.lower(), "").partition(" ")[0]
        if not (self.view.mine or self._cursor):
            return False
        return verb in TYPING_VERBS or (verb == "enter" and bool(self._typed))

    def is_worth_repeating(self, key: str) -> bool:
        return self._keys_now.get(key.lower()) in (UNDO, REDO)

    def press(self, intent: str) -> Effect:
        effect = super().press(intent)
        if isinstance(effect, Play):
            self._point_at(None)
        return effect

    def decide(self, intent: str) -> Effect:
        verb, _, what = intent.partition(" ")
        if not self.viewer.seats:
            return super().decide(intent)
        if (verb == UNDO and (self._cursor or self._typed)) or (verb == "menu" and self._cursor):
            self._point_at(None)
            return None
        if verb == "menu":
            words = "To correct an entry, choose it on the sheet."
            return Question(words, lasting=True, choices=self.menu(), about="menu")
        if verb in (UNDO, REDO) and not self._picks:
            return Play([verb])
        if verb in roster.VERBS:
            return roster.decide(self._ledger, verb, what)
        if verb == "fix":
            return self._fix(what)
        if verb in ("correct", "cell"):
            self._point_at(cursor.at_cell(self._sheet, what) if what else cursor.latest_entry(self._sheet))
            return None
        if self._cursor and verb in (*TYPING_VERBS, *cursor.STEPS, "enter", "bust"):
            return self._correct_at(self._cursor, verb, what)
        if self.view.over and verb in ("digit", "enter", "entry", "total", "bust"):
            # The Enter that follows must not start another game.
            self._typed = what if verb == "digit" else ""
            raise Refusal("The game is over. For more turns, choose to play on.")
        return super().decide(intent)

    def play(self, verb: str, what: str) -> Effect:
        if verb == "hint" and what not in ("", "on"):
            return self._advise_on(what)
        if verb in ("entry", "total", "always"):
            return self._enter(verb, what)
        if verb in ("bust", "inherit"):
            return Play([verb])
        if self._is_picking:
            # Once dice are picked, R throws as ever.
            return super().play("throw" if verb == REDO else verb, what)
        if verb in TYPING_VERBS:
            self._type(verb, what)
            return None
        if verb == "enter" and self._typed:
            return self._enter_what_was_typed()
        if verb in ("enter", "bank") and self.view.event == "keep":
            return Play(["bank"])
        if verb == "hint" and self.view.inheritance:
            return super().play(verb, what)
        wanted = f"Enter the {count(self.view.left, 'die', 'dice')} thrown"
        if verb == "hint":
            raise Refusal(f"Advice needs the throw. {wanted}.")
        raise Refusal(f"{wanted}, or the turn's total.")

    def _type(self, verb: str, what: str) -> None:
        if not self._typed:
            self._typed_for = self._ledger.state.seat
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

    def _enter_what_was_typed(self) -> Effect:
        typed = self._take_typed()
        effect = self.play("bank", "") if typed in ("b", "bank") else self._enter("entry", typed)
        mover = self._ledger.state.seat
        if mover != self._typed_for and isinstance(effect, Play):
            name = self._ledger.names[mover]
            return Question(f"The turn moved on in another window. Enter {typed} for {name}?", effect)
        return effect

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
        if verb == "entry" and may_be_a_mistyped_throw(typed, left):
            doubt = f"As a throw, that is {len(typed)} dice and not {left}."
        kept = self._draft.total if self._draft else self._ledger.state.turn
        return totals.enter(self._ledger, points, kept, doubt)

    def _point_at(self, entry: Cursor | None) -> None:
        self._cursor = entry
        self._typed = ""

    def _correct_at(self, at: Cursor, verb: str, what: str) -> Effect:
        if verb in cursor.STEPS:
            self._point_at(cursor.moved(self._sheet, at, verb))
            return None
        if verb in TYPING_VERBS:
            self._type(verb, what)
            return None
        if verb == "enter" and not self._typed:
            raise Refusal("Type the right total first, or press Esc to leave it as it is.")
        total = "bust" if verb == "bust" else self._take_typed()
        return self._fix(f"{at.round_number} {at.seat} {'none' if total == '-' else total}")

    def _fix(self, what: str) -> Effect:
        round_number, _, rest = what.partition(" ")
        seat, _, total = rest.partition(" ")
        if not re.fullmatch("[0-9]{1,6}", round_number):
            raise Refusal("Say which round to correct, as in: fix 3 Bo 550")
        points = None if total.lower() == "none" else read_total(total)
        at = Cursor(int(round_number), roster.read_seat(self._ledger, seat))
        return totals.correct(self._ledger, self._sheet, at, points)

    def _advise_on(self, what: str) -> Effect:
        """Advise on a throw that is not written down. It is given as its dice, and then the turn's points before it."""
        faces, _, so_far = what.partition(" ")
        dice = parse_dice(faces)
        turn = read_total(so_far) if so_far else 0
        check_number_of_dice(self.game.rules, dice)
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
        return actions.in_play(self.view, is_picking=self._is_picking, can_redo=self.game.can_redo(self.seen))

    def menu(self) -> list[Action]:
        return actions.menu(
            super().menu(), self._sheet, may_write=bool(self.viewer.seats), in_play=self.in_play
        )

    def ending(self) -> list[Action]:
        if not self.viewer.seats:
            return actions.for_a_follower(super().ending())
        return actions.at_the_end(super().ending(), self._ledger, can_redo=self.game.can_redo(self.seen))

    def frame(self) -> Frame[View]:
        frame = super().frame()
        if not self.viewer.seats:
            return frame
        if frame.view.over and not self._cursor:
            enter = {"enter": "enter"} if self._typed else {}
            return frame._replace(keys={**keys.DIGITS, "up": "correct", **frame.keys, **enter})

        at_any_time = {key: intent for key, intent in frame.keys.items() if intent in ("menu", "help")}
        # The aids' switches are in the menu, and would crowd out the pad's own keys.
        offered = actions.CORRECTING if self._cursor else self.offered()
        return frame._replace(keys={**self._keys_now, **at_any_time}, actions=offered)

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
        sheet = view.pad.sheet
        if view.chances:
            sheet = sheet._replace(
                columns=[each._replace(odds=view.odds_of(each.seat)) for each in sheet.columns]
            )
        return view._replace(pad=PadView(sheet, self._typed, self._cursor), draft=draft)

    def as_json(self, view: View) -> Json:
        assert view.pad
        ledger = self._ledger
        pad = {
            "sheet": view.pad.sheet.latest(ROUNDS_IN_A_FRAME).as_json(),
            "turn": f"{ledger.round_number}:{ledger.state.seat}",
            "can_undo": bool(self.game.last_entry(self.seen)),
            "can_redo": self.game.can_redo(self.seen),
        }
        return super().as_json(view) | {"pad": pad}
