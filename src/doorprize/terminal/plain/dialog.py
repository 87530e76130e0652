"""What the menus, forms and waits of typed lines have in common."""

from collections.abc import Sequence
from typing import Generic

from doorprize.dialogs.model import Button, Values
from doorprize.games.errors import unknown

from ..open_dialog import DialogT, OpenDialog
from .session import LineSession, Prompt

BACK = Button("back", "Go back")
BACK_WORDS = ("back", "quit", "q")
HELP_WORDS = ("help", "?", "repeat")


class DialogPrompt(Prompt, Generic[DialogT]):
    """It reads its dialog out on arrival, and after that says only what has changed."""

    def __init__(self, session: LineSession, dialog: DialogT) -> None:
        super().__init__(session)
        self.open = OpenDialog(session, dialog)
        self._told: DialogT | None = None
        self._has_just_come_up = False

    @property
    def dialog(self) -> DialogT:
        return self.open.dialog

    def read_out(self) -> None:
        raise NotImplementedError

    def tell_changes(self, before: DialogT) -> None:
        if self.dialog != before:
            self.read_out()

    def tell_on_return(self, before: DialogT) -> None:
        """Say where the player is, now that they are back from somewhere that this led to."""
        self.read_out()

    def introduce(self) -> None:
        """Say what is here, the first time."""
        self.read_out()

    def enter(self) -> None:
        self._has_just_come_up = True

    def returned(self, values: Values) -> None:
        self.open.returned(values)

    def tick(self) -> None:
        self.open.keep_up()
        if self.session.job or not self.session.is_on_top(self):
            return
        before, self._told = self._told, self.dialog
        has_just_come_up, self._has_just_come_up = self._has_just_come_up, False
        if before is None:
            self.introduce()
        elif has_just_come_up:
            self.tell_on_return(before)
        elif before is not self.dialog:
            self.tell_changes(before)


def as_a_line(item: Button) -> str:
    """Such as "daily: Daily board. One go." A label that only repeats the word is left out."""
    label = "" if item.label.lower() == item.word and item.note else item.label
    detail = item.detail[:1].upper() + item.detail[1:] if item.word.isdecimal() else ""
    sentences = [_as_a_sentence(text) for text in (label, detail, item.note) if text]
    return f"{item.word}: {' '.join(sentences)}"


def _as_a_sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def item_meant(word: str, items: Sequence[Button]) -> Button:
    """The item with that word, or else the first that begins with it."""
    word = word.lower()
    for item in items:
        if item.word == word:
            return item
    for item in items:
        if item.word.startswith(word) and not word.isdecimal():
            return item
    raise unknown("choice", word, [item.word for item in items])
