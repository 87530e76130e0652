"""Concentration in typed lines, with every slice named in words."""

import re
from collections.abc import Sequence
from itertools import groupby

from doorprize.games.concentration.grid import columns
from doorprize.games.concentration.help import CHART
from doorprize.games.concentration.state import LETTERS
from doorprize.games.concentration.view import View
from doorprize.games.errors import Refusal, quoted
from doorprize.games.words import listed

from ..figures import in_a_sentence

PROMPT = "boxes"
PICTURE = CHART
COMMANDS = """\
Type a box's letter, or two with a space between. Type five digits to guess.
"board" says what has been uncovered, and "chart" describes the digits."""
# There is no "q" for leaving, because Q is a box.
WORDS = {
    "z": "chart",
    "digits": "chart",
    "board": "score",
    "": "score",
    "!": "hint on",
    "hint off": "hint off",
}

NEARLY_EVERY_DIGIT = 9  # as many as fit the first column before any of it is uncovered


def commands(view: View) -> str:
    if view.drilled:
        return 'Type the five digits. "chart" describes what each digit looks like.'
    return COMMANDS


def intents(line: str, view: View) -> list[str]:
    """Read a line as a guess, or as one or two boxes to open."""
    line = line.lower()
    if line.startswith("guess") or line[0].isdigit():
        return [f"guess {line.removeprefix('guess')}"]
    words = re.split(r"[\s,]+", line)
    letters = "".join(word for word in words if word not in ("open", "and"))
    if not 1 <= len(letters) <= 2:
        raise Refusal(f"{quoted(line)} means nothing here.\n{COMMANDS}")
    if view.open and len(letters) == 2:
        [open_box] = view.open
        raise Refusal(f"{LETTERS[open_box]} is open already. Give one box to go with it.")
    return [f"open {letter}" for letter in letters]


def told(steps: Sequence[View]) -> list[str]:
    """Say what each move did, and then the points if there was a match."""
    lines = [_in_words(step) for step in _without_first_boxes(steps)]
    last = steps[-1]
    if any(step.event == "match" for step in steps) and not last.over:
        lines.append(in_a_sentence(last.figures if last.is_race else last.figures[:1]))
    return lines


def told_briefly(steps: Sequence[View], seats: Sequence[int]) -> list[str]:
    """Give each player's turn one line. It still has every box, since they are all there to be remembered."""
    worth_telling = [step for step in _without_first_boxes(steps) if not _is_anothers_first_box(step, seats)]
    lines = []
    for _, turn in groupby(worth_telling, key=lambda step: (step.actor, step.event == "start")):
        first, *others = turn
        lines.append(" ".join([_in_words(first), *(step.spoken for step in others)]))
    return lines


def _without_first_boxes(steps: Sequence[View]) -> list[View]:
    """Leave out the opening of a box whose pair is told next, since that names both."""
    kept: list[View] = []
    for step in steps:
        if step.pair and kept and kept[-1].event == "open":
            kept.pop()
        kept.append(step)
    return kept


def _is_anothers_first_box(step: View, seats: Sequence[int]) -> bool:
    return step.is_race and step.event == "open" and step.actor not in seats


def _in_words(step: View) -> str:
    if step.drilled:
        # It describes five whole columns, which are easier to go back over on lines of their own.
        return "\n".join([step.says, *step.uncovered])
    if step.is_race and (step.open or step.pair):
        return f"{step.actor_name}: {step.spoken}"
    return step.spoken


def hint(view: View, earlier: View | None) -> list[str]:
    """Say which digits fit each column where that has changed. A column that any digit fits is not news."""
    if not view.fits:
        return []
    lines = _narrowed_columns(view.fits)
    if earlier and earlier.fits:
        heard = _narrowed_columns(earlier.fits)
        return [line for line in lines if line not in heard]
    if not lines:
        return ["So far, any digit fits any column."]
    if len(lines) < len(view.fits):
        lines.append("Any digit fits elsewhere.")
    return lines


def prompt(view: View) -> list[str]:
    """Say what comes next, or how the score adds up at the end."""
    if view.over:
        sums = [f"{line.label}: {line.value}" for line in view.sums]
        return [*sums, view.prompt]
    if view.drilled:
        return [f"{in_a_sentence(view.figures)} {view.prompt}"]
    return [view.prompt]


def brief_prompt(view: View) -> list[str]:
    """Say whose turn it is in a race, and otherwise only what is out of the ordinary."""
    if view.is_race:
        return [] if view.open else [view.prompt]
    has_boxes_to_open = not view.drilled and len(view.cleared) < len(LETTERS)
    return [] if has_boxes_to_open else prompt(view)


def score(view: View) -> list[str]:
    """Describe the board column by column, since each column is one digit, and give the figures."""
    if any(view.slices):
        names = [part.name if part else f"box {LETTERS[box]}" for box, part in enumerate(view.slices)]
        lines = [f"Column {place}: {', '.join(column)}." for place, column in enumerate(columns(names), 1)]
    else:
        lines = ["All the boxes are there: A to E in the top row, down to U to Y."]
    for box, value in view.open.items():
        lines.append(f"{LETTERS[box]} is open: {value}.")
    if not view.sums and not view.drilled:
        lines.append(in_a_sentence(view.figures))
    return lines


def rules_out_little(digits: Sequence[int]) -> bool:
    """Say whether so many digits fit a column that the hint should just say "any"."""
    return len(digits) >= NEARLY_EVERY_DIGIT


def _narrowed_columns(fits: list[list[int]]) -> list[str]:
    return [
        f"Column {place}: {listed(digits, 'or')}."
        for place, digits in enumerate(fits, 1)
        if not rules_out_little(digits)
    ]
