"""Concentration in typed lines, with every slice named in words."""

import re
from collections.abc import Sequence

from doorprize.games.concentration.grid import columns
from doorprize.games.concentration.help import CHART
from doorprize.games.concentration.state import LETTERS
from doorprize.games.concentration.view import View
from doorprize.games.errors import Refusal, quoted
from doorprize.games.words import listed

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


def told(step: View) -> list[str]:
    """Say what a move did. In a race, say also who opened the box."""
    says = step.says
    if step.is_race and (step.open or step.pair):
        says = f"{step.actor_name}: {says}"
    return [says, *step.uncovered]


def prompt(view: View) -> list[str]:
    """Say how the game stands, and what comes next."""
    if view.over:
        sums = [f"{line.label}: {line.value}" for line in view.sums]
        return [*sums, view.prompt]
    hint = _hint(view.fits) if view.fits else []
    if view.open:
        return [*hint, view.prompt]
    counts = ", ".join(f"{figure.label} {figure.value}" for figure in view.figures)
    return [*hint, f"{counts}. {view.prompt}"]


def score(view: View) -> list[str]:
    """Describe the board column by column, since each column is one digit."""
    if any(view.slices):
        names = [part.name if part else f"box {LETTERS[box]}" for box, part in enumerate(view.slices)]
        lines = [f"Column {place}: {', '.join(column)}." for place, column in enumerate(columns(names), 1)]
    else:
        lines = ["All the boxes are there: A to E in the top row, down to U to Y."]
    for box, value in view.open.items():
        lines.append(f"{LETTERS[box]} is open: {value}.")
    return lines


def rules_out_little(digits: Sequence[int]) -> bool:
    """Say whether so many digits fit a column that the hint should just say "any"."""
    return len(digits) >= NEARLY_EVERY_DIGIT


def _hint(fits: list[list[int]]) -> list[str]:
    lines = []
    for place, digits in enumerate(fits, 1):
        choices = "any digit" if rules_out_little(digits) else listed(digits, "or")
        lines.append(f"Column {place}: {choices}.")
    return lines
