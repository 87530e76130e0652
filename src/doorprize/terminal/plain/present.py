"""Menus, forms and pages as typed lines."""

from typing import Any

from doorprize.games.errors import unknown
from doorprize.games.words import listed
from doorprize.hall.play import solving
from doorprize.hall.scores.history import history, history_page

from ..menus.main import MainMenu, start_game
from ..menus.model import Form, History, Menu, NewGame, OpenGame, Pages, Waiting
from ..session import Item, Solving
from .play import Playing
from .talk import Dialogue, Talk


def present(talk: Talk, wanted: Any) -> Dialogue | None:
    match wanted:
        case MainMenu():
            return _Main(talk, wanted)
        case Menu():
            return _Choosing(talk, wanted)
        case Form():
            return _Filling(talk, wanted)
        case Waiting():
            return _Waiting(talk, wanted)
        case NewGame(game, rules):
            return Playing(talk, start_game(talk.visit, game, [rules] if rules else []))
        case Solving():
            return _Solving(talk, wanted)
        case OpenGame():
            return Playing(talk, wanted)
        case History(before):
            entries, older = history(talk.visit, 20, before)
            talk.show(
                history_page(entries, *([f"For older games, type: history before {older}"] if older else []))
            )
        case Pages(tabs):
            for page in tabs.values():
                talk.show(page())
    return None


class _Choosing(Dialogue):
    def __init__(self, talk: Talk, menu: Menu) -> None:
        super().__init__(talk)
        self._menu, self.prompt = menu, menu.title.split()[-1].lower()

    def items(self) -> list[Item]:
        return [*self._menu.items(), self._menu.back or Item("Q", "quit", "Back", "", self.talk.pop)]

    def enter(self, *, in_full: bool = False) -> None:
        items = self.items()
        more = ", or help for more" if any(item.typed_note for item in items) and not in_full else ""
        self.talk.say(
            f"\n{self._menu.words().strip() or f'{self._menu.title}.'} Type one of these words{more}."
        )
        for item in items:
            note = (
                f"{item.label}. {item.note}."
                if item.note and item.label.lower() != item.word
                else f"{item.note or item.label}."
            ).replace("..", ".")
            self.talk.say(f"{item.word}: {note} {item.typed_note if in_full else ''}".strip())

    def line(self, text: str) -> None:
        first, *rest = text.split() or ["help"]
        word, items = first.lower(), self.items()
        if word in ("help", "?", "repeat"):
            self.enter(in_full=True)
        elif item := min(
            (item for item in items if item.word.startswith(word)),
            key=lambda item: item.word != word,
            default=None,
        ):
            self.talk.open(item.with_words(rest) if rest and item.with_words else item.action())
        else:
            raise unknown("menu item", word, [item.word for item in items])


class _Main(_Choosing):
    def __init__(self, talk: Talk, menu: MainMenu) -> None:
        def words() -> str:
            facts = (
                "doorprize",
                talk.front.board,
                f"Welcome, {talk.visit.name}",
                talk.status,
                menu.plays_left(),
            )
            return " ".join([*(f"{fact}." for fact in facts if fact), *menu.news()])

        super().__init__(talk, Menu("menu", menu.items, words))

    def items(self) -> list[Item]:
        return self._menu.items()


class _Filling(Dialogue):
    a_field = True

    def __init__(self, talk: Talk, form: Form) -> None:
        super().__init__(talk)
        self._form = form
        self._ask(0)

    def enter(self) -> None:
        self.talk.say(f"{self._form.title}. {self._form.words}".strip(), "Type quit to go back.")

    def line(self, text: str) -> None:
        self._form.fields[self._at].text, quitting = text, text == "quit" and not self.hidden
        last, going_on = self._at == len(self._form.fields) - 1, text or self._form.fields[self._at].usual
        self._ask(0 if last else self._at + 1)
        if not going_on or quitting:
            self.talk.pop()
        elif last:
            self._form.send(self.talk)

    def _ask(self, at: int) -> None:
        field = self._form.fields[at]
        self._at, self.longest, self.hidden = at, max(field.longest, len("quit")), field.hidden
        self.prompt = f"{field.label} [{field.usual}]" if field.usual else field.label


class _Waiting(Dialogue):
    prompt = "waiting"

    def __init__(self, talk: Talk, waiting: Waiting) -> None:
        super().__init__(talk)
        self._waiting, self._words, self._items = waiting, "", list[Item]()

    @property
    def waiting(self) -> bool:
        return True

    def enter(self) -> None:
        link = f", or this link: {self._waiting.link}" if self._waiting.link else "."
        self.talk.say(f"Others join with the code {self._waiting.code}{link}" if self._waiting.code else "")

    def tick(self) -> None:
        words, self._items, game = self._waiting.look()
        if game:
            self.talk.replace(game)
        elif words != self._words:
            self._words = words
            self.talk.say(words, self._choices)

    def line(self, text: str) -> None:
        if item := next((item for item in self._items if text and item.word.startswith(text.lower())), None):
            item.action()
        elif text.lower() in ("quit", "q"):
            self.talk.pop()
        else:
            self.talk.say(self._words, self._choices)

    def refused(self, message: str) -> None:
        self.talk.pop()
        super().refused(message)

    def closed(self) -> None:
        self._waiting.stop()

    @property
    def _choices(self) -> str:
        return f"Type {listed((item.word for item in self._items), 'or')}. To leave it open and go back, type quit."


class _Solving(Dialogue):
    prompt = "solving"

    def __init__(self, talk: Talk, wanted: Solving) -> None:
        super().__init__(talk)
        self._wanted, self._words = wanted, ""
        talk.visit.hall.backlog.listeners.add(talk.front.wake)

    @property
    def waiting(self) -> bool:
        return True

    def enter(self) -> None:
        self.talk.say("This happens only once. Press Enter not to wait, or type stop to stop it.")

    def tick(self) -> None:
        if not (wait := solving.ask(self.talk.visit, self._wanted.game)):
            self.talk.pop()
            self.talk.resume(self._wanted.then)
        elif self._words != (words := str(wait._replace(done=round(wait.done, 1)))):
            self._words = words
            self.talk.say(words)

    def line(self, text: str) -> None:
        if text.lower() in ("stop", "s"):
            solving.withdraw(self.talk.visit)
        self.talk.pop()

    def refused(self, message: str) -> None:
        self.talk.pop()
        super().refused(message)

    def closed(self) -> None:
        self.talk.visit.hall.backlog.listeners.discard(self.talk.front.wake)
