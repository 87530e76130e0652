"""Changing the table in the middle of a game on the score pad: its players, their order, and its target."""

from doorprize.games import names
from doorprize.games.effects import Question
from doorprize.games.errors import Refusal
from doorprize.games.score_sheet import Column, ScoreSheet
from doorprize.hall.pads import files
from doorprize.hall.play.sitting import Sitting

from .. import addresses
from ..addresses import NoSuchPage, Place
from ..context import Context
from ..model import Back, Button, Choice, Form, Menu, Option, Outcome, Part, Text, Values
from . import saving
from .setup import any_total_switch, target_field

ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth")


def show(context: Context, place: Place, values: Values) -> Outcome:
    if place.second == "save":
        return saving.show(context, place, values)
    sitting = _keeper_at(context, place)
    sheet = files.sheet_of(sitting.table)
    match place.second:
        case "players":
            return _players(sitting, place, sheet)
        case "player":
            return _one_player(place, sheet, values)
        case "latecomer":
            name = Text("name", "Name", values.get("name", ""), names.LONGEST)
            words = "They start on 0, and play last. To give them a head start, correct one of their earlier rounds."
            return Form(place.address, "Add a player", [name], [Button("add", "Add")], words)
        case "target":
            target = target_field(values.get("target", str(sheet.target)))
            any_total = any_total_switch(on=bool(values.get("any", not sheet.checks_totals)))
            return Form(place.address, "Target and totals", [target, any_total], [Button("save", "Save")])
    raise NoSuchPage


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    if place.second == "save":
        return saving.submit(context, place, action, values)
    sitting = _keeper_at(context, place)
    sheet = files.sheet_of(sitting.table)

    match place.second, action:
        case "latecomer", "add":
            intents = [f"add {values.get('name', '')}"]
        case "target", "save":
            intents = [f"target {values.get('target', '')}", f"checks {'off' if values.get('any') else 'on'}"]
        case "player", "leave":
            intents = [f"remove {_column(place, sheet).seat}"]
        case "player", "rejoin":
            intents = [f"add {_column(place, sheet).name}"]
        case "player", "save":
            intents = _changes_to(_column(place, sheet), sheet, values)
        case _:
            raise NoSuchPage
    with context.visit.hall.store.transaction():
        for intent in intents:
            sitting.frame()
            if isinstance(sitting.press(intent), Question):  # The form has said what the question would.
                sitting.press("yes")
    return Back()


def _keeper_at(context: Context, place: Place) -> Sitting:
    sitting = Sitting(context.visit, place.asks_number("game"))
    if not sitting.table.real_dice:
        raise Refusal("Only a game on the score pad can have its players changed.")
    return sitting


def _players(sitting: Sitting, place: Place, sheet: ScoreSheet) -> Menu:
    game = sitting.table.id
    items = []
    for number, column in enumerate(sheet.columns, 1):
        form = addresses.with_query("/sheet/player", game=game, seat=str(column.seat))
        note = "Has left" if column.has_left else ""
        items.append(Button(str(number), column.name, note, form, detail=f"{column.score:,}"))
    if not sitting.game.over:
        items.append(
            Button("add", "Add a player", address=addresses.of_side_trip(game, "latecomer"), key="A")
        )
    target = f"First to {sheet.target:,}" if sheet.target else "No target"
    items.append(
        Button("target", "Target and totals", target, addresses.with_query("/sheet/target", game=game), "T")
    )
    return Menu(
        place.address, "Players", items, "Choose a player to rename them, move them, or let them leave."
    )


def _column(place: Place, sheet: ScoreSheet) -> Column:
    column = sheet.column_of(place.asks_number("seat"))
    if not column:
        raise Refusal("There is no such player on this sheet.")
    return column


def _one_player(place: Place, sheet: ScoreSheet, values: Values) -> Form:
    column = _column(place, sheet)
    others = [each for each in sheet.columns if each is not column]
    options = [Option("1", ORDINALS[0])]
    options += [
        Option(str(number), f"{ORDINALS[number - 1]}, after {before.name}")
        for number, before in enumerate(others, 2)
    ]
    turn = values.get("plays", "")
    if turn not in [option.value for option in options]:
        turn = str(sheet.columns.index(column) + 1)
    parts: list[Part] = [
        Text("name", "Name", values.get("name", column.name), names.LONGEST),
        Choice("plays", "Plays", turn, options),
    ]

    buttons = [Button("save", "Save")]
    words = ""
    still_playing = [each for each in others if not each.has_left]
    if column.has_left:
        buttons.insert(0, Button("rejoin", "Comes back"))
    elif not column.place and not sheet.discarded:
        buttons.insert(0, Button("leave", "Leaves", look="danger"))
        words = "A player who leaves keeps their column, and is placed last."
        if len(still_playing) == 1:
            words = f"If {column.name} leaves, the game is over, and {still_playing[0].name} wins."
    return Form(place.address, column.name, parts, buttons, words)


def _changes_to(column: Column, sheet: ScoreSheet, values: Values) -> list[str]:
    intents = [f"rename {column.seat} {values.get('name', column.name)}"]
    turns = [str(number) for number in range(1, len(sheet.columns) + 1)]
    turn = values.get("plays")
    if turn in turns and turns.index(turn) != sheet.columns.index(column):
        order = [str(each.seat) for each in sheet.columns if each is not column]
        order.insert(turns.index(turn), str(column.seat))
        intents.append(f"order {' '.join(order)}")
    return intents
