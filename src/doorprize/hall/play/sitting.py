"""One player at one game. It hands their presses to the game's flow, and carries out what that calls for."""

from collections.abc import Callable
from functools import partial
from typing import Any

from doorprize.games.flow import Coach, Effect, Frame, Go, Play, Question
from doorprize.games.game import Viewer
from doorprize.games.listing import Review
from doorprize.games.page import Page

from ..hall import NoSuchGame
from ..jobs import Job
from ..lobby import presence, rematch
from ..people.visit import Visit
from ..scores import daily, proof
from ..table import ranking
from ..table.table import Stale, Watcher
from . import reviews, starting


class Sitting:
    def __init__(self, visit: Visit, game: int, seen: int | None = None) -> None:
        """Another player's game looks just like one that does not exist."""
        seated = [seat.player for seat in visit.hall.store.games.seats(game)] if 0 < game < 2**63 else []
        if not visit.player or visit.player.id not in seated:
            raise NoSuchGame(f"You have no game {game}.")
        self.visit, self.table, self.own = visit, visit.hall.table(game), seated.index(visit.player.id)
        self.game = self.table.game
        self.flow = self.table.listing.flow(self.game, self.viewer, seen)
        self._followed_by: int | None = None

    @property
    def viewer(self) -> Viewer:
        table = self.table
        friends = [] if table.live else [n for n, seat in enumerate(table.seats) if seat.is_friend]
        seats = tuple(sorted([self.own, *friends]))
        stakes = not table.unranked, not table.row.unranked
        return Viewer(seats, self.own, table.live, table.withheld, table.row.terms.aids, *stakes)

    @property
    def title(self) -> str:
        return f"Daily board {self.table.row.daily}" if self.table.row.daily else self.game.title

    @property
    def standing(self) -> str:
        """The terms that a player must be able to see at all times."""
        aids = () if self.game.over else sorted(self.table.row.terms.aids)
        return ", ".join([ranking.in_words(self.table.row), *(f"{aid} on" for aid in aids)])

    @property
    def behind(self) -> bool:
        """Is there anything new for a frame to show?"""
        return self.flow.seen != self.table.number or self.flow.viewer.aids != self.table.row.terms.aids

    @property
    def waiting(self) -> bool:
        """For another person."""
        return self.table.live and self.game.to_move not in (None, self.own)

    @property
    def unsolved(self) -> bool:
        """Must the game be solved before its aids can work?"""
        return bool(self.table.row.terms.aids) and not self.game.over and not self.game.solved

    @property
    def next_game(self) -> int | None:
        """Where the player has asked to go on to, once it exists."""
        room = self.table.room
        return room.rematch if self.own in room.wanting_rematch else self._followed_by

    @property
    def presence(self) -> presence.Presence:
        return presence.presence(self.visit.hall, self.table, self.own)

    @property
    def share(self) -> list[str]:
        return daily.share(self.visit, self.table) if self.table.row.daily and self.game.over else []

    def frame(self) -> Frame[Any]:
        self.flow.viewer = self.viewer
        return self.flow.frame()

    def press(self, intent: str) -> Effect:
        """What is left for the front: somewhere to `Go`, or a `Coach` with advice. A question is in the next frame."""
        self.flow.viewer = self.viewer
        asked = self.flow.question
        effect = self.flow.press(intent)
        seen = self._standing_on(effect if isinstance(effect, Question) or intent != "yes" else asked)
        if isinstance(effect, Play):
            self.table.play(seen, effect.moves)
        elif isinstance(effect, Coach):
            with self.visit.hall.store.transaction():
                self.table.coach(seen, effect.aids, free=effect.free)
                for aid in self.flow.aids.keys() & (effect.aids ^ self.flow.viewer.aids):
                    if effect.free or aid not in effect.aids:  # help taken later is for this game alone
                        self.visit.prefer(aid, "on" if aid in effect.aids else "")
        elif effect != Go("again"):
            rematch.withdraw(self.table, self.own)
        elif self.table.live:
            rematch.ask(self.visit.hall, self.table, self.own)
        else:
            self._followed_by = starting.again(self.visit, self.table)
        return effect

    def arrive(self, watcher: Watcher) -> None:
        """Count as present, and be told of every change, until `leave`."""
        self.table.notify()
        self.table.room.watchers[watcher] = self.own
        presence.mind(self.visit.hall, self.table)

    def leave(self, watcher: Watcher) -> None:
        room = self.table.room
        room.watchers.pop(watcher, None)
        if self.own not in room.watchers.values():
            rematch.withdraw(self.table, self.own)
        presence.mind(self.visit.hall, self.table)
        self.table.notify()

    def review(self, then: Callable[[Review], object]) -> Job:
        return Job(
            partial(reviews.review, self.game),
            lambda done: then(reviews.noted(self.visit.hall, self.table, done)),
            "review",
        )

    def dice_check(self) -> Page:
        return proof.dice_check(self.table)

    def _standing_on(self, effect: Effect) -> int:
        """The move that a press follows. Raises `Stale` if that is not the latest, and it matters."""
        flow, game = self.flow, self.game
        deed = effect.then if isinstance(effect, Question) else effect
        if flow.seen == self.table.number or not isinstance(deed, Play | Coach):
            return flow.seen
        lasting = (
            isinstance(effect, Question) and effect.lasting and flow.seen > 0
        )  # the first move raises the stakes
        if lasting and not game.over and not game.moved(flow.viewer.seats, flow.seen):
            return self.table.number  # giving up does not wait on another person's moves
        flow.question, since = None, game.moves[flow.seen :]
        wanted = deed.moves if isinstance(deed, Play) else []
        same = all(
            move == each or each == game.chance == move.split()[0]
            for each, move in zip(wanted, since, strict=False)
        )
        raise Stale(played=same and 0 < len(wanted) <= len(since))
