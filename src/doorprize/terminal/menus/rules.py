"""The editor of house rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from doorprize.games.listing import Listing, Rule, Sheet
from doorprize.games.page import Block, Heading, Page
from doorprize.hall.lobby import links
from doorprize.hall.people import house_rules, rule_files

from ..session import Item, Session
from .model import Field, Form, Menu, NewGame, Pages

UNKEPT = "unkept rules"


def choose(session: Session, game: Listing) -> Menu:
    visit, local = session.visit, session.visit.realm == "local"

    def edit(rules: object, name: str = "") -> Menu:
        return Editor(session, game, game.edit(rules), name).menu()

    def read(text: str) -> Menu:
        return edit(rule_files.read(visit, text))

    def begin_from(preset: str) -> None:
        """In the place of the list, so that going back from the editor offers to carry on."""
        session.replace(edit(preset))

    def presets() -> list[Item]:
        return [
            Item(str(number), name, game.unplayed(name).title, note, partial(begin_from, name))
            for number, (name, note) in enumerate(game.presets.items(), 1)
        ]

    def items() -> list[Item]:
        what = "A link or a file" if local else "A link"
        form = partial(Form, "Open rules", f"{what} of house rules.", [Field(what, 600)], read)
        new = partial(Menu, "Start from a preset", presets)
        return [
            *(
                Item(str(n), house_rules.word(name), name, game.edit(link).summary, partial(edit, link, name))
                for n, (name, link) in enumerate(house_rules.kept(visit, game).items(), 1)
            ),
            *(
                Item("C", "carry", "Carry on", game.edit(link).summary, partial(edit, link))
                for link in filter(None, [visit.preferences.get(UNKEPT)])
            ),
            Item("N", "new", "New rules", "Start from a preset, and change it", new),
            Item("O", "open", "Open", what, form, lambda words: read(" ".join(words))),
        ]

    return Menu("House rules", items, lambda: f"{game.title}, as your family plays it.")


@dataclass
class Editor:
    session: Session
    game: Listing
    sheet: Sheet
    name: str

    def menu(self) -> Menu:
        return Menu("Change the rules", self._items, lambda: self.sheet.summary)

    def _items(self) -> list[Item]:
        visit, words = self.session.visit, {name: name.lower().split()[-1] for name in self.sheet.groups}
        groups = [
            Item(
                words[name][0].upper(),
                words[name],
                name,
                ", ".join(r.label.lower() for r in rules),
                partial(self._group, name),
            )
            for name, rules in self.sheet.groups.items()
        ]
        saved = house_rules.kept(visit, self.game).get(self.name)
        note = (
            f"Kept as {self.name}" if saved == self.sheet.link else "Under a name, to choose in any new game"
        )
        keep = self._form("Keep these rules", "", Field("Name", 40, usual=self.name), self._keep)
        write = self._form("Write a file", "", Field("File", 200, usual="rules.toml"), self._write)
        throw = self._form("Try a throw", "Such as 124445.", Field("Dice", 20), self._try)
        forget = partial(house_rules.forget, visit, self.game, self.name)
        return [
            *groups,
            Item(
                "T", "try", "Try a throw", "See what it scores", throw, lambda dice: self._try("".join(dice))
            ),
            Item(
                "P", "play", "Play", "A game under these rules", partial(NewGame, self.game, self.sheet.link)
            ),
            Item("K", "keep", "Keep", note, keep, lambda name: self._keep(" ".join(name))),
            Item("L", "link", "Link", "To share, and as a TOML file", self._share),
            *([Item("W", "write", "Write a file", "For --rules", write)] if visit.realm == "local" else []),
            *([Item("F", "forget", "Forget", f"No longer keep {self.name}", forget)] if saved else []),
        ]

    def _form(
        self, title: str, words: str, field: Field, submit: Callable[[str], object]
    ) -> Callable[[], Form]:
        return partial(Form, title, words, [field], submit)

    def _group(self, name: str) -> Menu:
        def items() -> list[Item]:
            return [self._item(str(number), rule) for number, rule in enumerate(self.sheet.groups[name], 1)]

        return Menu(name, items, lambda: "Choose a rule to change it.")

    def _item(self, key: str, rule: Rule) -> Item:
        change, values = partial(self._change, rule.key), [*rule.choices, *rule.choices]
        action: Callable[[], object] = self._form(
            rule.label, rule.how, Field("Now", 12, usual=rule.value), change
        )
        if rule.choices:
            action = partial(change, values[values.index(rule.value) + 1])
        note = f"{rule.words} ({rule.example})" if rule.example else rule.words
        return Item(key, rule.key, rule.label, note, action, lambda words: change(" ".join(words)))

    def _change(self, key: str, value: str) -> None:
        self.sheet = self.game.edit(self.sheet.link, {key: value})
        self.session.visit.prefer(UNKEPT, self.sheet.link)
        self.session.menu_changed()

    def _try(self, dice: str) -> None:
        self.session.warn(f"{self.game.edit(self.sheet.link, throw=dice or '?').tried}.")

    def _keep(self, name: str) -> None:
        self.name = house_rules.keep(self.session.visit, self.game, name, self.sheet, self.name)
        self.session.visit.prefer(UNKEPT, "")
        self.session.warn(f"Kept as {self.name}.")

    def _write(self, path: str) -> None:
        self.session.warn(f"Written to {rule_files.write(self.session.visit, self.sheet, path)}")

    def _share(self) -> Pages:
        link = links.address(self.session.visit.hall, f"rules?{self.sheet.link}") or self.sheet.link
        blocks: list[Block] = [
            "Give this to Open, or to --rules:",
            link,
            Heading("As a file"),
            self.sheet.toml,
        ]
        return Pages({"": partial(Page, "These rules", blocks)})
