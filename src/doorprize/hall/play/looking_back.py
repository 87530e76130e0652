"""A game's review, the check of its dice or its deal, and the ways to show it to others."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from doorprize.games.game import Unsolved
from doorprize.games.listing import Review
from doorprize.games.page import Page

from ..jobs import Job
from ..lobby import links
from ..scores import daily, proof
from ..table import reviews
from .attendee import Attendee


class WatchLink(NamedTuple):
    code: str
    address: str | None  # None where the installation does not know how others reach it


def review(attendee: Attendee, then: Callable[[Review], object]) -> Job:
    """Make the job of reviewing the game. It stores what the review finds, and hands the review to `then`."""
    hall = attendee.hall
    table = attendee.table
    if not table.game.can_be_reviewed_now:
        raise Unsolved(table.game)

    def finish(done: Review) -> object:
        findings = reviews.findings(done, table.seats)
        reviews.save(hall.store, table.row, findings, hall.calendar.today())
        return then(done)

    if hall.pace.is_limited and table.game.slow_as_played:
        return Job(table.game.as_played, lambda _: review(attendee, then))
    return Job(partial(reviews.review, table.game.as_played()), finish, "review")


def check(attendee: Attendee) -> Page:
    return proof.dice_check(attendee.table, on_trust=bool(attendee.hall.public_secret))


def watch_link(attendee: Attendee) -> WatchLink:
    code = links.share(attendee.hall, attendee.table)
    return WatchLink(code, links.address(attendee.hall, f"watch/{code}"))


def daily_lines(attendee: Attendee) -> list[str]:
    """Give the lines with which a player can share their finished daily board. Any other game has none."""
    table = attendee.table
    if attendee.is_watching or not table.row.daily or not table.game.over:
        return []
    return daily.share(attendee.visit, table)
