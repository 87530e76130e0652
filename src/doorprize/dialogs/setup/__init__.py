"""The one form that sets up a game: against the computer, or with other people.

Its fields follow from what the game's `Listing` offers, so a new game or variant needs nothing here.
"""

from dataclasses import replace

from ..addresses import NoSuchPage, Place, of_rules_to_change
from ..context import Context
from ..model import Goto, Outcome, Values
from . import seats
from .beginning import send_invitation, start_here
from .choices import newcomer, read_setup
from .form import as_form


def show(context: Context, place: Place, values: Values) -> Outcome:
    return as_form(read_setup(context, place, values))


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    setup = read_setup(context, place, values)
    changed = seats.after(action, setup.seats, newcomer(setup))
    if changed is not None:
        return as_form(replace(setup, seats=changed[: setup.most_players - 1] or setup.seats))
    if action == "change":
        return Goto(of_rules_to_change(setup.rules))
    if action != "play":
        raise NoSuchPage
    shown = as_form(setup)
    if any(values[field.name] != field.value for field in shown.fields if field.name in values):
        return shown._replace(
            problem="Something that you chose is not on offer now. Check the form, and try again."
        )
    return send_invitation(setup) if setup.where == "apart" else start_here(setup)
