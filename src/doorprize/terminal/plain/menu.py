"""Home and other menus, in typed lines."""

from doorprize.dialogs import routes
from doorprize.dialogs.addresses import as_id, of_game, with_query
from doorprize.dialogs.model import Button, Card, Form, Goto, Home, Menu
from doorprize.games.errors import Refusal
from doorprize.games.words import listed

from .. import home_items
from ..targets import OwnQuestion
from . import answers, settings
from .dialog import BACK, BACK_WORDS, HELP_WORDS, DialogPrompt, as_a_line, item_meant
from .session import LineSession, Prompt

_HOW_TO_HEAR_THE_CHOICES = "Type help to hear the choices."


class AtHome(DialogPrompt[Home]):
    prompt = "menu"
    _lines_heard: frozenset[str] = frozenset()  # the items as they were when the player was last here

    def introduce(self) -> None:
        self._lines_heard = frozenset(map(as_a_line, self._items()))
        if not settings.is_brief(self.session.visit):
            self.read_out()
            return
        words = listed([*(item.word for item in self._items()), "help"], "or")
        self.session.say(f"\n{self._greeting()}", _what_waits(self.dialog), f"Type {words}.")

    def tell_on_return(self, before: Home) -> None:
        home, session = self.dialog, self.session
        if home.name != before.name:  # Someone else has signed in, and the whole menu is theirs.
            self.introduce()
            return
        facts = ["Menu", session.status]
        if home.allowance != before.allowance:
            facts.append(home.allowance)
        news = [line for line in home.news if line not in before.news]
        sentences = [*(f"{fact}." for fact in facts if fact), *news, _HOW_TO_HEAR_THE_CHOICES]
        session.say(f"\n{' '.join(sentences)}")

        lines = [as_a_line(item) for item in self._items() if item.word != "waiting"]
        if not settings.is_brief(session.visit):
            session.say(*(line for line in lines if line not in self._lines_heard))
        self._lines_heard = frozenset(lines)
        if home.waiting != before.waiting:
            session.say(_what_waits(home))

    def read_out(self) -> None:
        home, session = self.dialog, self.session
        session.say(f"\n{self._greeting()} Type one of these words.", *map(as_a_line, self._items()))
        example = next((card.play.word for card in home.cards if card.options), "")
        session.say(f'To choose your opponent, add "options", as in: {example} options')

    def tell_changes(self, before: Home) -> None:
        waiting = self.dialog.all_waiting
        if waiting and waiting != before.all_waiting and waiting.look == "urgent":
            self.session.say(_what_waits(self.dialog))

    def line(self, text: str) -> None:
        word, *more = text.split() or ["help"]
        if word.lower() in HELP_WORDS:
            self.read_out()
            self.session.say("You can also type brief, full or settings.")
            return
        if about_settings := settings.answer(self.session.visit, text):
            self.session.say(*about_settings)
            return
        # In order of their words, "daily" comes before "daily-greed", and so is what "dai" means.
        item = item_meant(word, [*self._items(), *sorted(self.dialog.dailies)])
        card = next((card for card in self.dialog.cards if card.play.word == item.word), None)
        if more and card:
            self._set_up(card, more)
        elif more and item.word == "history":
            self._open_by_id(more[0])
        else:
            home_items.choose(self.session, self.open, item)

    def _greeting(self) -> str:
        home, session = self.dialog, self.session
        facts = ("doorprize", session.front.board, f"Welcome, {home.name}", session.status, home.allowance)
        return " ".join([*(f"{fact}." for fact in facts if fact), *home.news])

    def _items(self) -> list[Button]:
        """A game's word starts it at once, so its line says whom against."""
        plays = {card.play.word: card.play.note for card in self.dialog.cards if not card.resume}
        main = home_items.main_items(self.dialog)
        main = [
            item._replace(note=f"{item.note.rstrip('.')}. {plays.get(item.word, '')}".strip())
            for item in main
        ]
        return [*main, *home_items.other_items(self.dialog, self.session)]

    def _set_up(self, card: Card, words: list[str]) -> None:
        """Such as "greed perfect farkle", which fills the game's form in and starts it."""
        if not card.options:
            raise Refusal(f"{card.title} has nothing to choose. Type just: {card.play.word}")
        if [word.lower() for word in words] == [card.options.word]:
            self.open.press(card.options)
            return
        # A link to house rules is none of the form's options, until the form is opened with it.
        links = [word for word in words if "=" in word]
        form = routes.show(self.session.context, with_query(card.options.address, rules="".join(links[:1])))
        assert isinstance(form, Form)
        words = [form.values.get("rules", word) if word in links else word for word in words]
        values = form.values | answers.by_options(form, words)
        outcome = routes.submit(self.session.context, form.address, form.buttons[-1].word, values)
        self.session.open(outcome._replace(replace=False) if isinstance(outcome, Goto) else outcome)

    def _open_by_id(self, typed: str) -> None:
        game = as_id(typed)
        if not game:
            raise Refusal("Give a game's number, as in: history 12")
        self.session.open(Goto(of_game(game)))


def _what_waits(home: Home) -> str:
    waiting = home.all_waiting
    return f"{waiting.note.rstrip('.')}. Type {waiting.word} to see." if waiting else ""


class Choosing(DialogPrompt[Menu]):
    def __init__(self, session: LineSession, menu: Menu) -> None:
        super().__init__(session, menu)
        self.prompt = menu.title.split()[0].lower()

    def read_out(self) -> None:
        _read_out(self.session, self.dialog._replace(items=[*self.dialog.items, BACK]))

    def tell_on_return(self, before: Menu) -> None:
        menu = self.dialog
        new_words = "" if menu.words == before.words else menu.words
        sentences = (menu.notice, f"{menu.title}.", new_words, _HOW_TO_HEAR_THE_CHOICES)
        heard = set(map(as_a_line, before.items))
        new_lines = [line for line in map(as_a_line, menu.items) if line not in heard]
        self.session.say(f"\n{' '.join(filter(None, sentences))}", *new_lines)

    def line(self, text: str) -> None:
        word = next(iter(text.lower().split()), "help")
        for item in self.dialog.items:
            if item.label.lower().split() == text.lower().split():  # A label will do as well as its word.
                word = item.word
        if word in HELP_WORDS:
            self.read_out()
            return
        is_an_item = any(item.word == word for item in self.dialog.items)
        if not is_an_item and (about_settings := settings.answer(self.session.visit, text)):
            self.session.say(*about_settings)
            return
        item = BACK if word in BACK_WORDS else item_meant(word, [*self.dialog.items, BACK])
        if item is BACK:
            self.session.pop()
        else:
            self.open.press(item)


class Answering(Prompt):
    """A question about the terminal itself."""

    def __init__(self, session: LineSession, question: OwnQuestion) -> None:
        super().__init__(session)
        self._question = question
        self.prompt = question.menu.title.lower()

    def enter(self) -> None:
        _read_out(self.session, self._question.menu)

    def line(self, text: str) -> None:
        if text:
            self._question.answer(item_meant(text, self._question.menu.items).word)
        else:
            self.enter()


def _read_out(session: LineSession, menu: Menu) -> None:
    opening = " ".join(filter(None, (menu.notice, f"{menu.title}.", menu.words, "Type one of these.")))
    session.say(f"\n{opening}", *map(as_a_line, menu.items))
