"""Gathering the players for a game between people. It is stored, so the maker can leave and the server restart."""

import json
from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from doorprize.games.catalogue import GAMES, USUAL, listing
from doorprize.games.errors import Refusal, quoted
from doorprize.games.game import AnyGame
from doorprize.games.listing import Listing
from doorprize.games.words import count as so_many
from doorprize.games.words import listed
from doorprize.store.games import SeatRow, Terms
from doorprize.store.invitations import Invitation as Invitation
from doorprize.store.invitations import Invited

from .. import codes, names
from ..hall import Hall
from ..people import house_rules
from ..people.visit import GUEST, SignedOut, Visit
from ..streams import Change
from ..table import seating
from ..table.chance import new_secret
from ..table.table import DAY, Table

CODE_LENGTH = 6
LIVE_SECONDS, SLOW_SECONDS = 3600, 7 * DAY  # that an invitation stays open
MOST_DAYS = 14
MOST_OPEN = 10  # for one host


def unplayed(invitation: Invitation) -> AnyGame:
    return GAMES[invitation.kind].unplayed(json.loads(invitation.rules or "null"))


def terms_in_words(invitation: Invitation) -> str:
    pace = f"with {so_many(invitation.days, 'day')} for each turn" if invitation.days else "live"
    return f"{unplayed(invitation).title} for {len(invitation.seats)}, {pace}"


def rules_in_words(invitation: Invitation) -> str:
    game = GAMES[invitation.kind]
    return (
        game.edit(json.loads(invitation.rules)).summary
        if game.sheet and not unplayed(invitation).standard
        else ""
    )


def awaited(invitation: Invitation) -> str:
    named = [seat.name for seat in invitation.seats if seat.player and not seat.ready]
    empty = sum(seat.open for seat in invitation.seats)
    return listed([*named, *([so_many(empty, "more player")] if empty else [])] or ["nobody"])


class Wanted(NamedTuple):
    """Who is wanted in a seat: a player by name, a computer, or with neither, whoever has the code."""

    player: str = ""
    computer: str = ""


class Invitations:
    def __init__(self, hall: Hall) -> None:
        self.hall, self._stored = hall, hall.store.invitations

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
        if not 0 <= days <= MOST_DAYS:
            raise Refusal(f"A turn may take 1 to {MOST_DAYS} days, or the game be live.")
        if host.realm == "door" and not days:
            raise Refusal("Callers play over days: give 1 or more for a turn.")
        if all(wanted.computer for wanted in others):
            raise Refusal("Invite at least one person.")
        game = listing(kind)
        game.game.check_seats(1 + len(others))
        like = game.unplayed(house_rules.to_play(host, game, preset))
        like.check_it_can_end()
        host.check_room_for_a_game()
        with self.hall.store.transaction():
            me = host.stored().id
            own_seat = Invited(self._name(host, name, ()), me, agreed=True)
            seats = (own_seat, *self._seats_for(host, game, others))
            wished = self._new(me, game.kind, like.stored_rules, days)._replace(seats=seats)
            hosted = map(_without_the_gone, self._stored.hosted_by(me, self.hall.clock()))
            still_open = [invitation for invitation in hosted if not invitation.closed]
            for invitation in still_open:
                if invitation._replace(code=wished.code, expires=wished.expires) == wished:
                    return invitation
            if len(still_open) >= MOST_OPEN:
                raise Refusal(f"You have {MOST_OPEN} invitations open. Cancel one first.")
            return self._settle(wished)

    def _seats_for(self, host: Visit, game: Listing, others: Sequence[Wanted]) -> list[Invited]:
        computers = iter(seating.computers(game, [wanted.computer for wanted in others if wanted.computer]))
        seats = []
        for wanted in others:
            if wanted.computer:
                computer = next(computers)
                seats.append(Invited(computer.name, program=computer.program))
            else:
                seats.append(self._named(host, wanted.player) if wanted.player else Invited())
        players = [host.player_id, *(seat.player for seat in seats if seat.player)]
        if len(set(players)) < len(players):
            raise Refusal("Name each of the others once, and not yourself.")
        return seats

    def rematch(self, table: Table, own: int) -> None:
        """Offer one, or agree to it. The next seat starts."""
        for seat in table.seats:
            if not seat.program and not self._is_here(seat.player):
                raise Refusal(f"{seat.name} does not play here any more, so there can be no rematch.")
        table.game.check_it_can_end()
        with self.hall.store.transaction():
            me, row = table.seats[own].player or 0, table.row
            if not (offer := self.rematch_of(table)):
                if stale := self._stored.following(table.id):
                    self._stored.forget(stale.code)
                seats = [
                    Invited(seat.name, seat.player, seat.program)
                    for seat in (*table.seats[1:], table.seats[0])
                ]
                offer = self._new(me, row.kind, row.rules, row.terms.days)._replace(
                    follows=table.id, seats=seats
                )
            self._agree(offer, me)

    def known_to(self, visit: Visit) -> list[str]:
        """Some who could be challenged."""
        return [name for name in self.hall.store.players.lately(visit.realm, 7) if name != visit.name][:6]

    def rematch_of(self, table: Table) -> Invitation | None:
        """The rematch of this game, if it is on offer or has begun."""
        offer = self.last_offer_after(table)
        return offer if offer and (offer.game or not self._why_closed(offer)) else None

    def last_offer_after(self, table: Table) -> Invitation | None:
        offer = self._stored.following(table.id)
        return offer and _without_the_gone(offer)

    def open_to(self, visit: Visit) -> list[Invitation]:
        found = self._stored.open_to(visit.player.id, self.hall.clock()) if visit.player else []
        return [each for each in map(_without_the_gone, found) if not self._why_closed(each)]

    def find(self, visit: Visit, code: str) -> Invitation:
        """By its code or its link, in any letter case. One that is of no use to this visitor is refused."""
        found = self._stored.get(codes.read(code))
        host = found and self.hall.store.players.get(found.host)
        if not found or not host or host.realm != visit.realm:
            raise Refusal("No open invitation has that code. Check it, or ask for a new one.")
        if visit.signed_out_of and visit.signed_out_of in [seat.player for seat in found.seats]:
            raise SignedOut
        found = _without_the_gone(found)
        if not found.game and (why := self._why_closed(found)):
            raise Refusal(f"That invitation {why}. Ask for a new one.")
        has_room = not found.game and any(seat.open for seat in found.seats)
        if not has_room and not seat_of(visit, found):
            raise Refusal("Someone has already taken up that invitation.")
        return found

    def join(self, visit: Visit, code: str, name: str = "") -> Invitation:
        """It has its `game` once the last player has joined."""
        with self.hall.store.transaction():
            found, me = self.find(visit, code), visit.stored().id
            if found.host == me and not found.game and not found.follows:
                raise Refusal("That is your own invitation. Give it to the person you want to play.")
            if not found.game:
                visit.check_room_for_a_game()
            if not seat_of(visit, found):
                seats = list(found.seats)
                empty = next(n for n, seat in enumerate(seats) if seat.open)
                seats[empty] = Invited(self._name(visit, name, seats), me)
                found = found._replace(seats=seats)
            return self._agree(found, me)

    def start_now(self, host: Visit, code: str) -> Invitation:
        """With those who have joined."""
        with self.hall.store.transaction():
            found = self.find(host, code)
            here = [seat for seat in found.seats if seat.ready]
            if not may_start(host, found):
                raise Refusal("Its maker can start the game, once another person has joined.")
            return self._settle(found._replace(seats=here))

    def withdraw(self, visit: Visit, code: str) -> None:
        """Its maker cancels it, one who was named declines it, and anyone else gives up their seat."""
        with self.hall.store.transaction():
            found = self.find(visit, code)
            if found.game or not (seat := seat_of(visit, found)):
                return
            if seat.player == found.host:
                self._settle(found._replace(closed="was cancelled"))
            elif found.follows or not seat.agreed or visit.realm == "door":
                self._settle(found._replace(closed=f"was declined by {seat.name}"))
            else:
                self._settle(
                    found._replace(seats=[Invited() if each == seat else each for each in found.seats])
                )

    def _new(self, host: int, kind: str, rules: str, days: int) -> Invitation:
        now, code = self.hall.clock(), codes.new(CODE_LENGTH)
        self._stored.forget(expired_by=now - SLOW_SECONDS)  # until then, its link says what became of it
        while self._stored.get(code):
            code = codes.new(CODE_LENGTH)
        return Invitation(code, host, kind, rules, days, now + (SLOW_SECONDS if days else LIVE_SECONDS))

    def _agree(self, invitation: Invitation, player: int) -> Invitation:
        seats = [seat._replace(agreed=True) if seat.player == player else seat for seat in invitation.seats]
        return self._settle(invitation._replace(seats=seats))

    def _settle(self, invitation: Invitation) -> Invitation:
        """Store it, start its game if all are ready, and tell whoever is waiting."""
        if not (invitation.game or invitation.closed) and all(seat.ready for seat in invitation.seats):
            seats = [
                SeatRow(seat.name, seat.player, seat.program, sat=not seat.player)
                for seat in invitation.seats
            ]
            terms = Terms(clock="days" if invitation.days else "live", days=invitation.days)
            invitation = invitation._replace(
                game=self.hall.new_table(unplayed(invitation), seats, terms, new_secret()).id
            )
        before = self._stored.get(invitation.code) or invitation
        self._stored.save(invitation)
        players = {seat.player for seat in (*before.seats, *invitation.seats)}
        self.hall.streams.tell(players, Change(with_others=True))
        if table := self.hall.tables.get(invitation.follows or 0):
            table.notify()
        return invitation

    def _is_here(self, player: int | None) -> bool:
        found = self.hall.store.players.get(player or 0)
        return bool(found and not found.banned)

    def _why_closed(self, invitation: Invitation) -> str:
        if not self._is_here(invitation.host):
            return "is from someone who is not here now"
        return invitation.closed or ("has expired" if invitation.expires <= self.hall.clock() else "")

    def _named(self, host: Visit, name: str) -> Invited:
        player = self.hall.store.players.find(host.realm, names.key(name))
        if not player or player.banned:
            raise Refusal(
                f"Nobody called {quoted(name)} has played here. They can be named after their first game."
            )
        return Invited(player.name, player.id)

    def _name(self, visit: Visit, wish: str, seats: Sequence[Invited]) -> str:
        """A guest is called what they like. If an account or another seat has that name, a number is added to it."""
        if not visit.guest:
            return visit.name
        wish = names.cut(names.clean(wish), names.LONGEST_CHOSEN)
        if names.key(wish) in names.MISLEADING:
            raise Refusal(f"The other players would be confused by the name {quoted(wish)}. Choose another.")
        numbered = (f"{wish or GUEST} {number}" for number in count(2 if wish else 1))
        taken = {names.key(seat.name) for seat in seats}
        for name in chain([wish] if wish else [], numbered):
            if names.key(name) not in taken and not self.hall.store.players.find(
                visit.realm, names.key(name)
            ):
                break
        return name


def _without_the_gone(invitation: Invitation) -> Invitation:
    """Nobody waits for a player who has been banned or deleted, and they are never seated.

    If they had joined by the code, their seat is open again. If they were wanted by name, the invitation closes.
    """
    gone = [seat for seat in invitation.seats if seat.gone]
    if not gone or invitation.game or invitation.closed:
        return invitation
    if invitation.follows or not all(seat.agreed for seat in gone):
        return invitation._replace(closed=f"is off, because {gone[0].name} does not play here any more")
    return invitation._replace(seats=[Invited() if seat.gone else seat for seat in invitation.seats])


def seat_of(visit: Visit, invitation: Invitation) -> Invited | None:
    return next((seat for seat in invitation.seats if visit.player and seat.player == visit.player.id), None)


def may_start(visit: Visit, invitation: Invitation) -> bool:
    here = sum(bool(seat.player and seat.agreed) for seat in invitation.seats)
    return bool(visit.player and visit.player.id == invitation.host) and here > 1 and not invitation.game
