"""What a viewer may know after a move, in figures and in words. Only what has been shown is copied in."""

from typing import Literal, NamedTuple

from ..page import Json
from ..portrait import Portrait
from .digits import Slice, slice_under
from .grid import BOXES, column_of, row_of
from .state import LETTERS, PENALTY, WRONG_GUESS, State, box_of, label, parse

Event = Literal["start", "open", "match", "miss", "wrong", "solved", "resign"]

WRONG_GUESSES_SHOWN = 10


class Figure(NamedTuple):
    label: str
    value: str


class View(NamedTuple):
    number: int  # how many moves have been played
    event: Event  # what the last move was
    slices: tuple[Slice | None, ...]  # by box, where it has been uncovered
    cleared: frozenset[int]
    open: dict[int, str]  # the box that is waiting for a second, with its value
    pair: dict[int, str]  # the two that were just compared, which are shown only for a moment
    tries: int
    wrong: tuple[str, ...]  # the latest wrong guesses
    says: str  # what happened
    over: bool
    answer: str | None  # the number, once it may be shown
    sums: list[Figure]  # how the final score adds up, line by line
    uncovered: list[str]  # what the last move uncovered, in words
    figures: list[Figure]  # the counts to show, or in a race each player's name and points
    cheer: bool  # it is a moment to celebrate
    # Each kind of game adds these.
    prompt: str = ""  # what comes next
    can_open: bool = False  # the viewer may open a box
    can_type: bool = False  # they may type the digits of a guess
    can_guess: bool = False  # they may make that guess now
    drilled: bool = False  # it is practice, in which there is only the number to give
    # A race adds these.
    actor: int = 0  # the seat that made the last move
    active: int | None = None  # the seat whose name to mark
    portrait: Portrait | None = None  # the computer's
    outcome: str = ""  # who won
    remark: str = ""  # what the computer says
    speaker: str = ""  # its name
    # The flow adds these.
    typed: str = ""  # the digits of the next guess
    cursor: int | None = None
    fits: list[list[int]] | None = None  # the digits that fit each column, if the hint is on

    def settled(self) -> "View":
        """Return this view with its pair closed. Their values are then for the player to remember."""
        if self.event == "miss":
            return self._replace(pair={}, says="No match.")
        return self._replace(pair={})

    @property
    def is_race(self) -> bool:
        return self.active is not None

    @property
    def actor_name(self) -> str:
        """In a race, what to call the player who made the last move."""
        return self.figures[self.actor].label

    @property
    def spoken(self) -> str:
        """All that happened, for someone who cannot see the board."""
        sentences = [self.says, *self.uncovered]
        if self.remark:
            sentences.append(f'{self.speaker}: "{self.remark}"')
        return " ".join(sentences)

    def as_json(self) -> Json:
        return {
            "number": self.number,
            "event": self.event,
            "boxes": self._boxes_as_json(),
            "wrong": self.wrong,
            "says": self.says,
            "spoken": self.spoken,
            "prompt": self.prompt,
            "over": self.over,
            "sums": [list(line) for line in self.sums],
            "figures": [list(figure) for figure in self.figures],
            "cheer": self.cheer,
            "can_open": self.can_open,
            "can_type": self.can_type,
            "can_guess": self.can_guess,
            "active": self.active,
            "portrait": self.portrait._asdict() if self.portrait else None,
            "outcome": self.outcome,
            "remark": self.remark,
            "speaker": self.speaker,
            "fits": self.fits,
        }

    def _boxes_as_json(self) -> list[Json]:
        values = self.open | self.pair
        return [
            {
                "letter": LETTERS[box],
                "value": values.get(box),
                "part": part._asdict() if part else None,
                "cleared": box in self.cleared,
            }
            for box, part in enumerate(self.slices)
        ]


def view(number: int, before: State, move: str | None, state: State, *, withhold: bool) -> View:
    """Build the part of a view that is the same for everyone. `withhold` hides the answer after giving up."""
    answer = None
    slices = state.slices
    if state.solved or (state.resigned and not withhold):
        answer = state.number
        slices = [slice_under(answer, box) for box in range(BOXES)]
    waiting = {}
    if state.open is not None and not state.over:
        waiting = _values_of(state, state.open)
    last = _last_move(before, move, state, answer)
    return View(
        number=number,
        event=last.event,
        slices=tuple(slices),
        cleared=state.cleared,
        open=waiting,
        pair=_values_of(state, *last.pair),
        tries=state.tries,
        wrong=state.wrong.latest(WRONG_GUESSES_SHOWN),
        says=last.says,
        over=state.over,
        answer=answer,
        sums=_sums(state),
        uncovered=[_uncovered(state, box) for box in sorted(state.cleared - before.cleared)],
        figures=_counts(state),
        cheer=state.solved,
    )


def what_next(state: State) -> str:
    """Tell the player whose move it is what they can do."""
    if state.all_cleared:
        return "The board is clear. What is the number?"
    if state.open is None:
        return "Choose a box, or guess."
    return "Choose a second box, or guess."


class _LastMove(NamedTuple):
    event: Event
    says: str
    pair: tuple[int, ...] = ()


def _last_move(before: State, move: str | None, state: State, answer: str | None) -> _LastMove:
    verb, rest = parse(move) if move else ("deal", [])
    if verb == "open":
        return _opening(before, box_of(rest[0]), state)
    if state.solved:
        return _LastMove("solved", f"{answer} is right!")
    if verb == "guess":
        return _LastMove("wrong", f"{rest[0]} is wrong. That adds {WRONG_GUESS} non-matches.")
    if verb == "resign" and answer:
        return _LastMove("resign", f"The number was {answer}.")
    if verb == "resign":
        return _LastMove("resign", "The number stays hidden until the day is over.")
    return _LastMove("start", "A five-digit number lies under the boxes.")


def _opening(before: State, box: int, state: State) -> _LastMove:
    if before.open is None:
        return _LastMove("open", f"{_value_in_words(state, box)}.")
    pair = (before.open, box)
    values = f"{_value_in_words(state, before.open)}, {_value_in_words(state, box)}."
    if state.misses > before.misses:
        return _LastMove("miss", f"{values} No match.", pair)
    return _LastMove("match", f"{values} A match, for {state.points - before.points}!", pair)


def _values_of(state: State, *boxes: int) -> dict[int, str]:
    return {box: label(state.values[box]) for box in boxes}


def _value_in_words(state: State, box: int) -> str:
    return f"{LETTERS[box]} is {label(state.values[box])}"


def _uncovered(state: State, box: int) -> str:
    part = slice_under(state.number, box)
    return f"Under {LETTERS[box]}, in column {column_of(box) + 1}, row {row_of(box) + 1}: {part.name}."


def _counts(state: State) -> list[Figure]:
    return [
        Figure("Points", f"{state.points:,}"),
        Figure("Non-matches", f"{state.non_matches:,}"),
        Figure("Bonus", f"{state.bonus:,}"),
        Figure("Tries", f"{state.tries:,}"),
    ]


def _sums(state: State) -> list[Figure]:
    if state.score is None:
        return []
    return [
        Figure("Points", f"{state.points:,}"),
        Figure(f"Non-matches {state.non_matches} x {PENALTY}", f"{-PENALTY * state.non_matches:,}"),
        Figure("Bonus left", f"+{state.bonus:,}"),
        Figure("Score", f"{state.score:,}"),
    ]
