"""What a player can do with invitations: make, find, join and leave them.

An invitation is stored, so its host can leave and the server can restart. `rematches.py` has those that follow a game.
"""

from collections.abc import Sequence

from doorprize.games.catalogue import USUAL, listing
from doorprize.games.errors import Refusal
from doorprize.store.invitations import CANCELLED, Invited
from doorprize.store.invitations import Invitation as Invitation

from .. import codes
from ..hall import Hall
from ..people import directory, house_rules
from ..people.visit import SignedOut, Visit
from . import contests, lifetime
from .describing import awaited as awaited
from .describing import host_name as host_name
from .describing import rules_in_words as rules_in_words
from .describing import terms_in_words as terms_in_words
from .seats import Wanted as Wanted
from .seats import is_kept_out, name_at_the_table, seats_for, told_apart
from .seats import may_start as may_start
from .seats import seat_of as seat_of

MOST_DAYS = 14  # for a turn
MOST_OPEN = 10  # for one host
MOST_PUBLIC = 2  # of those, so that nobody fills everyone else's Home


class Invitations:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._stored = hall.store.invitations

    def invite(
        self,
        host: Visit,
        preset: str | None = None,
        *,
        kind: str = USUAL.kind,
        others: Sequence[Wanted] = (Wanted(),),
        days: int = 0,
        name: str = "",
    ) -> Invitation:
        """Invite others to a game, in their order of play. Asking twice gives the same invitation."""
        game = listing(kind)
        if game.side_by_side:
            days = 1  # A contest has no turns to time, but its invitation lasts as one for a game over days does.
        if not 0 <= days <= MOST_DAYS:
            raise Refusal(f"Allow 1 to {MOST_DAYS} days for each turn, or play live.")
        if host.realm == "door" and not days:
            raise Refusal("Callers cannot play each other live. Allow at least 1 day for each turn.")
        if all(wanted.computer for wanted in others):
            raise Refusal("Invite at least one person.")
        public = any(wanted.public for wanted in others)
        if public and host.guest:
            raise Refusal("Sign up first, to leave an invitation that anyone here can take.")
        if not game.side_by_side:
            game.game.check_seats(1 + len(others))
        elif len(others) >= game.most_invited:
            raise Refusal(f"A challenge is for {game.most_invited} people at most.")
        unplayed = game.unplayed(house_rules.to_play(host, game, preset))
        unplayed.check_it_can_end()
        host.check_room_for_a_game()
        with self.hall.store.transaction():
            player = host.stored().id
            own_seat = Invited(name_at_the_table(host, name, ()), player, agreed=True)
            seats = told_apart([own_seat, *seats_for(host, game, others)])
            draft = lifetime.draft(self.hall, player, game.kind, unplayed.stored_rules, days, seats)
            return self._reuse_or_open(draft._replace(public=public))

    def _reuse_or_open(self, draft: Invitation) -> Invitation:
        hosted = map(lifetime.without_removed_players, self._stored.hosted_by(draft.host, self.hall.clock()))
        still_open = [invitation for invitation in hosted if not invitation.closed]
        for invitation in still_open:
            if invitation._replace(code=draft.code, expires=draft.expires, contest=None) == draft:
                return invitation
        if len(still_open) >= MOST_OPEN:
            raise Refusal(f"You have {MOST_OPEN} invitations open. Cancel one, or wait for an answer.")
        if draft.public and sum(invitation.public for invitation in still_open) >= MOST_PUBLIC:
            raise Refusal(f"You have {MOST_PUBLIC} invitations that anyone can take. Cancel one first.")
        return lifetime.settle(self.hall, contests.with_any_taken_back(self.hall, draft))

    def free_to_take(self, visit: Visit, most: int) -> list[Invitation]:
        """List the invitations that anyone here may take, the oldest first. A live one needs its host to be on."""
        found = []
        for stored in self._stored.public(visit.realm, self.hall.clock()):
            invitation = lifetime.without_removed_players(stored)
            host = self.hall.store.players.get(invitation.host)
            if not host or host.banned or invitation.closed or seat_of(visit, invitation):
                continue
            can_begin = invitation.days or directory.is_on(self.hall, host)
            if invitation.has_an_open_seat and can_begin and not is_kept_out(visit, invitation):
                found.append(invitation)
            if len(found) == most:
                break
        return found

    def open_to(self, visit: Visit) -> list[Invitation]:
        """List the open invitations in which this visitor has a seat."""
        return lifetime.open_to(self.hall, visit.player.id) if visit.player else []

    def find(self, visit: Visit, code: str) -> Invitation:
        """Find an invitation by its code or its link. Refuse one that is of no use to this visitor."""
        found = self._stored.get(codes.read(code))
        host = self.hall.store.players.get(found.host) if found else None
        if not found or not host or host.realm != visit.realm:
            raise Refusal("No open invitation has that code. Check it, or ask for a new one.")
        if visit.signed_out_of and visit.signed_out_of in [seat.player for seat in found.seats]:
            raise SignedOut
        found = lifetime.without_removed_players(found)
        why_closed = "" if found.game else lifetime.why_closed(self.hall, found)
        if why_closed:
            advice = "" if found.host == visit.player_id else " Ask for a new one."
            raise Refusal(f"That invitation {why_closed}.{advice}")
        has_room = not found.game and found.has_an_open_seat
        if not has_room and not seat_of(visit, found):
            raise Refusal("Someone has already taken up that invitation. Ask for a new one.")
        return found

    def join(self, visit: Visit, code: str, name: str = "") -> Invitation:
        """Take a seat, or agree to one that is kept. The invitation has its `game` once everyone has joined."""
        with self.hall.store.transaction():
            found = self.find(visit, code)
            player = visit.stored().id
            if found.host == player and not found.game and not found.follows:
                raise Refusal("That is your own invitation. Give it to the person you want to play.")
            if not found.game:
                visit.check_room_for_a_game()
            if not seat_of(visit, found):
                if is_kept_out(visit, found):
                    raise Refusal(
                        "You cannot join that game, because you or one of its players has blocked the other."
                    )
                seats = list(found.seats)
                first_empty = next(number for number, seat in enumerate(seats) if seat.open)
                seats[first_empty] = Invited(name_at_the_table(visit, name, seats), player)
                found = found._replace(seats=seats)
            return lifetime.agree(self.hall, found, player)

    def start_now(self, host: Visit, code: str) -> Invitation:
        """Start the game with those who have joined so far."""
        with self.hall.store.transaction():
            found = self.find(host, code)
            if not may_start(host, found):
                raise Refusal("Whoever sent the invitation can start, once another person has joined.")
            ready = [seat for seat in found.seats if seat.ready]
            return lifetime.settle(self.hall, found._replace(seats=ready))

    def withdraw(self, visit: Visit, code: str) -> None:
        """Leave an invitation. Its host cancels it, one who was named declines it, and others free their seat."""
        with self.hall.store.transaction():
            found = self.find(visit, code)
            own = seat_of(visit, found)
            if found.game or not own:
                return
            if own.player == found.host:
                changed = found._replace(closed=CANCELLED)
            elif found.contest and own.agreed:
                return  # They have their game, and can give that up.
            elif found.contest and len(found.seats) > 2:  # The others can still play.
                changed = found._replace(seats=[seat for seat in found.seats if seat != own])
            elif found.follows or not own.agreed or (visit.realm == "door" and not found.public):
                changed = found._replace(closed=f"was declined by {own.name}")
            else:
                changed = found._replace(seats=[Invited() if seat == own else seat for seat in found.seats])
            lifetime.settle(self.hall, changed)
