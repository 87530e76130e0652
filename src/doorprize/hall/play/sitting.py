"""One person at one game. It hands their presses to the game's flow, and carries out what that calls for."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from doorprize.games.errors import Refusal
from doorprize.games.flow import TAUGHT, Coach, Effect, Frame, Go, Play, Prefer, Question
from doorprize.games.game import Unsolved, Viewer
from doorprize.games.listing import Review
from doorprize.games.page import Page

from .. import preparing
from ..hall import NoSuchGame
from ..jobs import Job
from ..lobby import links, presence
from ..lobby.invitations import Invitation, Invitations
from ..people import house_rules
from ..people.visit import SignedOut, Visit
from ..practice import drills
from ..scores import daily, proof
from ..table import ranking, reviews
from ..table.table import Listener, Stale
from . import solving, starting

PRIVATE = "That game is private, or is not there. If it is yours, sign in; if a friend's, ask them to share its link."


class Sitting:
    def __init__(self, visit: Visit, game: int, seen: int | None = None, link: str = "") -> None:
        """With its `link`, anyone may watch. Without, another player's game looks like one that does not exist."""
        hall = visit.hall
        seated = [seat.player for seat in hall.store.games.seats(game)]
        self.seat = seated.index(visit.player.id) if visit.player and visit.player.id in seated else None
        if self.seat is None and not (link and links.shared_game(hall, link) == game):
            if visit.signed_out_of and visit.signed_out_of in seated:
                raise SignedOut
            raise NoSuchGame("You have no such game on this device." if visit.realm == "local" else PRIVATE)
        preparing.check_table_is_ready(hall, game)
        self.visit, self.table, self.own = visit, hall.table(game), self.seat or 0
        self.game = self.table.game
        self._viewer: tuple[object, Viewer] | None = None
        self._novice, self._last = self._acquaintance()
        self.flow = self.table.flow(self.game, self.viewer, seen)
        listing, rules = self.table.listing, self.table.row.rules
        homemade = listing.sheet and not (self.game.standard or self.table.practice)
        self._named = house_rules.name_of(visit, listing, json.loads(rules)) if homemade else ""
        self._followed_by: int | None = None
        self._changes = hall.changes

    @property
    def viewer(self) -> Viewer:
        """It is asked for at every glance, and in a game of one's own it seldom changes."""
        row, preferences = self.table.row, self.visit.preferences
        facts = row, preferences.get("talk"), preferences.get("pace")
        if not self._viewer or self._viewer[0] != facts or row.daily or (row.ended and self.table.shared):
            self._viewer = facts, self._look_at_the_terms()
        return self._viewer[1]

    def _look_at_the_terms(self) -> Viewer:
        table, row = self.table, self.table.row
        friends = [] if table.shared else [n for n, seat in enumerate(table.seats) if seat.is_friend]
        return Viewer(
            seats=() if self.seat is None else tuple(sorted([self.seat, *friends])),
            own=self.own,
            shared=table.shared,
            live=table.live,
            withheld=table.withheld,
            aids=frozenset() if self.seat is None else row.terms.aids,
            ranked=not table.unranked,
            at_stake=not row.unranked and table.unranked != ranking.DAY_IS_OVER,
            can_share=self.visit.realm != "local",
            offered=bool((offer := self._rematch(agreed=True)) and not offer.game),
            quiet=self.visit.preferences.get("talk") == "off",
            brisk=self.visit.preferences.get("pace") == "brisk",
            novice=self._novice,
            last=self._last,
            serial=table.id,
        )

    @property
    def title(self) -> str:
        return (
            f"Daily board {self.table.row.daily}" if self.table.row.daily else self._named or self.game.title
        )

    @property
    def terms_in_words(self) -> str:
        """The terms that a player must be able to see at all times."""
        if self.seat is None:
            return "watching"
        aids = () if self.game.over else sorted(self.table.row.terms.aids)
        return ", ".join(
            [ranking.in_words(self.table.row, self.visit.hall.calendar), *(f"{aid} on" for aid in aids)]
        )

    @property
    def in_company(self) -> bool:
        """May someone else move at any moment?"""
        return self.table.shared or self.seat is None

    @property
    def awaits_the_computer(self) -> bool:
        """Did the last frame leave the computer with more to play?"""
        mover = self.game.mover(self.game.states[self.flow.seen])
        return mover is not None and bool(self.game.programs[mover])

    @property
    def behind(self) -> bool:
        """Is there anything new for a frame to show?"""
        if self.in_company:
            self.visit.hall.notice_changes()
            if self._changes != self.visit.hall.changes:
                self._changes = self.visit.hall.changes
                self.table.refresh()
        return self.flow.seen != self.table.number or self.flow.viewer != self.viewer

    @property
    def waiting(self) -> bool:
        """For another person, who is expected at any moment."""
        return self.table.live and self.game.to_move not in (None, self.seat)

    @property
    def next_game(self) -> int | None:
        """Where the player has asked to go on to, once it exists and until they have been there."""
        if self._followed_by or not (offer := self._rematch(agreed=True)) or not offer.game:
            return self._followed_by
        me, seats = self.table.seats[self.own].player, self.visit.hall.store.games.seats(offer.game)
        return (
            offer.game
            if any(seat.player == me and not seat.sat and not seat.forfeit for seat in seats)
            else None
        )

    @property
    def presence(self) -> presence.Presence:
        """What is going on around the game."""
        if self._aided and not self.table.computer_is_to_move:
            return presence.Presence(self._solve_for_aids())
        return presence.presence(self.visit.hall, self.table, self.seat)

    @property
    def daily_lines(self) -> list[str]:
        mine = self.seat is not None and self.table.row.daily and self.game.over
        return daily.share(self.visit, self.table) if mine else []

    def frame(self) -> Frame[Any]:
        self.attend()
        self.flow.viewer = self.viewer
        if self._aided:
            self._solve_for_aids()
        return self._with_the_picture_only_once(self.flow.frame())

    def _with_the_picture_only_once(self, frame: Frame[Any]) -> Frame[Any]:
        """A newcomer is shown the game's picture unasked, but not again whenever they look at the game."""
        if not frame.study_first:
            return frame
        preference = f"{self.table.listing.looks} studied"
        if self.visit.preferences.get(preference):
            return frame._replace(study_first=False)
        self.visit.prefer(preference, "yes")
        return frame

    def attend(self) -> None:
        """The player is here, and sees how the game stands."""
        if self.seat is not None and self.table.shared:
            self.table.room.heard[self.seat] = self.visit.hall.clock()
            self.table.room.expected.add(self.seat)
            self.table.note_seen(self.seat)

    def press(self, intent: str) -> Effect:
        """What is left for the front: somewhere to `Go`, or a `Coach` with advice. A question is in the next frame."""
        self.attend()
        self.flow.viewer = self.viewer
        asked, invitations = self.flow.question, Invitations(self.visit.hall)
        effect = self.flow.press(intent)
        seen = self._move_followed(effect if isinstance(effect, Question) or intent != "yes" else asked)
        if isinstance(effect, Play) and self.table.practice:
            drills.answer(self.visit, self.table, seen, effect.moves)
        elif isinstance(effect, Play):
            self.table.play(seen, effect.moves)
        elif isinstance(effect, Prefer):
            self.visit.prefer(effect.name, effect.value)
        elif isinstance(effect, Coach):
            with self.visit.hall.store.transaction():
                self.table.coach(seen, effect.aids, free=effect.free)
                for aid in self.flow.aids.keys() & (effect.aids ^ self.flow.viewer.aids):
                    if effect.free or aid not in effect.aids:  # help taken later is for this game alone
                        self.visit.prefer(aid, "on" if aid in effect.aids else "")
        elif effect == Go("again") and self.table.shared:
            invitations.rematch(self.table, self.own)
            self._followed_by = offer.game if (offer := self._rematch()) else None
        elif effect == Go("again"):
            self._followed_by = starting.again(self.visit, self.table, self.own)
        elif effect == Go("cancel") and (offer := self._rematch()):
            invitations.withdraw(self.visit, offer.code)
        return effect

    def arrive(self, listener: Listener) -> None:
        """Count as present, and be told of every change, until `leave`."""
        self.table.notify()
        self.table.room.listeners[listener] = self.seat

    def leave(self, listener: Listener) -> None:
        self.table.room.listeners.pop(listener, None)
        if self.seat is not None:
            self.table.room.heard.pop(self.seat, None)
        self.table.notify()

    def review(self, then: Callable[[Review], object]) -> Job:
        def finish(done: Review) -> object:
            hall = self.visit.hall
            reviews.save(
                hall.store, self.table.row, reviews.findings(done, self.table.seats), hall.calendar.today()
            )
            return then(done)

        if not self.game.solved:
            raise Unsolved(self.game)
        return Job(partial(reviews.review, self.game.as_played()), finish, "review")

    def dice_check(self) -> Page:
        return proof.dice_check(self.table, on_trust=bool(self.visit.hall.public_secret))

    def link(self) -> tuple[str, str | None]:
        """With which others may watch: a code, and an address if there is one."""
        code = links.share(self.visit.hall, self.table)
        return code, links.address(self.visit.hall, f"watch/{code}")

    @property
    def _aided(self) -> bool:
        return bool(self.table.row.terms.aids) and self.seat is not None and not self.game.over

    def _solve_for_aids(self) -> str:
        """Play goes on meanwhile, without them."""
        try:
            wait = None if self.game.solved else solving.ask(self.visit, self.game)
        except Refusal as refusal:
            return f"{str(refusal).partition('. ')[0]}, so the aids cannot work."
        return f"{wait._replace(done=round(wait.done, 1))} The aids will start then." if wait else ""

    def _acquaintance(self) -> tuple[bool, float | None]:
        """Is this the player's first such game, and how did their last against this opponent go?"""
        table, player, results = self.table, self.table.seats[self.own].player, self.visit.hall.store.results
        if self.seat is None or not player or table.number > TAUGHT or self.game.over:
            return False, None
        programs = [program for program in self.game.programs if program]
        if len(table.seats) == 2 and programs and (last := results.latest(player, programs, 1)):
            return False, last[0].won
        return not results.latest(player, ranking.categories(table.listing), 1), None

    def _rematch(self, *, agreed: bool = False) -> Invitation | None:
        if self.seat is None or not (self.table.shared and self.table.game.over):
            return None
        offer, me = Invitations(self.visit.hall).rematch_of(self.table), self.table.seats[self.seat].player
        return (
            offer if offer and (not agreed or any(s.player == me and s.agreed for s in offer.seats)) else None
        )

    def _move_followed(self, effect: Effect) -> int:
        """The move that a press follows. Raises `Stale` if that is not the latest, and it matters."""
        flow, game = self.flow, self.game
        deed = effect.then if isinstance(effect, Question) else effect
        if flow.seen == self.table.number or not isinstance(deed, Play | Coach):
            return flow.seen
        since, wanted = game.moves[flow.seen :], deed.moves if isinstance(deed, Play) else []
        if self.table.shared and not game.over and not game.moved(flow.viewer.seats, flow.seen):
            # Giving up does not wait on another's moves, but the first raises the stakes.
            lasting = (
                isinstance(effect, Question) and effect.lasting and game.begun(flow.seen) == game.begun()
            )
            if lasting or all(map(game.is_resignation, since)):
                return self.table.number
        flow.question = None
        same = all(
            move == each or each == game.chance == move.split()[0]
            for each, move in zip(wanted, since, strict=False)
        )
        raise Stale(played=same and 0 < len(wanted) <= len(since))
