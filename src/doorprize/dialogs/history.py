"""A player's games, to resume or to look back on."""

from doorprize.hall.pads import families
from doorprize.hall.people.visit import SignedOut
from doorprize.hall.scores.history import history

from . import addresses
from .addresses import NoSuchPage, Place
from .context import Context
from .model import Button, Menu, Outcome, Values

AT_A_TIME = 30


def show(context: Context, place: Place, values: Values) -> Outcome:
    if context.visit.signed_out_of and not context.visit.player:
        raise SignedOut
    return families.caught_up(context.visit, lambda: _menu(context, place))


def _menu(context: Context, place: Place) -> Menu:
    entries, older = history(context.visit, AT_A_TIME, place.asks_number("before"))
    items = [
        Button(
            str(game.id),
            game.title,
            f"{game.date}, {'real dice' if game.real_dice else game.ranking}",
            addresses.of_game(game.id),
            detail=game.result,
        )
        for game in entries
    ]
    if older:
        items.append(
            Button("older", "Older games", address=addresses.with_query("/history", before=older), key="O")
        )
    return Menu(place.address, "History", items, "" if items else "No games yet.")


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    raise NoSuchPage
