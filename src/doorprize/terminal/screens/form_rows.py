"""How a form's parts are set out in rows on the full screen, and how each row is drawn."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from doorprize.dialogs.model import Button, Choice, Field, Hidden, Note, Part, Section, Switch, Text, Values

from ..kit.canvas import BAD, BLUE, CHOSEN, CYAN, FAINT, GOLD, KEY, STRONG, TEXT, WHITE, WIDTH, Canvas, style
from ..kit.portraits import draw_portrait
from ..kit.text import clip, end_of, pad, width, wrap

LABEL_END, VALUE_AT, VALUE_WIDTH = 24, 26, 30
NOTE_AT = VALUE_AT + VALUE_WIDTH + 1
GALLERY_HEIGHT, PORTRAIT_WIDTH = 7, 11
BOX = style(STRONG, BLUE)
EMPTY_BOX = style(WHITE, BLUE)

Stop = Field | Section | Button  # where the cursor can rest


class Row(NamedTuple):
    stops: Sequence[Stop]
    text: str = ""  # of a row that only tells

    @property
    def height(self) -> int:
        return GALLERY_HEIGHT if self.stops and _is_a_gallery(self.stops[0]) else 1


def name_of(stop: Stop) -> str:
    """What tells it from the others, even after the form has changed."""
    if isinstance(stop, Button):
        return f"button {stop.word}"
    return f"section {stop.title}" if isinstance(stop, Section) else f"field {stop.name}"


def rows_of(parts: Sequence[Part], folded: Collection[str]) -> list[Row]:
    """The parts of a folded section are left out, and neighbouring buttons share a row."""
    rows: list[Row] = []
    is_hidden = False
    for part in parts:
        if isinstance(part, Section):
            is_hidden = part.title in folded
            rows += [Row([part])] if part.title else []
        elif is_hidden or isinstance(part, Hidden):
            continue
        elif isinstance(part, Note):
            rows += [Row([], line) for line in wrap(part.text, WIDTH - 6)]
        elif isinstance(part, Button) and rows and rows[-1].stops and isinstance(rows[-1].stops[0], Button):
            rows[-1] = Row([*rows[-1].stops, part])
        elif isinstance(part, Text | Choice) and part.button:
            rows.append(Row([part, part.button]))
        else:
            rows.append(Row([part]))
    return rows


def note_of(stop: Stop, values: Values) -> str:
    if isinstance(stop, Choice):
        option = stop._replace(value=values[stop.name]).chosen
        return f"{option.note} {option.tag.capitalize()} for you." if option.tag else option.note
    return stop.note


class Painting(NamedTuple):
    """Draws rows, with the cursor on one stop."""

    canvas: Canvas
    values: Values
    focus: str
    is_selected: bool  # Would typing replace all of the text under the cursor?
    folded: Collection[str]

    def row(self, y: int, row: Row) -> None:
        first = row.stops[0] if row.stops else None
        if first is None:
            self.canvas.centred(y, row.text, CYAN)
        elif isinstance(first, Section):
            self._section(y, first)
        elif isinstance(first, Button):
            self.buttons(VALUE_AT, y, row.stops)
        elif isinstance(first, Choice) and _is_a_gallery(first):
            self._gallery(y, first)
        else:
            self._field(y, first, has_a_button=len(row.stops) > 1)
            self.buttons(NOTE_AT, y, row.stops[1:])

    def buttons(self, x: int, y: int, buttons: Sequence[Stop]) -> None:
        """From that column, or further left if they would not fit."""
        x = max(min(x, WIDTH - width_of_buttons(buttons)), 0)
        for button in buttons:
            assert isinstance(button, Button)
            ink = CHOSEN if name_of(button) == self.focus else KEY
            end = self.canvas.text(x, y, _face_of(button), ink)
            self.canvas.spot(x, y, end - x, 1, name_of(button))
            x = end + 1

    def _section(self, y: int, section: Section) -> None:
        sign = "+" if section.title in self.folded else "-"
        end = self.canvas.text(
            2, y, f" {sign} {section.title} ", CHOSEN if name_of(section) == self.focus else GOLD
        )
        self.canvas.spot(2, y, end - 2, 1, name_of(section))

    def _field(self, y: int, field: Field, *, has_a_button: bool) -> None:
        canvas, has_focus = self.canvas, name_of(field) == self.focus
        label = clip(field.label, LABEL_END)
        canvas.right(LABEL_END, y, label, STRONG if has_focus else TEXT)
        # Without colour, nothing else would show where the cursor is.
        canvas.text(LABEL_END + 1, y, "»" if has_focus and isinstance(field, Text) else "", STRONG)
        if isinstance(field, Text):
            self._text(y, field, has_focus=has_focus)
        else:
            shown = pad(clip(_label_of_value(field, self.values), VALUE_WIDTH - 2), VALUE_WIDTH - 2)
            canvas.text(
                VALUE_AT, y, f"«{shown}»" if has_focus else f" {shown} ", CHOSEN if has_focus else STRONG
            )
        canvas.spot(2, y, NOTE_AT - 2, 1, name_of(field))
        if not isinstance(field, Switch) and field.problem and not has_a_button:
            canvas.text(NOTE_AT, y, "Not allowed", BAD)

    def _text(self, y: int, field: Text, *, has_focus: bool) -> None:
        typed = self.values.get(field.name, "")
        shown = "*" * len(typed) if field.is_secret else typed
        room = VALUE_WIDTH - 4
        shown = end_of(shown, room) if has_focus else clip(shown, room)
        self.canvas.text(VALUE_AT, y, " " * VALUE_WIDTH, BOX)
        end = self.canvas.text(VALUE_AT + 1, y, shown, CHOSEN if has_focus and self.is_selected else BOX)
        self.canvas.text(end, y, "_" if has_focus else "", BOX)
        if not typed:
            self.canvas.right(VALUE_AT + VALUE_WIDTH - 1, y, field.example, EMPTY_BOX)

    def _gallery(self, y: int, choice: Choice) -> None:
        """All the options side by side, with the chosen one's portrait above its name."""
        room = min((WIDTH - 4) // len(choice.options), PORTRAIT_WIDTH)
        left = (WIDTH - room * len(choice.options)) // 2
        has_focus = name_of(choice) == self.focus
        for number, option in enumerate(choice.options):
            x = left + room * number
            name = tuple(
                clip(word, room).center(room)
                for word in option.label.split(maxsplit=1 if option.portrait else 0)
            )
            self.canvas.spot(x, y, room, GALLERY_HEIGHT - 1, f"option {choice.name} {number}")
            if option.value != self.values[choice.name]:
                self.canvas.lines(x, y + 4, name, FAINT if not has_focus else TEXT)
                continue
            self.canvas.lines(x, y + 4, name, CHOSEN if has_focus else STRONG)
            self.canvas.text(x + room // 2, y + 6, "^", GOLD)
            if option.portrait:
                draw_portrait(self.canvas, max(x - (PORTRAIT_WIDTH - room) // 2, 0), y, option.portrait)


def width_of_buttons(buttons: Sequence[Stop]) -> int:
    return sum(width(_face_of(button)) + 1 for button in buttons if isinstance(button, Button))


def _face_of(button: Button) -> str:
    return f"[ {clip(button.label, 24)} ]" if not button.icon else f"[ {button.label.split()[0]} ]"


def _label_of_value(field: Choice | Switch, values: Values) -> str:
    if isinstance(field, Switch):
        return "on" if values[field.name] else "off"
    return field._replace(value=values[field.name]).chosen.label


def _is_a_gallery(stop: Stop) -> bool:
    return isinstance(stop, Choice) and stop.spread_out
