"""Practice at reading the digits: numbers of which less and less is shown, though always enough."""

from itertools import combinations
from typing import Any

from ..chance import drawer
from ..errors import Refusal
from ..flow import Effect, Play
from ..game import SolutionCache, Viewer
from ..page import Json, Page
from ..practice import Drill, DrillFlow, Lesson
from .digits import DIGITS, draw_number, slice_under
from .flow import ConcentrationFlow
from .grid import SIDE, box_at, column_of, columns, row_of
from .help import INSTRUCTIONS
from .state import VALUES, State, as_typed, number_in
from .view import Figure, View, view

LESSONS = {"digits": Lesson("The digits", "Read them with more and more hidden", "Only one number fits.")}
SLICES_SHOWN = (4, 3, 3, 2, 2)  # of each digit, round by round


def compose(topic: str, secret: bytes, solution_cache: SolutionCache) -> list[Json]:
    """Draw the items of a drill. Each has a `number`, and the `boxes` that are cleared to show it."""
    draw = drawer(secret, topic)
    items = []
    for slices in SLICES_SHOWN:
        number = draw_number(draw)
        boxes = []
        for column, digit in enumerate(number):
            choices = _rows_that_identify(int(digit), slices)
            rows = choices[draw(len(choices))]
            boxes += [box_at(row, column) for row in rows]
        items.append({"number": number, "boxes": sorted(boxes)})
    return items


def _rows_that_identify(digit: int, how_many: int) -> list[tuple[int, ...]]:
    """List each set of so many rows in which no other digit looks the same as this one."""
    found = []
    for rows in combinations(range(SIDE), how_many):
        alike = [parts for parts in DIGITS if all(parts[row] == DIGITS[digit][row] for row in rows)]
        if len(alike) == 1:
            found.append(rows)
    return found


class DigitDrill(Drill[View]):
    kind = "concentration"
    check_label = "Check the deal"

    def is_right(self, item: Json, answer: str) -> bool:
        return bool(number_in(answer) == item["number"])

    def help(self) -> Page:
        return INSTRUCTIONS

    def view(self, number: int, viewer: Viewer) -> View:
        state = self.states[number]
        rounds = len(self.items)
        shown = min(state.at, rounds - 1)  # The last number stays up at the end.
        item = self.items[shown]
        right = sum(state.marks)
        # A board that has been given up shows its whole number, which is what an answer should bring.
        board = State(item["number"], VALUES, frozenset(item["boxes"]), resigned=bool(state.answer))
        seen = view(number, board, None, board, withhold=False)._replace(
            figures=[Figure("Number", f"{shown + 1} of {rounds}"), Figure("Right", str(right))],
            over=False,
            drilled=True,
        )
        if state.at == rounds:
            return seen._replace(
                says=f"{self.tally(state)}.",
                prompt=self.last_words(state),
                sums=[Figure("Right", f"{right} of {rounds}")],
                over=True,
                cheer=all(state.marks),
            )
        if not state.answer:
            return seen._replace(
                says=self.script["lead"],
                prompt="What is it?",
                uncovered=_columns_in_words(seen),
                can_type=bool(viewer.seats),
                can_guess=bool(viewer.seats),
            )
        if state.marks[-1]:
            return seen._replace(event="solved", says=f"{state.answer} is right!")
        says = f"It is {board.number}, not {state.answer}."
        return seen._replace(event="wrong", says=says, prompt=_why_wrong(board, state.answer))


def _columns_in_words(seen: View) -> list[str]:
    names = [part.name if part else "hidden" for part in seen.slices]
    return [f"Column {place}: {', '.join(column)}." for place, column in enumerate(columns(names), 1)]


def _why_wrong(board: State, answer: str) -> str:
    """Point to the leftmost slice that was on show and rules the answer out."""
    telling = [
        box for box in sorted(board.cleared) if slice_under(answer, box) != slice_under(board.number, box)
    ]
    box = min(telling, key=column_of)
    column = column_of(box)
    return (
        f"Column {column + 1} cannot be {answer[column]}: "
        f"row {row_of(box) + 1} would show the {slice_under(answer, box).name}."
    )


class DigitDrillFlow(DrillFlow, ConcentrationFlow):
    game: Any  # It is a `DigitDrill`, where the flow that this builds on has a `Concentration`.

    def moved_on(self) -> None:
        self._typed = ""

    def play(self, verb: str, what: str) -> Effect:
        if self.marked:
            return Play(["next"]) if verb == "next" else None
        if verb == "guess" or (verb == "enter" and self._typed):
            answer = what if what else self._typed
            return Play([f"answer {as_typed(answer)}"])
        if verb not in ("digit", "undo"):
            raise Refusal("Boxes do not open in this practice. Type the five digits.")
        return super().play(verb, what)

    def tip(self) -> str:
        return ""
