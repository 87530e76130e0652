"""A stored game in play. A move is applied, then saved, and only then may anyone show it."""

from collections.abc import Sequence
from functools import partial

from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.game import CHANCE, AnyGame
from doorprize.games.page import Json
from doorprize.store import Store
from doorprize.store.errors import Conflict
from doorprize.store.games import TURNED_DOWN, Forfeit, GameRow, SeatRow

from ..calendar import Calendar
from ..streams import Change, Streams
from . import chance, disclosure, loading, ranking, saving, seating
from .pace import Pace
from .room import Room

MOST_MOVES = 10_000  # in one game, since opening it plays them all again


class Stale(Refusal):
    """The player had not seen the latest move: it was made in a second tab, or on a second node."""

    def __init__(self, *, played: bool = False) -> None:
        super().__init__("The game had moved on in another window, so that was not played.")
        self.played = played  # The very same move has been played, so this may be a message sent twice.


class Table:
    """A process has one table for each game, which is shared by all who are at that game."""

    def __init__(
        self,
        store: Store,
        calendar: Calendar,
        pace: Pace,
        streams: Streams,
        row: GameRow,
        replayed: AnyGame | None = None,
    ) -> None:
        self._store = store
        self._calendar = calendar
        self._pace = pace
        self._streams = streams
        self._secret = store.games.secret(row.id)
        self.id = row.id
        self.row = row
        self.seats = store.games.seats(row.id)
        self.room = Room()
        self.listing = GAMES[row.kind]
        self.flow = loading.classes_of(row).flow
        self.game = replayed or loading.unplayed(row, self.seats)
        self.game.learn_the_secret(self._secret)
        self.game.replay(store.games.moves(row.id, after=self.number))
        self._set_seats(self.seats)

    @property
    def number(self) -> int:
        """How many moves have been played."""
        return len(self.game.moves)

    @property
    def people_playing(self) -> list[int]:
        """The seats of the people, not computers, who are still in the game."""
        return [seat for seat in self.game.playing if not self.game.programs[seat]]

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
    def family_name(self) -> str:
        """The name of the family whose score pad this is. It is empty if there is none."""
        return self._store.pads.family_names([self.id]).get(self.id, "")

    @property
    def practice(self) -> bool:
        return self.row.terms.practice

    @property
    def provable(self) -> bool:
        return disclosure.is_provable(self.row)

    @property
    def withheld(self) -> bool:
        return disclosure.is_withheld(self.row, self._calendar)

    @property
    def unranked(self) -> str:
        """Why a win would not be ranked. It is empty if a win would be."""
        return ranking.why_not(self.row, self._calendar)

    @property
    def is_warming_up(self) -> bool:
        """Is the computer waiting while a server prepares the game's rules in the background?"""
        return self._pace.is_limited and not self.game.warm

    @property
    def computer_is_to_move(self) -> bool:
        """Is the computer's move still to be played? Only a server ever leaves one for later."""
        mover = self.game.to_move
        return mover is not None and mover != CHANCE and bool(self.game.programs[mover])

    @property
    def commitment(self) -> str:
        return chance.commitment(self._secret)

    @property
    def revealed(self) -> str | None:
        return disclosure.revealed(self.row, self.game, self._secret, self._calendar)

    def record(self) -> Json:
        record = disclosure.record(self.row, self.game, self._secret, self._calendar)
        if not self.real_dice:  # The game has the names that are shown, and a record has the stored ones.
            record["players"] = [seat.name for seat in self.seats]
        return record

    def refresh(self) -> None:
        """Catch up with other processes, and with players who have signed up."""
        games = self._store.games
        row = games.get(self.id)
        if not row:
            raise Refusal("That game has been removed.")
        self.game.replay(games.moves(self.id, self.number))
        self.row = row
        seats = games.seats(self.id)
        if seats != self.seats:
            self._set_seats(seats)

    def note_seen(self, number: int) -> None:
        """Store that this seat's player has seen how the game stands."""
        seat = self.seats[number]
        # To look at a game that is over is not to have sat at it.
        has_sat = bool(seat.sat) or not self.game.over
        if has_sat != seat.sat or not seat.told:
            self._store.games.note_seen(self.id, number, sat=has_sat)
            self._set_seats(self._store.games.seats(self.id))

    def forfeit(self, seats: Sequence[int], cause: Forfeit) -> None:
        """Give up for the players in these seats."""
        with self._store.transaction():
            self._store.on_rollback(partial(self._set_seats, self.seats))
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
        """Play these moves, and the dice and the computer's moves that follow. All are saved together, or undone."""
        if seen != self.number:
            raise Stale
        if seen >= MOST_MOVES and (self.game.over or not all(map(self.game.is_a_way_out, moves))):
            way_out = "End it from the menu." if self.real_dice else "Give up to end it."
            raise Refusal(f"A game can have {MOST_MOVES:,} moves, and this one is full. {way_out}")
        most_computer_moves = 0 if self.is_warming_up else self._pace.most_moves
        self.game.submit(moves, self._secret, most_computer_moves)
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
        """Tell the server if the computer has more to play here."""
        if self.computer_is_to_move:
            self._pace.left_to_play(self.id)

    def coach(self, seen: int, aids: frozenset[str], *, free: bool) -> None:
        """Go on with these aids. If the change is `free`, it is as if the game had started with them."""
        with self._store.transaction():
            self.refresh()
            if seen != self.number:
                raise Stale
            self._store.on_rollback(partial(self._undo, seen, self.row))
            self.row = ranking.with_aids(self.row, aids, free=free)
            self._store.games.save_aids(self.row)
        self.notify()

    def _save_moves_after(self, seen: int) -> None:
        self.row = saving.save_moves(self._store, self._calendar, self.row, self.game, seen)
        for number, seat in enumerate(self.seats):
            if seat.pause_days == TURNED_DOWN and self.game.moved([number], seen):
                self._store.games.ask_for_a_pause(self.id, number, 0)
        if self.row.contest and self.game.over:
            waiting = self._store.contests.note_finished(self.id, self.row.contest)
            self._streams.tell(waiting, Change(with_others=True))
        # In these cases saving has changed the game's row or its seats too.
        if self.shared or self.game.over or self.row.ended:
            self.refresh()

    def _set_seats(self, seats: list[SeatRow]) -> None:
        self.seats = seats
        if not self.real_dice:  # A score pad's own moves say who is at it.
            self.game.names = seating.names_to_show(self.listing, seats)
        self.game.forfeits = {number: seat.forfeit for number, seat in enumerate(seats) if seat.forfeit}

    def _undo(self, number: int, row: GameRow) -> None:
        self.game.rewind(number)
        self.row = row
