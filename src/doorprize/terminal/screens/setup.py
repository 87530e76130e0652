"""Choosing the opponent, the rules and the aids for a new game."""

from doorprize.games.listing import Listing
from doorprize.hall.people import house_rules
from doorprize.hall.play import starting
from doorprize.hall.practice import skill
from doorprize.hall.table import seating

from ..kit.canvas import CHOSEN, CYAN, STRONG, TEXT, WIDTH, Canvas
from ..kit.portraits import draw_portrait
from ..kit.text import clip, pad
from ..kit.widgets import BACK, header, hints
from ..menus.model import OpenGame
from .app import App, Drawn

FRIEND, UNNAMED = "a friend", "these rules"


class Setup(Drawn):
    def __init__(self, app: App, game: Listing, link: str = "") -> None:
        super().__init__(app)
        friend = {FRIEND: "Two people at this keyboard. Not ranked."} if app.visit.realm == "local" else {}
        rows = {"opponent": {**game.opponents, **friend}, "rules": dict(game.presets)}
        self._links = house_rules.kept(app.visit, game)
        if link and link not in self._links.values():
            self._links[UNNAMED] = link
        rows["rules"] |= {name: game.edit(each).summary for name, each in self._links.items()}
        rows |= {aid: {"": note, "on": f"{note} Not ranked."} for aid, (_, note) in game.flow.aids.items()}
        self._game, self._rows, self._at = game, {name: notes for name, notes in rows.items() if notes}, 0
        self._suggested = skill.suggested(app.visit, game) or ""
        chosen = {
            name.removeprefix(f"{game.kind} "): value
            for name, value in app.visit.preferences.items()
            if value
        }
        saved = {"opponent": self._suggested, **chosen}
        if link:
            saved["rules"] = next(name for name, each in self._links.items() if each == link)
        self._values = {
            name: saved[name] if saved.get(name) in notes else next(iter(notes))
            for name, notes in self._rows.items()
        }

    def key(self, key: str) -> None:
        if key in BACK:
            self.app.pop()
        elif key in ("up", "down", "tab"):
            self._at = (self._at + (-1 if key == "up" else 1)) % len(self._rows)
        elif key in ("left", "right", " "):
            self._cycle(-1 if key == "left" else 1)
        elif key.lower() in (letters := [name[0] for name in self._rows]):
            self._at = letters.index(key.lower())
            self._cycle(1)
        elif key == "enter":
            self._start()

    def _cycle(self, step: int) -> None:
        name, notes = list(self._rows.items())[self._at]
        self._values[name] = list(notes)[(list(notes).index(self._values[name]) + step) % len(notes)]

    def _start(self) -> None:
        visit, values = self.app.visit, self._values
        opponent = values.get("opponent")
        started = starting.start(
            visit,
            self._game.kind,
            seating.by_name(self._game, ["" if opponent == FRIEND else opponent] if opponent else []),
            rules=house_rules.to_play(
                visit, self._game, self._links.get(values.get("rules", ""), values.get("rules"))
            ),
            aids=[name for name, value in values.items() if value == "on"],
        )
        for name in (
            values.keys() - self._game.flow.aids
        ):  # one who takes the suggestion gets the next one too
            visit.prefer(f"{self._game.kind} {name}", "" if values[name] == self._suggested else values[name])
        self.app.forget_keys()
        self.app.replace(OpenGame(started.id, started.notice))

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._game.title, "a new game", self.app.status)
        opponent, ladder = self._values.get("opponent", ""), list(self._game.opponents)
        for number, name in enumerate(ladder):
            x = (WIDTH - 11 * len(ladder)) // 2 + 11 * number
            canvas.text(x, 7, name.center(11), CHOSEN if name == opponent else TEXT)
            if name == opponent:
                draw_portrait(canvas, x, 2, self._game.portraits[name])
        if self._suggested:
            level = skill.in_words(self.app.visit, self._game)
            canvas.centred(21, f"{level} Suggested for you: {self._suggested}.".strip(), CYAN)
        for number, (name, value) in enumerate(self._values.items()):
            y, here = (
                10 + (3 if len(self._rows) < 4 else 2) * number + (1 if number > 1 else 0),
                number == self._at,
            )
            canvas.text(3, y, name.capitalize(), STRONG)
            label = pad(clip(value or "off", 18).center(18), 18)
            canvas.text(12, y, f"«{label}»" if here else f" {label} ", CHOSEN if here else STRONG)
            canvas.text(34, y, clip(self._rows[name][value], WIDTH - 34), TEXT)
            canvas.spot(5, y, WIDTH - 10, 1, name[0])
        hints(canvas, [("Enter", "play"), ("Down/Up", "choose"), ("Right/Left", "change"), ("Esc", "back")])
