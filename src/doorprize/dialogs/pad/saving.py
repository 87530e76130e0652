"""Saving a score sheet from a terminal. The page has a screen of its own for this, which can also share and print."""

from collections.abc import Callable
from typing import NamedTuple

from doorprize.games.page import Heading, Page
from doorprize.games.sheet_picture import as_svg
from doorprize.hall.pads import files
from doorprize.hall.people import own_files
from doorprize.hall.play.sitting import Sitting
from doorprize.hall.table.table import Table

from ..addresses import NoSuchPage, Place
from ..context import Context
from ..model import Back, Button, Choice, Form, Option, Outcome, Reading, Text, Values


class Kind(NamedTuple):
    option: Option  # Its value is the file's ending.
    write: Callable[[Table], str]


KINDS = (
    Kind(Option("csv", "A spreadsheet", "A CSV file, with a row for each round."), files.as_csv),
    Kind(
        Option("svg", "A picture", "An SVG file, to send."), lambda table: as_svg(files.as_a_picture(table))
    ),
    Kind(Option("html", "A page to print", "Open it in a browser, and print it from there."), files.to_print),
)


def show(context: Context, place: Place, values: Values) -> Outcome:
    table = _table(context, place)
    if context.files != "disk":
        words = (
            "No file can be sent on this line. Copy the rows below into a file whose name ends in .csv. "
            "Or share the game from its menu, and open that link in a browser for a picture or a print."
        )
        rows = files.as_csv(table).removeprefix(files.BYTE_ORDER_MARK)
        return Reading(place.address, "Save the sheet", Page("", [words, Heading("As CSV"), rows]))
    kind = Choice("kind", "As", _kind(values).option.value, [each.option for each in KINDS])
    name = Text(
        "file", "File", values.get("file", files.name_for(table)), 200, note="The ending is added for you."
    )
    return Form(place.address, "Save the sheet", [kind, name], [Button("save", "Save")])


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    if context.files != "disk" or action != "save":
        raise NoSuchPage
    table = _table(context, place)
    name = values.get("file", "").strip() or files.name_for(table)
    kind = next((each for each in KINDS if name.lower().endswith(f".{each.option.value}")), None)
    if not kind:
        kind = _kind(values)
        name += f".{kind.option.value}"
    return Back(notice=f"Saved as {own_files.write(context.visit, kind.write(table), name)}")


def _table(context: Context, place: Place) -> Table:
    table = Sitting(context.visit, place.asks_number("game"), link=place.asks("link")).table
    files.sheet_of(table)  # This refuses a game that has none.
    return table


def _kind(values: Values) -> Kind:
    return next((kind for kind in KINDS if kind.option.value == values.get("kind")), KINDS[0])
