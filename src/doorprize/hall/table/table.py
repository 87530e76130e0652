"""A stored game in play. A move is applied, then saved, and only then may anyone show it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import inf

from doorprize.config.solution_cache import DISK
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.flow import AnyFlow
from doorprize.games.game import CHANCE, AnyGame
from doorprize.games.page import Json
from doorprize.store import Store
from doorprize.store.database import Conflict
from doorprize.store.games import GameRow, SeatRow

from ..calendar import Calendar
from ..streams import Change, Streams
from . import chance, ranking
from .records import FORMAT

Listener = Callable[[], None]

DAY = 86400
LIVE_DAYS = 7  # that a live game waits for players who have all left
MOST_MOVES = 10_000  # in one game, since opening it plays them all again


class Stale(Refusal):
    """The player had not seen the latest move: it was made in a second tab, or on a second node."""

    def __init__(self, *, played: bool = False) -> None:
        super().__init__("The game had moved on in another window, so that was not played.")
        self.played = played  # the very same move has been, so this may be a message sent twice


@dataclass
class Room:
    """Who is at a table. It is in memory, so after a restart the game waits until its players are back."""

    listeners: dict[Listener, int | None] = field(default_factory=dict)  # each with their seat, if any
    heard: dict[int, float] = field(default_factory=dict)  # when each seat last was
    expected: set[int] = field(default_factory=set)  # those who have been here since it last stood empty
    waited: dict[int, float] = field(default_factory=dict)  # seconds of grace that each has used
    idle: float = 0  # seconds that the mover has kept others waiting
    idle_since: int = 0  # the move
    empty: float = 0
    ticked: float | None = None

    @property
    def in_use(self) -> bool:
        return bool(self.listeners or self.expected or self.heard)

    def clear(self) -> None:
        self.heard, self.expected, self.waited, self.idle, self.empty, self.ticked = {}, set(), {}, 0, 0, None


@dataclass
class Pace:
    """How much the computer may play at once. A server limits it, so that no other player is held up."""

    most_moves: float = inf
    # Called with the ID of a game in which the computer has more to play.
    left_to_play: Callable[[int], None] = lambda game: None

    @property
    def is_limited(self) -> bool:
        return self.most_moves < inf


def _kinds(row: GameRow) -> tuple[type[AnyGame], type[AnyFlow]]:
    game = GAMES[row.kind]
    if game.practice and row.terms.practice:
        return game.practice.drill, game.practice.flow
    return game.pad if game.pad and row.terms.real_dice else (game.game, game.flow)


def unplayed(row: GameRow, seats: Sequence[SeatRow]) -> AnyGame:
    names, programs = [seat.name for seat in seats], [seat.program for seat in seats]
    return _kinds(row)[0](names, json.loads(row.rules or "null"), programs, DISK)


class Table:
    """One for each game in a process, shared by all who are at it."""

    def __init__(
        self,
        store: Store,
        calendar: Calendar,
        pace: Pace,
        streams: Streams,
        row: GameRow,
        replayed: AnyGame | None = None,
    ) -> None:
        self._store, self._calendar, self._pace = store, calendar, pace
        self._streams = streams
        self.row, self.id = row, row.id
        self.seats, self.room = store.games.seats(row.id), Room()
        self._secret = store.games.secret(row.id)
        self.listing, self.flow = GAMES[row.kind], _kinds(row)[1]
        self.game = replayed or unplayed(row, self.seats)
        self.game.replay(store.games.moves(row.id, after=len(self.game.moves)))
        self._seat(self.seats)

    @property
    def number(self) -> int:
        return len(self.game.moves)

    @property
    def live(self) -> bool:
        return self.row.terms.live

    @property
    def shared(self) -> bool:
        return self.row.terms.shared

    @property
    def real_dice(self) -> bool:
        return self.row.terms.real_dice

    @property
    def practice(self) -> bool:
        return self.row.terms.practice

    @property
    def provable(self) -> bool:
        """Does its chance follow from its secret?"""
        return not (self.real_dice or self.practice)

    @property
    def withheld(self) -> bool:
        """Others may still be playing on this secret, so only its own players may see the game."""
        return self.row.terms.watchers == "players" and (self.row.daily or "") >= self._calendar.today()

    @property
    def unranked(self) -> str:
        return ranking.why_not(self.row, self._calendar)

    @property
    def is_warming_up(self) -> bool:
        """A server works out the odds of new rules in the background, and the computer waits for them."""
        return self._pace.is_limited and not self.game.warm

    @property
    def computer_is_to_move(self) -> bool:
        """This is so only on a server: while it warms up, and between the parts of a long run of moves."""
        mover = self.game.to_move
        return mover is not None and mover != CHANCE and bool(self.seats[mover].program)

    @property
    def commitment(self) -> str:
        return chance.commitment(self._secret)

    @property
    def revealed(self) -> str | None:
        """The secret, once it can do no harm."""
        return self._secret.hex() if self.game.over and self.provable and not self.withheld else None

    def refresh(self) -> None:
        """Catch up with other processes, and with players who have taken a name."""
        games = self._store.games
        if not (row := games.get(self.id)):
            raise Refusal("That game has been removed.")
        self.game.replay(games.moves(self.id, self.number))
        self.row = row
        self._seat(games.seats(self.id))

    def note_seen(self, number: int) -> None:
        """That seat's player is looking. To look at a game that is over is not to have sat at it."""
        seat = self.seats[number]
        if (sat := bool(seat.sat or not self.game.over)) != seat.sat or not seat.told:
            self._store.games.note_seen(self.id, number, sat=sat)
            self._seat(self._store.games.seats(self.id))

    def forfeit(self, seats: Sequence[int], cause: str) -> None:
        """Resign for these players. The cause is one of `FORFEITS`."""
        with self._store.transaction():
            self._store.on_rollback(partial(self._seat, self.seats))
            for seat in seats:
                if seat in self.game.playing and not self.game.over:
                    self._store.games.note_forfeit(self.id, seat, cause if self.seats[seat].sat else "absent")
                    self.refresh()
                    self.play(self.number, [self.game.resignation(seat)])

    def notify(self) -> None:
        """Tell everyone at the table that it has changed, and its players wherever they are."""
        for listener in list(self.room.listeners):
            listener()
        self._streams.tell([seat.player for seat in self.seats], Change(self.id, self.number, self.shared))

    def play(self, seen: int, moves: Sequence[str]) -> None:
        """These moves, with the chance and the computer's answer that follow, are saved together or undone."""
        if seen != self.number:
            raise Stale
        if seen >= MOST_MOVES and not all(map(self.game.is_resignation, moves)):
            raise Refusal(f"A game can have {MOST_MOVES:,} moves, and this one is full. Give up to end it.")
        self.game.submit(moves, self._secret, 0 if self.is_warming_up else self._pace.most_moves)
        try:
            with self._store.transaction():
                self._store.on_rollback(partial(self._undo, seen, self.row))
                self._save_moves_after(seen)
        except BaseException as error:
            self.game.rewind(seen)
            if isinstance(error, Conflict):
                self.refresh()
                raise Stale from None
            raise
        self.notify()
        self.hand_over_to_the_computer()

    def play_on(self) -> None:
        """Let the computer play the next part of a long run of moves."""
        if self.computer_is_to_move:
            self.play(self.number, [])

    def hand_over_to_the_computer(self) -> None:
        if self.computer_is_to_move:
            self._pace.left_to_play(self.id)

    def _save_moves_after(self, seen: int) -> None:
        store, game = self._store, self.game
        store.games.add_moves(self.id, seen, game.moves[seen:])
        self.row = store.games.get(self.id) or self.row  # Another process may have changed its aids.
        if self.shared:
            deadline = self._calendar.clock() + DAY * (self.row.terms.days or LIVE_DAYS)
            store.games.await_players(self.id, game.playing, game.to_move, None if game.over else deadline)
        if game.over:
            ranking.enter(store, self.row, store.games.seats(self.id), game, self._calendar.timestamp())
        elif self.row.ended:  # The last entry has been taken back.
            store.games.reopen(self.id)
        if self.shared or game.over or self.row.ended:
            self.refresh()

    def coach(self, seen: int, aids: frozenset[str], *, free: bool) -> None:
        with self._store.transaction():
            self.refresh()
            if seen != self.number:
                raise Stale
            self._store.on_rollback(partial(self._undo, seen, self.row))
            self.row = ranking.with_aids(self.row, aids, free=free)
            self._store.games.coach(self.row)
        self.notify()

    def record(self) -> Json:
        if self.withheld:
            raise Refusal("That is today's daily board. Its record is withheld until the day is over.")
        if self.game.hides and not self.game.over:
            raise Refusal(
                "That game is not over, and its record holds the answer. Finish it or give up first."
            )
        return {
            "format": FORMAT,
            "game": self.game.kind,
            "players": list(self.game.names),
            **self.game.record_keys,
            "id": self.id,
            "started": self.row.started,
            "ended": self.row.ended,
            "daily": self.row.daily,
            "ranked": not self.unranked,
            "coached": bool(self.row.coached),
            "real_dice": self.real_dice,
            "forfeits": {str(seat): cause for seat, cause in self.game.forfeits.items()},
            "commitment": None if self.real_dice else self.commitment,
            "secret": self.revealed,
            "moves": list(self.game.as_played().moves),
        }

    def _seat(self, seats: list[SeatRow]) -> None:
        self.seats, self.game.names = seats, tuple(seat.name for seat in seats)
        self.game.forfeits = {number: seat.forfeit for number, seat in enumerate(seats) if seat.forfeit}

    def _undo(self, number: int, row: GameRow) -> None:
        self.game.rewind(number)
        self.row = row
