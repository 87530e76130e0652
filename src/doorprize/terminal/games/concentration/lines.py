"""Concentration in typed lines, with every slice named in words."""

import re

from doorprize.games.concentration.help import CHART
from doorprize.games.concentration.state import LETTERS
from doorprize.games.concentration.view import View
from doorprize.games.errors import Refusal, quoted
from doorprize.games.words import listed

PROMPT, PICTURE = "boxes", CHART
COMMANDS = """\
Type a box's letter, or two with a space between. Type five digits to guess.
"board" says what has been uncovered, and "chart" describes the digits."""
WORDS = {"z": "chart", "digits": "chart", "board": "score", "": "score"}  # Q is a box
WORDS |= {"!": "hint on", "hint off": "hint off"}


def commands(view: View) -> str:
    return 'Type the five digits. "chart" describes each.' if view.drilled else COMMANDS


def intents(line: str, view: View) -> list[str]:
    if line.startswith("guess") or line[0].isdigit():
        return [f"guess {line.removeprefix('guess')}"]
    letters = "".join(word for word in re.split(r"[\s,]+", line) if word not in ("open", "and"))
    if not 1 <= len(letters) <= 2:
        raise Refusal(f"{quoted(line)} means nothing here.\n{COMMANDS}")
    if view.open and len(letters) == 2:
        raise Refusal(f"{LETTERS[next(iter(view.open))]} is open already. Give one box to go with it.")
    return [f"open {letter}" for letter in letters]


def told(step: View) -> list[str]:
    who = f"{step.figures[step.actor][0]}: " if step.active is not None and (step.open or step.pair) else ""
    return [who + step.says, *step.uncovered]


def prompt(view: View) -> list[str]:
    if view.over:
        return [*(f"{label}: {amount}" for label, amount in view.sums), view.prompt]
    fits = ["any digit" if len(digits) >= 9 else listed(digits, "or") for digits in view.fits or ()]
    counts = ", ".join(f"{label} {value}" for label, value in view.figures) + ". "
    hint = [f"Column {column}: {digits}." for column, digits in enumerate(fits, 1)]
    return [*hint, view.prompt if view.open else counts + view.prompt]


def score(view: View) -> list[str]:
    """Column by column, since that is how the digits stand."""
    parts = [
        part.name if part else f"box {letter}" for part, letter in zip(view.slices, LETTERS, strict=True)
    ]
    columns = [f"Column {column + 1}: {', '.join(parts[column::5])}." for column in range(5)]
    board = (
        columns if any(view.slices) else ["All the boxes are there: A to E in the top row, down to U to Y."]
    )
    return [*board, *(f"{LETTERS[box]} is open: {value}." for box, value in view.open.items())]
