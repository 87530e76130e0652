"""Menus, forms and pages as typed lines."""

from typing import Any

from doorprize.games.errors import Refusal, unknown
from doorprize.hall.play import starting
from doorprize.hall.scores.history import history, history_page

from ..menus.main import MainMenu
from ..menus.model import Form, History, Menu, NewGame, Pages, Play, Waiting
from ..session import Item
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
        case NewGame(game):
            return Playing(talk, Play(starting.start(talk.visit, game.kind).id))
        case Play():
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

    def enter(self) -> None:
        self.talk.say(f"\n{self._menu.words().strip()} Type one of these words, or its first letter.")
        for item in self.items():
            note = (
                f"{item.label}. {item.note}."
                if item.note and item.label.lower() != item.word
                else f"{item.note or item.label}."
            )
            self.talk.say(f"{item.word}: {note} {item.typed_note}".strip())

    def line(self, text: str) -> None:
        word, *rest = text.lower().split() or ["help"]
        items = self.items()
        if word in ("help", "?", "repeat"):
            self.enter()
        elif item := next((item for item in items if item.word.startswith(word)), None):
            self.talk.open(item.with_words(rest) if rest and item.with_words else item.action())
        else:
            raise unknown("menu item", word, [item.word for item in items])


class _Main(_Choosing):
    def __init__(self, talk: Talk, menu: MainMenu) -> None:
        def words() -> str:
            facts = ("doorprize", f"Welcome, {talk.visit.name}", talk.status, menu.plays_left())
            return " ".join(f"{fact}." for fact in facts if fact)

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
        self.talk.say(f"{self._form.title}. {self._form.words}".strip(), "An empty line goes back.")

    def line(self, text: str) -> None:
        self._form.fields[self._at].text = text
        last = self._at == len(self._form.fields) - 1
        self._ask(0 if last else self._at + 1)
        if not text:
            self.talk.pop()
        elif last:
            self._form.send(self.talk)

    def _ask(self, at: int) -> None:
        field = self._form.fields[at]
        self._at, self.prompt, self.longest, self.hidden = at, field.label, field.longest, field.hidden


class _Waiting(Dialogue):
    prompt = "waiting"

    def __init__(self, talk: Talk, waiting: Waiting) -> None:
        super().__init__(talk)
        self._waiting = waiting

    def enter(self) -> None:
        link = f", or this link: {self._waiting.link}" if self._waiting.link else "."
        self.talk.say(
            f"Give them the code {self._waiting.code}{link}", "The game starts as soon as they join."
        )

    def tick(self) -> None:
        if following := self._waiting.arrived():
            self.talk.replace(following)

    def line(self, text: str) -> None:
        if text.lower() not in ("quit", "q"):
            raise Refusal(f"Nobody has joined with {self._waiting.code} yet. Type quit to withdraw it.")
        self.talk.pop()

    def closed(self) -> None:
        self._waiting.stop()
