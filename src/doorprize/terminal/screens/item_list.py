"""A list to choose from, by the arrows and Enter, by a letter, or with the mouse."""

from collections.abc import Sequence

from doorprize.dialogs.model import Button

from ..kit.canvas import CHOSEN, GOLD, KEY, STRONG, TEXT, WIDTH, Canvas
from ..kit.text import clip, pad, width

NARROWEST_LABEL, WIDEST_LABEL = 17, 34
_STEPS = {"up": -1, "backtab": -1, "wheelup": -1, "down": 1, "tab": 1, "wheeldown": 1}


class ItemList:
    def __init__(self) -> None:
        self.items: Sequence[Button] = ()
        self.cursor = 0
        self.page_size = 1  # the rows last drawn

    def show(self, items: Sequence[Button]) -> None:
        """If the items have changed, the cursor stays on the same one."""
        if self.items and items != self.items:
            current = self.items[self.cursor]
            same = [n for n, item in enumerate(items) if _is_same(item, current)]
            self.cursor = same[0] if same else min(self.cursor, len(items) - 1)
        self.items = items

    def key(self, key: str) -> Button | None:
        """Returns the item that the key chooses, if it chooses one."""
        last = len(self.items) - 1
        letters = [item.key.lower() for item in self.items]
        if key in _STEPS:
            self.cursor = (self.cursor + _STEPS[key]) % len(self.items)
        elif key in ("pageup", "pagedown"):
            step = self.page_size if key == "pagedown" else -self.page_size
            self.cursor = min(max(self.cursor + step, 0), last)
        elif key.startswith("item "):
            self.cursor = min(int(key.removeprefix("item ")), last)
            return self.items[self.cursor]
        elif key.lower() in letters:
            self.cursor = letters.index(key.lower())
            return self.items[self.cursor]
        elif key in ("enter", " "):
            return self.items[self.cursor]
        return None

    def draw_rows(self, canvas: Canvas, top: int, numbers: range, spacing: int = 1) -> None:
        """Some of the items, one to a row, each with its note."""
        items = [self.items[number] for number in numbers]
        label_room = min(max(NARROWEST_LABEL, *(width(item.label) for item in items)), WIDEST_LABEL)
        mark_room = max(len(_mark(item)) for item in items)
        for row, number in enumerate(numbers):
            y, item = top + row * spacing, self.items[number]
            x = self.draw_label(canvas, 2, y, number, label_room, mark_room) + 2
            note = item.note
            if item.detail and item.word.isdecimal():
                note = f"{item.detail}; {note}" if note else item.detail
            canvas.text(x, y, clip(note, WIDTH - x))
            canvas.spot(2, y, WIDTH - 4, 1, f"item {number}")

    def draw_label(
        self, canvas: Canvas, x: int, y: int, number: int, room: int, mark_room: int = 1, ink: int = STRONG
    ) -> int:
        """Returns the column after it."""
        item, is_chosen = self.items[number], number == self.cursor
        mark, label = _mark(item).rjust(mark_room), pad(clip(item.label, room), room)
        if is_chosen:
            end = canvas.text(x, y, f" » {mark}  {label}", CHOSEN)
        else:
            canvas.text(x + 3, y, mark, KEY if item.key else TEXT)
            end = canvas.text(x + 5 + mark_room, y, label, GOLD if item.look == "urgent" else ink)
        canvas.spot(x, y, end - x, 1, f"item {number}")
        return end


def with_number_keys(items: Sequence[Button]) -> list[Button]:
    """Give a digit to each item that has no key, if there are few enough."""
    keyless = [item for item in items if not item.key]
    keys = [item.word if item.word.isdecimal() else str(number) for number, item in enumerate(keyless, 1)]
    if any(len(key) > 1 for key in keys):
        return list(items)
    unused = iter(keys)
    return [item if item.key else item._replace(key=next(unused)) for item in items]


def _mark(item: Button) -> str:
    """Its key, or else its number."""
    return item.key or (item.word if item.word.isdecimal() else "")


def _is_same(one: Button, other: Button) -> bool:
    if one.word.isdecimal():  # Such a number may only be its place in the list.
        return one.address == other.address
    return one.word == other.word
