"""Building the `Viewer`, which tells a game's flow who is looking at it and on what terms."""

from doorprize.games.flow import TAUGHT
from doorprize.games.game import Viewer
from doorprize.store.games import GameRow

from ..lobby import carried, contests
from ..table import ranking
from . import ending, next_game
from .attendee import Attendee
from .talking import Talking


class Viewing:
    """Builds one visitor's viewer, and keeps it, since every frame needs it and it seldom changes."""

    def __init__(self, attendee: Attendee) -> None:
        self._attendee = attendee
        self._is_novice = _is_just_starting(attendee) and not _has_finished_such_a_game(attendee)
        self._viewer: Viewer | None = None
        self._built_from: tuple[GameRow, str | None, str | None] | None = None

    def viewer(self) -> Viewer:
        row = self._attendee.table.row
        preferences = self._attendee.visit.preferences
        facts = (row, preferences.get("talk"), preferences.get("pace"))
        # A daily board's terms change at midnight, and a rematch may be offered after a game between people.
        may_change_unseen = row.daily or row.contest or (row.ended and row.terms.shared)
        if self._viewer is None or facts != self._built_from or may_change_unseen:
            self._viewer = self._build()
            self._built_from = facts
        return self._viewer

    def _build(self) -> Viewer:
        attendee = self._attendee
        table = attendee.table
        preferences = attendee.visit.preferences
        rival = ending.next_rival(attendee)
        return Viewer(
            seats=_seats_played(attendee),
            own=attendee.own,
            shared=table.shared,
            live=table.live,
            has_messages=Talking(attendee).is_possible,
            withheld=table.withheld,
            in_a_contest=bool(table.row.contest),
            has_a_link_to_send=contests.awaits_its_link(attendee.hall, table.row),
            may_start_a_contest=carried.may_be_sent(attendee.hall, table),
            aids=frozenset() if attendee.is_watching else table.row.terms.aids,
            ranked=not table.unranked,
            at_stake=not table.row.unranked and table.unranked != ranking.DAY_IS_OVER,
            can_share=attendee.visit.realm != "local",
            offered=next_game.is_waiting_for_a_rematch(attendee),
            quiet=preferences.get("talk") == "off",
            brisk=preferences.get("pace") == "brisk",
            next_rival=table.listing.characters[rival].name if rival else "",
            novice=self._is_novice,
        )


def _seats_played(attendee: Attendee) -> tuple[int, ...]:
    """List the player's own seat, and those of any friends who share their device."""
    if attendee.seat is None:
        return ()
    if attendee.table.shared:
        return (attendee.seat,)
    if attendee.table.real_dice:  # The seats that latecomers may take are theirs too.
        return tuple(seat for seat, program in enumerate(attendee.table.game.programs) if not program)
    seats = enumerate(attendee.table.seats)
    return tuple(number for number, seat in seats if seat.is_friend or number == attendee.seat)


def _is_just_starting(attendee: Attendee) -> bool:
    """Is it early enough in a player's game for tips?"""
    table = attendee.table
    if table.real_dice:
        return False
    return attendee.player is not None and table.number <= TAUGHT and not table.game.over


def _has_finished_such_a_game(attendee: Attendee) -> bool:
    assert attendee.player
    categories = ranking.categories(attendee.table.listing)
    return bool(attendee.hall.store.results.latest(attendee.player, categories, 1))
