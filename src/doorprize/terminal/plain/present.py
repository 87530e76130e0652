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
from .session import LineSession, Prompt


def present(session: LineSession, wanted: Any) -> Prompt | None:
    match wanted:
        case MainMenu():
            return _Main(session, wanted)
        case Menu():
            return _Choosing(session, wanted)
        case Form():
            return _Filling(session, wanted)
        case Waiting():
            return _Waiting(session, wanted)
        case NewGame(game, rules):
            return Playing(session, start_game(session.visit, game, [rules] if rules else []))
        case Solving():
            return _Solving(session, wanted)
        case OpenGame():
            return Playing(session, wanted)
        case History(before):
            entries, older = history(session.visit, 20, before)
            session.show(
                history_page(entries, *([f"For older games, type: history before {older}"] if older else []))
            )
        case Pages(tabs):
            for page in tabs.values():
                session.show(page())
    return None


class _Choosing(Prompt):
    def __init__(self, session: LineSession, menu: Menu) -> None:
        super().__init__(session)
        self._menu, self.prompt = menu, menu.title.split()[-1].lower()

    def items(self) -> list[Item]:
        return [*self._menu.items(), self._menu.back or Item("Q", "quit", "Back", "", self.session.pop)]

    def enter(self, *, in_full: bool = False) -> None:
        items = self.items()
        more = ", or help for more" if any(item.typed_note for item in items) and not in_full else ""
        self.session.say(
            f"\n{self._menu.words().strip() or f'{self._menu.title}.'} Type one of these words{more}."
        )
        for item in items:
            note = (
                f"{item.label}. {item.note}."
                if item.note and item.label.lower() != item.word
                else f"{item.note or item.label}."
            ).replace("..", ".")
            self.session.say(f"{item.word}: {note} {item.typed_note if in_full else ''}".strip())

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
            self.session.open(item.with_words(rest) if rest and item.with_words else item.action())
        else:
            raise unknown("menu item", word, [item.word for item in items])


class _Main(_Choosing):
    def __init__(self, session: LineSession, menu: MainMenu) -> None:
        def words() -> str:
            facts = (
                "doorprize",
                session.front.board,
                f"Welcome, {session.visit.name}",
                session.status,
                menu.plays_left(),
            )
            return " ".join([*(f"{fact}." for fact in facts if fact), *menu.news()])

        super().__init__(session, Menu("menu", menu.items, words))

    def items(self) -> list[Item]:
        return self._menu.items()


class _Filling(Prompt):
    a_field = True

    def __init__(self, session: LineSession, form: Form) -> None:
        super().__init__(session)
        self._form = form
        self._ask(0)

    def enter(self) -> None:
        self.session.say(f"{self._form.title}. {self._form.words}".strip(), "Type quit to go back.")

    def line(self, text: str) -> None:
        self._form.fields[self._at].text, quitting = text, text == "quit" and not self.hidden
        last, going_on = self._at == len(self._form.fields) - 1, text or self._form.fields[self._at].usual
        self._ask(0 if last else self._at + 1)
        if not going_on or quitting:
            self.session.pop()
        elif last:
            self._form.send(self.session)

    def _ask(self, at: int) -> None:
        field = self._form.fields[at]
        self._at, self.longest, self.hidden = at, max(field.longest, len("quit")), field.hidden
        self.prompt = f"{field.label} [{field.usual}]" if field.usual else field.label


class _Waiting(Prompt):
    prompt = "waiting"

    def __init__(self, session: LineSession, waiting: Waiting) -> None:
        super().__init__(session)
        self._waiting, self._words, self._items = waiting, "", list[Item]()

    @property
    def waiting(self) -> bool:
        return True

    def enter(self) -> None:
        link = f", or this link: {self._waiting.link}" if self._waiting.link else "."
        self.session.say(
            f"Others join with the code {self._waiting.code}{link}" if self._waiting.code else ""
        )

    def tick(self) -> None:
        words, self._items, game = self._waiting.look()
        if game:
            self.session.replace(game)
        elif words != self._words:
            self._words = words
            self.session.say(words, self._choices)

    def line(self, text: str) -> None:
        if item := next((item for item in self._items if text and item.word.startswith(text.lower())), None):
            item.action()
        elif text.lower() in ("quit", "q"):
            self.session.pop()
        else:
            self.session.say(self._words, self._choices)

    def refused(self, message: str) -> None:
        self.session.pop()
        super().refused(message)

    def closed(self) -> None:
        self._waiting.stop()

    @property
    def _choices(self) -> str:
        return f"Type {listed((item.word for item in self._items), 'or')}. To leave it open and go back, type quit."


class _Solving(Prompt):
    prompt = "solving"

    def __init__(self, session: LineSession, wanted: Solving) -> None:
        super().__init__(session)
        self._wanted, self._words = wanted, ""
        session.visit.hall.backlog.listeners.add(session.front.wake)

    @property
    def waiting(self) -> bool:
        return True

    def enter(self) -> None:
        self.session.say("This happens only once. Press Enter not to wait, or type stop to stop it.")

    def tick(self) -> None:
        if not (wait := solving.ask(self.session.visit, self._wanted.game)):
            self.session.pop()
            self.session.resume(self._wanted.then)
        elif self._words != (words := str(wait._replace(done=round(wait.done, 1)))):
            self._words = words
            self.session.say(words)

    def line(self, text: str) -> None:
        if text.lower() in ("stop", "s"):
            solving.withdraw(self.session.visit)
        self.session.pop()

    def refused(self, message: str) -> None:
        self.session.pop()
        super().refused(message)

    def closed(self) -> None:
        self.session.visit.hall.backlog.listeners.discard(self.session.front.wake)
