"""The score sheet of a game of Greed."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from ..entries import Entries, Entry
from ..score_sheet import Column, ScoreSheet
from .rules.ruleset import STEP
from .rules.state import State


def sheet_of(states: Sequence[State], names: Sequence[str]) -> ScoreSheet:
    """Write out the sheet of a game in which everyone takes their turn, from its states so far."""
    entries = Entries()
    for before, after in pairwise(states):
        if entry := entry_between(before, after):
            entries = entries.with_entry(after.sides[before.seat].turns, before.seat, entry)

    state = states[-1]
    rounds = max(side.turns for side in state.sides)
    last_turns = []
    if not state.over:
        rounds = max(rounds, state.sides[state.seat].turns + 1)
        last_turns = [state.seat, *state.seats_to_come] if state.last_chance else []
    columns = [
        column_of(state, seat, name, side.turns, last_turns)
        for seat, (name, side) in enumerate(zip(names, state.sides, strict=True))
    ]
    return ScoreSheet(columns, entries, rounds, state.rules.target)


def entry_between(before: State, after: State) -> Entry | None:
    """Return what a move wrote on the sheet, which is nothing unless it ended a turn."""
    was = before.sides[before.seat]
    now = after.sides[before.seat]
    if now.turns == was.turns:
        return None
    return Entry(now.score - was.score, bust=not now.last_turn)


def column_of(
    state: State,
    seat: int,
    name: str,
    rounds_past: int,
    last_turns: Collection[int],
    *,
    by_the_rules: bool = True,
) -> Column:
    """Say how one seat stands. Those in `last_turns` have one turn left."""
    score = state.sides[seat].score
    in_play = [state.sides[each].score for each in state.playing]
    has_left = seat in state.resigned
    needs = 0
    if seat in last_turns and not state.over:
        needs = _needed_to_lead(state, seat, by_the_rules=by_the_rules)
    return Column(
        seat=seat,
        name=name,
        score=score,
        rounds_past=rounds_past,
        has_left=has_left,
        to_move=seat == state.seat and not state.over,
        leads=not has_left and score == max(in_play) and score > min(in_play),
        needs=needs,
        place=state.places[seat] if state.over else None,
    )


def _needed_to_lead(state: State, seat: int, *, by_the_rules: bool) -> int:
    """Return the smallest turn that would put this seat alone in the lead, or 0 if it is there already."""
    score = state.sides[seat].score
    behind = max(state.sides[each].score for each in state.playing if each != seat) - score
    if behind < 0:
        return 0
    if not by_the_rules:
        return behind + 1
    return max(behind - behind % STEP + STEP, state.rules.least_bank(score))
