"""A form on the full screen."""

from doorprize.dialogs.model import ON, Button, Choice, Form, Section, Switch, Text

from ..kit.canvas import BAD, FAINT, GOLD, GOOD, HEIGHT, TEXT, WIDTH, Canvas
from ..kit.text import clip, wrap
from ..kit.widgets import BACK, Hint, header, hints, paragraph
from ..open_dialog import parts_to_show
from .app import App
from .dialog import DrawnDialog
from .form_rows import Painting, Row, Stop, name_of, note_of, rows_of, width_of_buttons

MESSAGE_ROW, MESSAGE_LINES, BUTTONS_ROW = HEIGHT - 5, 3, HEIGHT - 2
LONGEST_PARAGRAPH = 3 * (WIDTH - 12)  # This wraps to three lines.
_UP_OR_DOWN = {"up": -1, "wheelup": -1, "down": 1, "wheeldown": 1}


class Filling(DrawnDialog[Form]):
    def __init__(self, app: App, form: Form) -> None:
        super().__init__(app, form)
        self._folded = {part.title for part in form.parts if isinstance(part, Section) and not part.unfolded}
        self._focus = name_of(self._stops()[0] if form.fields else form.buttons[-1])
        self._place = 0  # of the cursor among the stops, for when its own has gone
        self._is_selected = True  # Until a key is pressed in a field, typing replaces what is there.
        self._error = ""
        self._message_seen: Form | None = None  # A form's notice is shown until the next key.

    def takes_pasted(self, key: str) -> bool:
        return isinstance(self._current(), Text)

    def key(self, key: str) -> None:
        self._error, self._message_seen = "", self.dialog
        stop = self._current()
        if key == "escape" or (key in BACK and not isinstance(stop, Text)):
            self.app.pop()
        elif key in _UP_OR_DOWN:
            self._move_by_rows(_UP_OR_DOWN[key])
        elif key in ("tab", "backtab"):
            self._move_by_stops(1 if key == "tab" else -1)
        elif key == "enter":
            self._enter(stop)
        elif " " in key.strip():  # Only the name of something that was clicked has two words.
            self._click(key)
        elif isinstance(stop, Text):
            self._type(stop, key)
        elif isinstance(stop, Button) and key in ("left", "right"):
            self._move_by_stops(1 if key == "right" else -1)
        elif key in ("left", "right", " "):
            self._change(stop, -1 if key == "left" else 1)
        elif isinstance(stop, Choice) and len(key) == 1:
            self._choose_by_letter(stop, key)

    def refused(self, message: str) -> None:
        self._error = message
        self._is_selected = True
        self.app.forget_keys()
        for password in self.open.passwords_to_type_again():
            self.open.values[password.name] = ""
        if field := self.open.field_to_return_to():
            self._focus = name_of(field)

    def draw(self, canvas: Canvas) -> None:
        form, stop = self.dialog, self._current()
        header(canvas, form.title, form.subtitle, self.app.status)
        top = 2
        for text, ink in ((form.words, TEXT), (form.warning, GOLD)):
            if text:
                top = paragraph(canvas, top, clip(text, LONGEST_PARAGRAPH), ink) + 1
        painting = Painting(canvas, self.open.values, name_of(stop), self._is_selected, self._folded)
        self._draw_rows(painting, top)
        message, ink = self._message(stop)
        for y, line in enumerate(wrap(message, WIDTH - 4)[:MESSAGE_LINES], MESSAGE_ROW):
            canvas.centred(y, line, ink)
        painting.buttons((WIDTH - width_of_buttons(form.buttons)) // 2, BUTTONS_ROW, form.buttons)
        hints(canvas, self._hints(stop))

    def _rows(self) -> list[Row]:
        """The last has the form's own buttons."""
        return [*rows_of(parts_to_show(self.dialog), self._folded), Row(self.dialog.buttons)]

    def _stops(self) -> list[Stop]:
        return [stop for row in self._rows() for stop in row.stops]

    def _current(self) -> Stop:
        stops = self._stops()
        names = [name_of(stop) for stop in stops]
        self._place = names.index(self._focus) if self._focus in names else min(self._place, len(stops) - 1)
        self._focus = names[self._place]
        return stops[self._place]

    def _move_to(self, stop: Stop) -> None:
        leaving = self._current()
        self._focus, self._is_selected = name_of(stop), True
        if isinstance(leaving, Text) and leaving.reshapes and self.open.values[leaving.name] != leaving.value:
            self.open.refresh()

    def _move_by_stops(self, step: int) -> None:
        stops = self._stops()
        self._move_to(stops[(self._place + step) % len(stops)])

    def _move_by_rows(self, step: int) -> None:
        stop = self._current()
        if step > 0 and isinstance(stop, Choice) and stop.button and not stop.button.icon:
            self._move_to(stop.button)  # Right changes the choice, so it cannot lead to the button beside it.
            return
        rows = [row for row in self._rows() if row.stops]
        at = next(number for number, row in enumerate(rows) if stop in row.stops)
        row = rows[(at + step) % len(rows)]
        self._move_to(row.stops[-1] if row is rows[-1] else row.stops[0])

    def _what_enter_presses(self, stop: Stop) -> Button | None:
        """None if it only goes on to the next field, or folds a section."""
        if isinstance(stop, Button):
            return stop
        if isinstance(stop, Section):
            return None
        if isinstance(stop, Text):
            if stop.button and not stop.button.icon:
                return stop.button
            more_to_type = any(isinstance(later, Text) for later in self._stops()[self._place + 1 :])
            if stop.reshapes or more_to_type:
                return None
        return self.dialog.buttons[-1]

    def _enter(self, stop: Stop) -> None:
        if button := self._what_enter_presses(stop):
            self._press(button)
        elif isinstance(stop, Section):
            self._change(stop, 1)
        elif isinstance(stop, Text) and stop.reshapes:
            self._move_to(stop)  # It stays, to show what the new value comes to.
        else:
            self._move_by_rows(1)

    def _press(self, button: Button) -> None:
        before = {field.name for field in self.dialog.fields}
        self._is_selected = True
        self.open.press(button)
        if not self.app.is_on_top(self):
            self.app.forget_keys()
        if added := [field for field in self.dialog.fields if field.name not in before]:
            self._focus = name_of(added[0])

    def _click(self, spot: str) -> None:
        kind, _, rest = spot.partition(" ")
        for stop in self._stops():
            if kind == "option" and isinstance(stop, Choice) and stop.name == rest.split()[0]:
                self._move_to(stop)
                self._set(stop, stop.options[int(rest.split()[1])].value)
            elif name_of(stop) == spot:
                self._move_to(stop)
                self._change(stop, 1)

    def _change(self, stop: Stop, step: int) -> None:
        """Do what Space does."""
        if isinstance(stop, Button):
            self._press(stop)
        elif isinstance(stop, Section):
            self._folded ^= {stop.title}
        elif isinstance(stop, Switch):
            self.open.values[stop.name] = "" if self.open.values[stop.name] else ON
        elif isinstance(stop, Choice):
            values = [option.value for option in stop.options]
            self._set(stop, values[(values.index(self.open.values[stop.name]) + step) % len(values)])

    def _choose_by_letter(self, choice: Choice, letter: str) -> None:
        at = [option.value for option in choice.options].index(self.open.values[choice.name])
        for option in [*choice.options[at + 1 :], *choice.options[:at]]:
            if option.label.lower().startswith(letter.lower()):
                self._set(choice, option.value)
                return

    def _set(self, choice: Choice, value: str) -> None:
        self.open.values[choice.name] = value
        if choice.reshapes:
            self.open.refresh()

    def _type(self, field: Text, key: str) -> None:
        typed = self.open.values.get(field.name, "")
        if key == "right" and field.button:
            self._move_by_stops(1)
            return
        if key == "backspace":
            typed = typed[:-1]
        elif key == "clear":
            typed = ""
        elif len(key) == 1:
            typed = (key if self._is_selected else typed + key)[: field.longest]
        self.open.values[field.name] = typed
        self._is_selected = False

    def _draw_rows(self, painting: Painting, top: int) -> None:
        """Rows are spaced out if there is room, and scroll if there is not."""
        rows = self._rows()[:-1]
        room = MESSAGE_ROW - top
        gap = 1 if sum(row.height + 1 for row in rows) <= room else 0
        at = next((number for number, row in enumerate(rows) if self._current() in row.stops), len(rows) - 1)
        first = 0
        while sum(row.height for row in rows[first : at + 2]) > room:
            first += 1
        painting.canvas.right(WIDTH - 2, top, "more above" if first else "", FAINT)
        y = top
        for row in rows[first:]:
            if y + row.height > MESSAGE_ROW:
                painting.canvas.right(WIDTH - 2, BUTTONS_ROW, "more below", FAINT)
                break
            painting.row(y, row)
            y += row.height + gap

    def _message(self, stop: Stop) -> tuple[str, int]:
        form = self.dialog
        is_new = self._message_seen is not form
        if self.app.job:
            return "One moment...", TEXT
        if self._error or (is_new and form.problem):
            return self._error or form.problem, BAD
        if is_new and form.notice:
            return form.notice, GOOD
        for field in form.fields:
            # What a field's button does is told in that field's note.
            if isinstance(field, Text) and field.button == stop:
                stop = field
        if isinstance(stop, Text | Choice) and stop.problem:
            return stop.problem, BAD
        return note_of(stop, self.open.values), TEXT

    def _hints(self, stop: Stop) -> list[Hint]:
        if button := self._what_enter_presses(stop):
            enter = clip(button.label, 22)
        elif isinstance(stop, Section):
            enter = "show these" if stop.title in self._folded else "hide these"
        else:
            enter = "check" if isinstance(stop, Text) and stop.reshapes else "next"
        changing = [("Right/Left", "change")] if isinstance(stop, Choice | Switch) else []
        if isinstance(stop, Choice) and stop.button and stop.button.icon:
            changing.append(("Tab", stop.button.label.split()[0].lower()))
        return [("Enter", enter), ("Down/Up", "move"), *changing, ("Esc", "back")]
