"""What the player may know after a move. Only what has been shown is copied in."""

from typing import Literal, NamedTuple

from ..words import listed
from .digits import Slice, fitting, slice_under
from .state import LETTERS, PENALTY, WRONG_GUESS, State, box_of, label, parse

Event = Literal["start", "open", "match", "miss", "wrong", "solved", "resign"]


class View(NamedTuple):
    number: int  # moves played
    event: Event
    slices: tuple[Slice | None, ...]  # under each box, where it has been uncovered
    cleared: frozenset[int]
    open: dict[int, str]  # the box that is waiting for a second, with its value
    pair: dict[int, str]  # the two that were just compared: shown for a moment, then gone
    points: int
    non_matches: int
    bonus: int
    tries: int
    wrong: tuple[str, ...]
    says: str
    prompt: str
    over: bool
    answer: str | None
    sums: list[tuple[str, str]]  # the score, line by line

    def settled(self) -> "View":
        """Once the pair has closed, its values are for the player to remember."""
        return self._replace(pair={}, says="No match.") if self.event == "miss" else self._replace(pair={})

    @property
    def hint(self) -> list[list[int]]:
        return fitting(self.slices)


def view(number: int, before: State, move: str | None, state: State, *, withhold: bool) -> View:
    """`withhold` keeps the answer from a player who gave up."""
    answer = state.number if state.solved or (state.resigned and not withhold) else None
    verb, rest = parse(move) if move else ("deal", [])
    event: Event = "start"
    pair: dict[int, str] = {}
    says = "A five-digit number lies under the boxes."
    if verb == "open" and before.open is not None:
        pair = {box: label(state.values[box]) for box in (before.open, box_of(rest[0]))}
        event = "miss" if state.misses > before.misses else "match"
        says = ", ".join(f"{LETTERS[box]} is {value}" for box, value in pair.items())
        says += ". No match." if event == "miss" else f". A match, for {state.points - before.points}!"
    elif verb == "open":
        event, says = "open", f"{rest[0].upper()} is {label(state.values[box_of(rest[0])])}."
    elif state.solved:
        event, says = "solved", f"{answer} is right!"
    elif verb == "guess":
        event, says = "wrong", f"{rest[0]} is wrong. That adds {WRONG_GUESS} non-matches."
    elif verb == "resign":
        event = "resign"
        says = f"The number was {answer}." if answer else "The number stays secret until the day is over."
    return View(
        number=number,
        event=event,
        slices=tuple([slice_under(answer, box) for box in range(25)] if answer else state.slices),
        cleared=state.cleared,
        open={} if state.open is None or state.over else {state.open: label(state.values[state.open])},
        pair=pair,
        points=state.points,
        non_matches=state.non_matches,
        bonus=state.bonus,
        tries=state.tries,
        wrong=state.wrong,
        says=says,
        prompt=_prompt(state),
        over=state.over,
        answer=answer,
        sums=_sums(state),
    )


def hint_words(fits: list[list[int]]) -> list[str]:
    return ["any digit" if len(digits) >= 9 else listed(digits, "or") for digits in fits]


def _prompt(state: State) -> str:
    if state.over:
        return "No score is entered." if state.resigned else f"You score {state.score:,}."
    if len(state.cleared) == 25:
        return "The board is clear. What is the number?"
    return "Choose a box, or guess." if state.open is None else "Choose a second box, or guess."


def _sums(state: State) -> list[tuple[str, str]]:
    if state.score is None:
        return []
    return [
        ("Points", f"{state.points:,}"),
        (f"Non-matches {state.non_matches} x {PENALTY}", f"{-PENALTY * state.non_matches:,}"),
        ("Bonus left", f"+{state.bonus:,}"),
        ("Score", f"{state.score:,}"),
    ]
