"""Concentration by typed lines, with every slice named in words."""

import re
from collections.abc import Generator

from doorprize.games.concentration.help import CHART, INSTRUCTIONS
from doorprize.games.concentration.state import LETTERS
from doorprize.games.concentration.view import View, hint_words
from doorprize.games.errors import Refusal, quoted
from doorprize.hall.play.sitting import ConcentrationSeat
from doorprize.hall.scores import daily, pages
from doorprize.terminal.plain.talk import Talk

COMMANDS = """\
Type a box's letter, or two with a space between. Type five digits to guess.
Other words: board, chart, hint, check, help, resign, quit."""


class ConcentrationTalk:
    def __init__(self, talk: Talk, seat: ConcentrationSeat) -> None:
        self.talk, self.seat, self.view = talk, seat, seat.view().settled()

    def play(self) -> Generator[str, str, bool]:
        """True if the game came to its end."""
        talk, line = self.talk, ""
        if not talk.visit.preferences.get("instructed"):
            talk.visit.prefer("instructed", "yes")
            talk.show(INSTRUCTIONS)
            line = yield "Enter for the chart> "
            talk.show(CHART)
        talk.say(
            f"\n{self.seat.title}, game {self.seat.table.id}.\nHash {self.seat.table.commitment}", COMMANDS
        )
        talk.say(*_board(self.view), _counts(self.view))
        while not self.view.over:
            line = (line or (yield "boxes> ")).lower()
            # Q is a box, so only the whole word leaves.
            if line in ("quit", "exit"):
                talk.say("Your game is saved.")
                return False
            try:
                yield from self._obey(line)
            except Refusal as refusal:
                talk.say(str(refusal))
            self.view, line = self.seat.view().settled(), ""
        talk.say(*(f"{label}: {amount}" for label, amount in self.view.sums))
        if self.seat.table.row.daily:
            talk.say("\nTo share:", *daily.share(talk.visit, self.seat))
        return True

    def _obey(self, line: str) -> Generator[str, str, None]:
        words = [word for word in re.split(r"[\s,]+", line) if word not in ("", "open", "and")]
        if line in ("help", "?", "rules"):
            self.talk.show(INSTRUCTIONS)
            self.talk.say(COMMANDS)
        elif line in ("chart", "digits", "z"):
            self.talk.show(CHART)
        elif line == "check":
            self.talk.show(pages.dice_check(self.seat.table))
        elif line in ("board", "look", ""):
            self.talk.say(*_board(self.view), _counts(self.view))
        elif line == "hint":
            self.talk.say(*(f"Column {n}: {fits}." for n, fits in enumerate(hint_words(self.seat.hint()), 1)))
        elif line in ("resign", "give up"):
            if (yield from self.talk.confirm("Give up? No score is entered.")):
                self.seat.resign(self.view.number)
                self._report()
        elif line.startswith("guess") or line[0].isdigit():
            self.seat.guess(self.view.number, line.removeprefix("guess"))
            self._report()
        elif 1 <= len(words) <= 2 and len(letters := "".join(words)) <= 2:
            for letter in letters:
                self.seat.open(self.view.number, letter)
                self._report()
        else:
            raise Refusal(f"{quoted(line)} means nothing here.\n{COMMANDS}")

    def _report(self) -> None:
        before, view = self.view, self.seat.view()
        self.talk.say(view.says, *uncovered(before, view), "" if view.event == "open" else _counts(view))
        self.view = view.settled()


def uncovered(before: View, view: View) -> list[str]:
    return [
        f"Under {LETTERS[box]}, in column {box % 5 + 1}, row {box // 5 + 1}: {part.name}."
        for box in sorted(view.cleared - before.cleared)
        if (part := view.slices[box])
    ]


def _board(view: View) -> list[str]:
    """Column by column, since that is how the digits stand."""
    parts = [
        part.name if part else f"box {letter}" for part, letter in zip(view.slices, LETTERS, strict=True)
    ]
    columns = [f"Column {column + 1}: {', '.join(parts[column::5])}." for column in range(5)]
    return [*columns, *(f"{LETTERS[box]} is open: {value}." for box, value in view.open.items())]


def _counts(view: View) -> str:
    return f"Points {view.points:,}, non-matches {view.non_matches}, bonus {view.bonus:,}. {view.prompt}"
