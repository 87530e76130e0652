"""A game on the score pad. Undo, redo and every correction are moves too, so a stored game only ever grows."""

from typing import Any, NamedTuple

from doorprize.games.errors import IllegalMove
from doorprize.games.game import Viewer
from doorprize.games.page import Heading, Json, Page
from doorprize.games.score_sheet import ScoreSheet

from ..game import Greed
from ..help import PAD_HELP
from ..rules.position import Position
from ..rules.scoring import Dice
from ..rules.state import State, Verb, parse
from ..view import View
from . import narration, position
from .changes import MOST_PLAYERS, after_a_dice_move, after_a_pad_move
from .corrections import with_corrections_in_place, with_final_names
from .ledger import Ledger
from .moves import REDO, UNDO, Add, Checks, Fix, Target, Write, read_move
from .sheet import sheet_of

QUICK_TO_REPLAY = 300  # moves


class Moment(NamedTuple):
    """The pad after one move. Its numbers are those of moves, counted from 1, or are 0 for none."""

    ledger: Ledger
    standing: int = 0  # the latest move that has not been taken back
    last_undo: int = 0  # the undo that a redo would reverse
    edition: int = 0  # the latest move that may have changed an earlier round
    is_a_setting: bool = True  # Nothing has been done yet but to set the game up, which is not taken back.


class _Tidied(NamedTuple):
    """What `as_played` gave at one moment, kept because it is slow to work out."""

    moment: Moment
    game: "Pad"


class Pad(Greed):
    def start(self, rules: object) -> State:
        state = super().start(rules)
        order = tuple(range(len(self.names)))
        self._moments = [Moment(Ledger(state, self.names, order, self.rules.target, self.names))]
        self._as_played: _Tidied | None = None
        self.programs += (None,) * (MOST_PLAYERS - len(self.programs))  # for latecomers
        return state

    @property
    def ledger(self) -> Ledger:
        return self._moments[-1].ledger

    def ledger_at(self, number: int) -> Ledger:
        return self._moments[number].ledger

    def play(self, move: str) -> None:
        moment = self._moment_after(move)
        self._moments.append(moment)
        self.states.append(moment.ledger.state)
        self.moves.append(move)
        self.names = moment.ledger.names

    def rewind(self, number: int) -> None:
        super().rewind(number)
        del self._moments[number + 1 :]
        self.names = self.ledger.names

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_moments": self._moments[:1], "_as_played": None}

    def _moment_after(self, move: str) -> Moment:
        number = len(self.moves) + 1
        now = self._moments[-1]
        own_move = read_move(move)
        if own_move == UNDO:
            entry = self.last_entry(number - 1)
            if not entry:
                raise IllegalMove("There is nothing to take back.")
            return self._moments[entry - 1]._replace(last_undo=number, edition=number)
        if own_move == REDO:
            if not now.last_undo:
                raise IllegalMove("There is nothing to redo. Redo puts back what Undo has just taken.")
            return self._moments[now.last_undo - 1]._replace(edition=number)

        ledger = after_a_pad_move(now.ledger, own_move) if own_move else after_a_dice_move(now.ledger, move)
        return Moment(
            ledger,
            standing=number,
            edition=number if isinstance(own_move, Fix | Add) else now.edition,
            is_a_setting=now.is_a_setting and isinstance(own_move, Target | Checks),
        )

    def last_entry(self, moves_played: int) -> int:
        """Return the number of the move that begins what an undo would take back, or 0 if there is nothing."""
        number = self._moments[moves_played].standing
        while number and self._continues_an_entry(number):
            number = self._moments[number - 1].standing
        return 0 if self._moments[number].is_a_setting else number

    def can_redo(self, moves_played: int) -> bool:
        return bool(self._moments[moves_played].last_undo)

    def _continues_an_entry(self, number: int) -> bool:
        """Is that move part of the entry before it: the computer's answer, or the bank after a keep?"""
        dice_move = self.dice_move(number - 1)
        if not dice_move or dice_move[0] == "resign":
            return False
        before = self.states[number - 1]
        return bool(self.programs[before.seat]) or (dice_move[0] == "bank" and not before.dice)

    def _standing_steps(self, moves_played: int) -> list[narration.Step]:
        """List the steps that have not been taken back."""
        latest_first = []
        number = self._moments[moves_played].standing
        while number:
            latest_first.append(self._step(number))
            number = self._moments[number - 1].standing
        return latest_first[::-1]

    def dice_move(self, index: int) -> tuple[Verb, Dice] | None:
        own_move = read_move(self.moves[index])
        if isinstance(own_move, Write):
            return "total", (own_move.points,)
        return parse(self.moves[index]) if own_move is None else None

    def view(self, number: int, viewer: Viewer) -> View:
        own_move = read_move(self.moves[number - 1]) if number else None
        change: narration.Change
        if own_move == UNDO:
            change = narration.TakenBack(self._step(self.last_entry(number - 1)))
        elif own_move == REDO:
            change = narration.PutBack(self._step(self.last_entry(number)))
        else:
            change = self._step(number)
        return narration.view_of(number, change, self.ledger_at(number), self.score_sheet(number), viewer)

    def _step(self, number: int) -> narration.Step:
        if not number:
            return narration.Step(self.ledger_at(0), None, self.ledger_at(0))
        return narration.Step(self.ledger_at(number - 1), self.moves[number - 1], self.ledger_at(number))

    def help(self) -> Page:
        rules = super().help()
        return Page(PAD_HELP.title, [*PAD_HELP.blocks, Heading(rules.title), *rules.blocks])

    def is_a_way_out(self, move: str) -> bool:
        return move in ("end", "discard") or super().is_a_way_out(move)

    def score_sheet(self, number: int) -> ScoreSheet:
        moment = self._moments[number]
        return sheet_of(moment.ledger)._replace(edition=moment.edition)

    def strays_at(self, number: int) -> str:
        return position.why_it_strays(self.ledger_at(number))

    def by_the_rules(self, number: int) -> tuple[State, list[int]]:
        ledger = self.ledger_at(number)
        return position.by_the_rules(ledger), position.order_of_turns(ledger)

    def position_at(self, number: int) -> Position:
        return position.position_of(self.ledger_at(number))

    def summary(self) -> Json:
        summary = super().summary()
        if self.ledger.stopped == "discarded":
            del summary["places"]
            summary |= {"winner": None, "discarded": True}
        return summary

    @property
    def record_keys(self) -> Json:
        keys = super().record_keys | {"opponents": list(self.programs[: len(self.names)])}
        if latecomers := len(self.names) - len(self.ledger_at(0).names):
            keys["latecomers"] = latecomers
        return keys

    @property
    def recorded_moves(self) -> list[str]:
        """The moves that stand. A record has each player's final name only, so it needs no move that renames one."""
        moves = [with_final_names(step, self.ledger) for step in self._standing_steps(len(self.moves))]
        return [move for move in moves if move]

    def as_played(self) -> "Pad":
        now = self._moments[-1]
        if not now.edition and now.ledger.names == self.ledger_at(0).names:
            return self
        if not self._as_played or self._as_played.moment is not now:
            self._as_played = _Tidied(now, self._tidied(now))
        return self._as_played.game

    @property
    def slow_as_played(self) -> bool:
        is_at_hand = self._as_played and self._as_played.moment is self._moments[-1]
        return len(self.moves) > QUICK_TO_REPLAY and not is_at_hand

    def _tidied(self, now: Moment) -> "Pad":
        steps = self._standing_steps(now.standing)
        first_players = len(self.ledger_at(0).names)
        tidied = Pad(
            now.ledger.names[:first_players], self.rules, self.programs[:first_players], self.solution_cache
        )
        with_corrections_in_place(tidied, steps, now.ledger)
        tidied._as_played = _Tidied(tidied._moments[-1], tidied)
        return tidied
