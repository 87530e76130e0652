"""Waits, and pages to read, in typed lines."""

from doorprize.dialogs.model import Goto, Reading, Share, Wait
from doorprize.games.words import listed

from ..games import looks
from .dialog import BACK, BACK_WORDS, HELP_WORDS, DialogPrompt, as_a_line, item_meant
from .session import LineSession


class Waiting(DialogPrompt[Wait]):
    prompt = "waiting"

    @property
    def waiting(self) -> bool:
        return True

    def read_out(self) -> None:
        wait = self.dialog
        self.session.say(
            f"\n{wait.title}. {wait.subtitle}".rstrip(), wait.words, _how_to_join(wait.share), wait.note
        )
        self.session.say(*map(as_a_line, wait.buttons), "back: Go back.")

    def tell_changes(self, before: Wait) -> None:
        if self.dialog.words != before.words:
            self.session.say(self.dialog.words)
        self.session.say(
            *(as_a_line(button) for button in self.dialog.buttons if button not in before.buttons)
        )

    def line(self, text: str) -> None:
        buttons = [button for button in self.dialog.buttons if text and button.word.startswith(text.lower())]
        if text.lower() in BACK_WORDS:
            self.session.pop()
        elif buttons:
            self.open.press(buttons[0])
        else:
            self.read_out()

    def refused(self, message: str) -> None:
        """What was waited for will not happen."""
        self.session.pop()
        super().refused(message)


class Read(DialogPrompt[Reading]):
    def __init__(self, session: LineSession, reading: Reading) -> None:
        super().__init__(session, reading)
        self.prompt = reading.title.lower()

    def read_out(self) -> None:
        reading = self.dialog
        self.session.show(reading.page._replace(title=reading.page.title or reading.title))
        if reading.share:
            self.session.say(f"As a link: {reading.share.link or reading.share.path}")
        if reading.study and (picture := looks.lines(reading.study).PICTURE):
            self.session.show(picture)
        others = [tab.word for tab in reading.tabs if tab.look != "main"]
        self.session.say(f"Type {listed([*others, 'back'], 'or')}.", *map(as_a_line, reading.buttons))

    def line(self, text: str) -> None:
        if not text or text.lower() in BACK_WORDS:
            self.session.pop()
        elif text.lower() in HELP_WORDS:
            self.read_out()
        else:
            chosen = item_meant(text, [*self.dialog.tabs, *self.dialog.buttons, BACK])
            if chosen is BACK:
                self.session.pop()
            elif chosen in self.dialog.tabs:
                self.session.open(Goto(chosen.address, replace=True))
            else:
                self.open.press(chosen)


def _how_to_join(share: Share | None) -> str:
    if not share:
        return ""
    if share.link:
        return f"Others join with the code {share.code}, or this link: {share.link}"
    return f"Others join with the code {share.code}."
