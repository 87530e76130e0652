"""Playing a score pad's game again as it would have gone if every entry had been right the first time.

The review needs this: a slip of 5,500 for 550 would otherwise make nonsense of every chance until it was corrected.
"""

from collections.abc import Sequence
from typing import Protocol

from doorprize.games.entries import Entry, same_points
from doorprize.games.errors import Refusal

from .ledger import Ledger
from .moves import Add, Fix, Rename, read_move
from .narration import Step


class Playable(Protocol):
    @property
    def ledger(self) -> Ledger: ...

    def play(self, move: str) -> None: ...

    def rewind(self, number: int) -> None: ...


def with_corrections_in_place(game: Playable, steps: Sequence[Step], final: Ledger) -> None:
    """Play these steps in a new game, so that it ends as the `final` ledger has it.

    A correction can change who had a turn, as when it ends the game sooner. Then the steps are played as they were.
    """
    try:
        for step in steps:
            _play_corrected(game, step, final)
        if _outcome(game.ledger) == _outcome(final):
            return
    except Refusal:
        pass
    game.rewind(0)
    for step in steps:
        if move := with_final_names(step, final):
            game.play(move)


def _outcome(ledger: Ledger) -> tuple[object, ...]:
    state = ledger.state
    mover = None if state.over else state.seat
    return state.scores, state.turn, mover, ledger.rounds, ledger.playing_on


def with_final_names(step: Step, final: Ledger) -> str | None:
    """Return a step's move, as it is in a game where everyone has had their final name from the start."""
    own_move = read_move(step.move) if step.move else None
    if isinstance(own_move, Add):
        return f"add {final.names[len(step.before.names)]}"
    return None if isinstance(own_move, Rename) else step.move


def _play_corrected(game: Playable, step: Step, final: Ledger) -> None:
    move = with_final_names(step, final)
    if not move:
        return
    own_move = read_move(move)
    if isinstance(own_move, Fix):
        _make_right(game, own_move.round_number, own_move.seat, final)
        return
    if game.ledger.state.over and not step.before.state.over:
        game.play("resume")
    if not _ended_a_turn(step):
        game.play(move)
        return

    round_number = step.before.round_number
    seat = step.before.state.seat
    entry = final.entries.get(round_number, seat)
    if entry != step.after.entries.get(round_number, seat):
        move = _move_that_writes(entry)
    try:
        game.play(move)
    except Refusal:  # An earlier correction has made this bank too small to open with.
        game.play(_move_that_writes(entry))
    _make_right(game, round_number, seat, final)  # It may also have moved a penalty for three busts.


def _ended_a_turn(step: Step) -> bool:
    seat = step.before.state.seat
    return step.move == "skip" or step.after.state.sides[seat].turns > step.before.state.sides[seat].turns


def _move_that_writes(entry: Entry | None) -> str:
    if entry is None:
        return "skip"
    return f"write {entry.points}" if entry.points else "bust"


def _make_right(game: Playable, round_number: int, seat: int, final: Ledger) -> None:
    entry = final.entries.get(round_number, seat)
    if not same_points(game.ledger.entries.get(round_number, seat), entry):
        game.play(str(Fix(round_number, seat, entry)))
