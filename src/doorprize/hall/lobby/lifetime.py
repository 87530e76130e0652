"""The life of any invitation: how it is made, agreed to and turned into a game, and how it lapses."""

from collections.abc import Sequence

from doorprize.games.catalogue import GAMES
from doorprize.store.games import SeatRow, Terms
from doorprize.store.invitations import Invitation, Invited

from .. import codes
from ..calendar import DAY, HOUR
from ..hall import Hall
from ..streams import Change
from ..table import chance
from . import contests
from .describing import unplayed

CODE_LENGTH = 6
# Seconds for which an invitation stays open.
OPEN_IF_LIVE = HOUR
OPEN_IF_OVER_DAYS = 7 * DAY
KEPT_AFTER_EXPIRY = 7 * DAY  # so that its link can still say what became of it


def draft(hall: Hall, host: int, kind: str, rules: str, days: int, seats: Sequence[Invited]) -> Invitation:
    """Make an invitation with a code of its own. It is not stored until it is settled."""
    stored = hall.store.invitations
    now = hall.clock()
    stored.forget_expired(before=now - KEPT_AFTER_EXPIRY)
    code = codes.new(CODE_LENGTH)
    while stored.get(code):
        code = codes.new(CODE_LENGTH)
    expires = now + (OPEN_IF_OVER_DAYS if days else OPEN_IF_LIVE)
    return Invitation(code, host, kind, rules, days, expires, seats=tuple(seats))


def agree(hall: Hall, invitation: Invitation, player: int) -> Invitation:
    seats = [seat._replace(agreed=True) if seat.player == player else seat for seat in invitation.seats]
    return settle(hall, invitation._replace(seats=seats))


def settle(hall: Hall, invitation: Invitation) -> Invitation:
    """Store an invitation, start its game if everyone is ready, and tell whoever is waiting."""
    is_open = not (invitation.game or invitation.closed)
    if is_open and GAMES[invitation.kind].side_by_side:
        invitation = contests.start_the_games_of(hall, invitation)
    elif is_open and all(seat.ready for seat in invitation.seats):
        invitation = invitation._replace(game=_start_the_game(hall, invitation))
    before = hall.store.invitations.get(invitation.code) or invitation
    hall.store.invitations.save(invitation)
    if invitation.contest:
        hall.store.contests.release_if_all_have_played(invitation.contest)

    concerned = {seat.player for seat in (*before.seats, *invitation.seats)}
    hall.streams.tell(concerned, Change(with_others=True))
    if invitation.public:
        hall.streams.tell_everyone_unless_often(hall.clock())
    last_table = hall.tables.get(invitation.follows) if invitation.follows else None
    if last_table:
        last_table.notify()
    return invitation


def _start_the_game(hall: Hall, invitation: Invitation) -> int:
    seats = [SeatRow(seat.name, seat.player, seat.program, sat=not seat.player) for seat in invitation.seats]
    terms = Terms(clock="days" if invitation.days else "live", days=invitation.days)
    table = hall.new_table(unplayed(invitation), seats, terms, chance.new_secret())
    hall.store.company.note_meeting(table.id, [seat.player for seat in seats if seat.player])
    if invitation.public:
        hall.store.games.make_public(table.id)
    return table.id


def open_to(hall: Hall, player: int) -> list[Invitation]:
    """List the open invitations in which this player has a seat."""
    found = map(without_removed_players, hall.store.invitations.open_to(player, hall.clock()))
    return [invitation for invitation in found if not why_closed(hall, invitation)]


def still_plays_here(hall: Hall, player: int | None) -> bool:
    """Is this a player who has been neither banned nor deleted?"""
    found = hall.store.players.get(player) if player else None
    return found is not None and not found.banned


def why_closed(hall: Hall, invitation: Invitation) -> str:
    """Finish the sentence "That invitation ...". Returns nothing if it is still open."""
    if not still_plays_here(hall, invitation.host):
        return "is from someone who does not play here any more"
    if invitation.closed:
        return invitation.closed
    if invitation.expires <= hall.clock():
        return "has expired"
    return ""


def without_removed_players(invitation: Invitation) -> Invitation:
    """See that nobody waits for a player who has been banned or deleted, and that they are never seated.

    If they had joined by the code, their seat is open again. If they were wanted by name, the invitation closes.
    """
    gone = [seat for seat in invitation.seats if seat.gone]
    if not gone or invitation.game or invitation.closed:
        return invitation
    if invitation.follows or not all(seat.agreed for seat in gone):
        return invitation._replace(closed=f"is off, because {gone[0].name} does not play here any more")
    return invitation._replace(seats=[Invited() if seat.gone else seat for seat in invitation.seats])
