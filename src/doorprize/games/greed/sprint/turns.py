"""Sprints taken apart into turns, and set side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from doorprize.games.entries import Entries, Entry
from doorprize.games.score_sheet import Column, ScoreSheet

from ..rules.position import Choice, Position
from ..rules.scoring import named, spaced
from ..rules.state import Side, State, parse
from .rules import TURNS, turns_played

MOST_DIFFERENCES = 5


class Decision(NamedTuple):
    number: int  # of the move that showed the dice, counted from 1
    position: Position
    choice: Choice


class Turn(NamedTuple):
    decisions: list[Decision]
    after: Side

    @property
    def points(self) -> int:
        return self.after.last_turn


class Played(NamedTuple):
    """One player's sprint, or as much of it as may be shown."""

    name: str
    moves: Sequence[str]
    states: Sequence[State]

    @property
    def turns(self) -> list[Turn]:
        """The turns that are finished."""
        turns: list[Turn] = []
        decisions: list[Decision] = []
        for number, state in enumerate(self.states[1:], 1):
            if turns_played(state) > len(turns):
                turns.append(Turn(decisions, state.sides[0]))
                decisions = []
            elif state.dice and (choice := self._choice_at(number)):
                decisions.append(Decision(number, state.position, choice))
        return turns

    def _choice_at(self, number: int) -> Choice | None:
        """Read what was done with the dice that this move threw. It is None if the player never decided."""
        verbs = [parse(move) for move in self.moves[number : number + 2]]
        match verbs:
            case [("bank", _), *_]:
                return Choice((), 0, "bank")
            case [("keep", keep), (("throw" | "bank") as then, _)]:
                points = self.states[number + 1].turn - self.states[number].turn
                return Choice(keep, points, "bank" if then == "bank" else "throw")
        return None


def sheet(players: Sequence[tuple[str, Sequence[Turn]]], *, over: bool) -> ScoreSheet:
    """Write out a score sheet from each player's name and finished turns."""
    scores = [turns[-1].after.score if turns else 0 for _, turns in players]
    entries = Entries()
    for turn_number in range(1, TURNS + 1):
        for seat, (_, turns) in enumerate(players):
            if turn_number <= len(turns):
                points = turns[turn_number - 1].points
                entries = entries.with_entry(turn_number, seat, Entry(points, bust=not points))
    columns = [
        Column(
            seat=seat,
            name=name,
            score=score,
            rounds_past=len(turns),
            has_left=over and len(turns) < max(len(others) for _, others in players),
            leads=score == max(scores) > min(scores),
            place=1 + sum(other > score for other in scores) if over else None,
        )
        for seat, ((name, turns), score) in enumerate(zip(players, scores, strict=True))
    ]
    return ScoreSheet(columns, entries, max(1, *(len(turns) for _, turns in players)), target=0)


def biggest_differences(own: Played, others: Sequence[Played]) -> list[str]:
    """Tell of the turns in which a different choice made the most difference, in the order of the turns."""
    found = []
    own_turns = own.turns
    for other in others:
        for number, (one, theirs) in enumerate(zip(own_turns, other.turns, strict=False), 1):
            if gap := abs(one.points - theirs.points):
                found.append((gap, number, _first_difference(number, own.name, one, other.name, theirs)))
    widest = sorted(found, reverse=True)[:MOST_DIFFERENCES]
    return [sentence for _, _, sentence in sorted(widest, key=lambda each: each[1]) if sentence]


def _first_difference(number: int, name: str, turn: Turn, other_name: str, other_turn: Turn) -> str:
    for own, theirs in zip(turn.decisions, other_turn.decisions, strict=False):
        if own.choice != theirs.choice:
            at_stake = f", with {own.position.turn:,} so far" if own.position.turn else ""
            return (
                f"Turn {number}: the throw was {spaced(own.position.dice)}{at_stake}. "
                f"{name} {_did(own.choice, turn)}. {other_name} {_did(theirs.choice, other_turn)}."
            )
    return ""


def _did(choice: Choice, turn: Turn) -> str:
    dice = named(choice.keep) if choice.keep else "nothing"
    if choice.then == "bank":
        return f"kept {dice} and banked {turn.points:,}"
    outcome = f"made {turn.points:,}" if turn.points else "bust"
    return f"kept {dice}, threw on, and {outcome}"
