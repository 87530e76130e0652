"""Turning a game's aids, such as the tutor, on and off, and seeing that they have the odds that they need."""

from doorprize.games.errors import Refusal
from doorprize.games.flow import AnyFlow, Coach

from . import solving, starting
from .attendee import Attendee


def are_on(attendee: Attendee) -> bool:
    table = attendee.table
    return bool(table.row.terms.aids) and not attendee.is_watching and not table.game.over


def change(attendee: Attendee, flow: AnyFlow, seen: int, wanted: Coach) -> None:
    """Go on with the aids that are wanted, and remember the choice for the player's next games."""
    visit = attendee.visit
    switched = flow.aids.keys() & (wanted.aids ^ flow.viewer.aids)
    with attendee.hall.store.transaction():
        # Otherwise a player could get a fresh ranked game by starting one with help, and turning that off.
        would_be_a_second_go = (
            wanted.free and not wanted.aids and starting.has_a_ranked_twin(visit, attendee.table)
        )
        attendee.table.coach(seen, wanted.aids, free=wanted.free and not would_be_a_second_go)
        for aid in switched:
            if aid not in wanted.aids:
                visit.prefer(aid, "")
            elif wanted.free:  # An aid that is turned on after play has begun is for this game alone.
                visit.prefer(aid, "on")


def ask_for_the_odds(attendee: Attendee) -> str:
    """Have the odds worked out, while play goes on without the aids. Returns what to say of that, if anything."""
    game = attendee.table.game
    if not game.has_odds and attendee.table.real_dice:
        return f"The chances of winning are {game.why_no_odds}."
    if game.solved:
        return ""
    try:
        wait = solving.ask(attendee.visit, game)
    except Refusal as refusal:
        first_sentence = str(refusal).partition(". ")[0]  # There is room for only one line.
        return f"{first_sentence}, so there is no advice."
    if not wait:
        return ""
    # The line changes only at each tenth, so that it is not said over and over.
    rough_wait = wait._replace(done=round(wait.done, 1))
    return f"{rough_wait} Advice will follow."
