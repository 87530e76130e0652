"""What the player may know after a move. Only what has been shown is copied in."""

from typing import Literal, NamedTuple

from ..page import Json
from ..portrait import Portrait
from .digits import Slice, slice_under
from .par import read_early
from .state import LETTERS, PENALTY, WRONG_GUESS, State, box_of, label, parse

Event = Literal["start", "open", "match", "miss", "wrong", "solved", "resign"]

LISTED = 10  # wrong guesses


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
    wrong: tuple[str, ...]  # the latest
    says: str
    prompt: str
    over: bool
    answer: str | None
    sums: list[tuple[str, str]]  # the score, line by line
    uncovered: list[str]  # what the last move lifted, in words
    figures: list[tuple[str, str]]  # the counts to show
    cheer: bool = False  # is it a moment to celebrate?
    drilled: bool = False  # is there only the number to give?
    # In a race:
    actor: int = 0  # who made the last move
    active: int | None = None  # whose figure to mark
    mine: bool = True  # may the viewer move?
    portrait: Portrait | None = None  # the computer's
    outcome: str = ""  # once it is over
    typed: str = ""  # of the next guess
    cursor: int | None = None
    fits: list[list[int]] | None = None  # for each column, if the hint is on

    def settled(self) -> "View":
        """Once the pair has closed, its values are for the player to remember."""
        return self._replace(pair={}, says="No match.") if self.event == "miss" else self._replace(pair={})

    @property
    def spoken(self) -> str:
        return " ".join([self.says, *self.uncovered])

    def as_json(self) -> Json:
        values, shape = self.open | self.pair, self._asdict()
        shape["boxes"] = [
            {
                "letter": letter,
                "value": values.get(box),
                "part": part and part._asdict(),
                "cleared": box in self.cleared,
            }
            for box, (letter, part) in enumerate(zip(LETTERS, self.slices, strict=True))
        ]
        shape["portrait"] = self.portrait and self.portrait._asdict()
        unsent = ("slices", "cleared", "open", "pair", "uncovered", "typed", "cursor", "drilled")
        return {key: value for key, value in shape.items() if key not in unsent} | {"spoken": self.spoken}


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
        if early := read_early(before):
            says += f" Read early, with {early} boxes still shut."
    elif verb == "guess":
        event, says = "wrong", f"{rest[0]} is wrong. That adds {WRONG_GUESS} non-matches."
    elif verb == "resign":
        event = "resign"
        says = f"The number was {answer}." if answer else "The number stays secret until the day is over."
    counts = {
        "Points": state.points,
        "Non-matches": state.non_matches,
        "Bonus": state.bonus,
        "Tries": state.tries,
    }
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
        wrong=state.wrong.latest(LISTED),
        says=says,
        prompt=_prompt(state),
        over=state.over,
        answer=answer,
        sums=_sums(state),
        figures=[(label, f"{value:,}") for label, value in counts.items()],
        cheer=state.solved and bool(read_early(before)),
        uncovered=[
            f"Under {LETTERS[box]}, in column {box % 5 + 1}, row {box // 5 + 1}: {slice_under(state.number, box).name}."
            for box in sorted(state.cleared - before.cleared)
        ],
    )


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
