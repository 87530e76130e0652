"""Practice at reading the digits: numbers with fewer and fewer slices, though always enough."""

from itertools import combinations
from typing import Any

from ..chance import drawer
from ..errors import Refusal
from ..flow import Action, Effect, Play
from ..game import SolutionCache, Viewer
from ..page import Json, Page
from ..practice import Drill, DrillFlow, Lesson
from .digits import DIGITS
from .flow import ConcentrationFlow
from .help import INSTRUCTIONS
from .state import VALUES, State, as_typed, number_in
from .view import View, view

LESSONS = {"digits": Lesson("The digits", "Read them from fewer and fewer slices", "Only one number fits.")}
SLICES = (4, 3, 3, 2, 2)  # of each digit, in each round


def compose(topic: str, secret: bytes, solution_cache: SolutionCache) -> list[Json]:
    draw, items = drawer(secret, topic), []
    for slices in SLICES:
        digits = [1 + draw(9), *(draw(10) for _ in range(4))]
        rows = [(ways := _telling(digit, slices))[draw(len(ways))] for digit in digits]
        boxes = sorted(5 * row + column for column in range(5) for row in rows[column])
        items.append({"number": "".join(map(str, digits)), "boxes": boxes})
    return items


def _telling(digit: int, slices: int) -> list[tuple[int, ...]]:
    """The sets of so many rows that no other digit shares."""
    return [
        rows
        for rows in combinations(range(5), slices)
        if sum(all(other[row] == DIGITS[digit][row] for row in rows) for other in DIGITS) == 1
    ]


class DigitDrill(Drill[View]):
    kind = "concentration"

    def is_right(self, item: Json, answer: str) -> bool:
        return bool(number_in(answer) == item["number"])

    def help(self) -> Page:
        return INSTRUCTIONS

    def view(self, number: int, viewer: Viewer) -> View:
        place, rounds = self.states[number], len(self.items)
        item = self.items[min(place.at, rounds - 1)]
        state = State(item["number"], VALUES, frozenset(item["boxes"]), resigned=bool(place.answer))
        figures = [("Number", f"{min(place.at + 1, rounds)} of {rounds}"), ("Right", str(sum(place.marks)))]
        seen = view(number, state, None, state, withhold=False)._replace(
            figures=figures, over=False, drilled=True
        )
        if place.at == rounds:
            seen = seen._replace(
                says=f"{self.tally(place).capitalize()}.", sums=[("Right", f"{sum(place.marks)} of {rounds}")]
            )
            return seen._replace(over=True, cheer=all(place.marks), prompt=self.last_words(place))
        if not place.answer:
            return seen._replace(says=self.script["lead"], prompt="What is it?", uncovered=by_column(seen))
        if place.marks[-1]:
            return seen._replace(event="solved", says=f"{place.answer} is right!", prompt="")
        return seen._replace(
            event="wrong", says=f"It is {state.number}, not {place.answer}.", prompt=_why(item, place.answer)
        )


def by_column(seen: View) -> list[str]:
    parts = [part.name if part else "hidden" for part in seen.slices]
    return [f"Column {column + 1}: {', '.join(parts[column::5])}." for column in range(5)]


def _why(item: Json, answer: str) -> str:
    box, said = next(
        (box, digit)
        for box in sorted(item["boxes"], key=lambda box: box % 5)
        if DIGITS[digit := int(answer[box % 5])][box // 5] != DIGITS[int(item["number"][box % 5])][box // 5]
    )
    return (
        f"Column {box % 5 + 1} is no {said}, whose row {box // 5 + 1} is the {DIGITS[said][box // 5].name}."
    )


class DigitDrillFlow(DrillFlow, ConcentrationFlow):
    game: Any

    def moved_on(self) -> None:
        self._typed = ""

    def play(self, verb: str, what: str) -> Effect:
        if self.marked:
            return Play(["next"]) if verb == "next" else None
        if verb == "guess" or (verb == "enter" and self._typed):
            return Play([f"answer {as_typed(what or self._typed)}"])
        if verb not in ("digit", "undo"):
            raise Refusal("No more boxes open here. Give the five digits.")
        return super().play(verb, what)

    def offered(self) -> list[Action]:
        return [each for each in super().offered() if each.label != "open"]

    def tip(self) -> str:
        return ""
