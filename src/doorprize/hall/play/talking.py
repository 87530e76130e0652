"""What the players of a game say to each other. It is stored with the game, and nobody else is ever shown it."""

from typing import NamedTuple

from doorprize.games import names
from doorprize.games.errors import Refusal
from doorprize.games.short_names import shortened
from doorprize.store.talk import Said

from .attendee import Attendee

LONGEST = 140  # characters in a message
MOST_IN_A_MINUTE = 10  # from one player in one game
MOST_IN_A_GAME = 1000
MOST_SHOWN = 100
REPEAT_SECONDS = 10  # The same words again so soon were tapped twice, or sent twice by a poor connection.
REMARKS_IN_PLAY = ("Good luck!", "Nice one!", "Ouch!", "So close!", "Back soon.")
REMARKS_AT_THE_END = ("Good game!", "Well played!", "Again?", "Thanks!")


class Message(NamedTuple):
    number: int
    name: str
    text: str
    when: float
    is_own: bool

    def __str__(self) -> str:
        return f"{'You' if self.is_own else self.name}: {self.text}"


class Talking:
    """One visitor's part in the talk at a table."""

    def __init__(self, attendee: Attendee) -> None:
        self._hall = attendee.hall
        self._table = attendee.table
        self._attendee = attendee
        self._seat = attendee.own

    @property
    def is_possible(self) -> bool:
        return not self._why_not()

    @property
    def is_muted(self) -> bool:
        return bool(self._table.seats[self._seat].muted)

    @property
    def unread(self) -> int:
        return self._table.seats[self._seat].unread

    @property
    def latest_number(self) -> int:
        """This grows whenever anyone says something."""
        return self._table.row.said

    @property
    def remarks(self) -> tuple[str, ...]:
        """Things that can be said with one tap."""
        return REMARKS_AT_THE_END if self._table.game.over else REMARKS_IN_PLAY

    def read(self, after: int = 0) -> list[Message]:
        """Return the latest messages that the player may see, oldest first. They then count as read."""
        if not self.is_possible or self.is_muted:
            return []
        store = self._hall.store
        table = self._table
        lines = store.talk.after(table.id, max(after, self.latest_number - MOST_SHOWN))
        if self.unread:
            store.talk.note_read(table.id, self._seat)
            table.refresh()
        blocked = store.company.blocked_by(self._attendee.player or 0) if lines else {}
        return [
            Message(said.number, table.seats[said.seat].name, said.text, said.when, said.seat == self._seat)
            for said in lines
            if table.seats[said.seat].player not in blocked
        ]

    def short_name(self, message: Message, room: int) -> str:
        """Fit the sender's name into so many columns, so that it still differs from the other players'."""
        everyone = tuple(seat.name for seat in self._table.seats)
        return shortened(everyone, room)[everyone.index(message.name)] if message.name in everyone else ""

    def say(self, typed: str) -> None:
        self.check_the_player_may_speak()
        text = _checked(typed)
        store = self._hall.store
        table = self._table
        now = self._hall.clock()
        with store.transaction():
            table.refresh()
            earlier = store.talk.latest_by(table.id, self._seat, MOST_IN_A_MINUTE)
            if earlier and earlier[0].text == text and 0 <= now - earlier[0].when < REPEAT_SECONDS:
                return
            if len(earlier) == MOST_IN_A_MINUTE and 0 <= now - earlier[-1].when < 60:
                raise Refusal(f"You can send {MOST_IN_A_MINUTE} messages a minute. Wait a little.")
            if self.latest_number >= MOST_IN_A_GAME:
                raise Refusal(f"A game can have {MOST_IN_A_GAME:,} messages, and this one is full.")
            store.talk.add(table.id, Said(self.latest_number + 1, self._seat, text, now), self._listeners())
            table.refresh()
        table.notify()

    def set_muted(self, muted: bool) -> None:
        self.check_it_is_possible()
        self._hall.store.talk.set_muted(self._table.id, self._seat, muted)
        self._table.refresh()
        self._table.notify()

    def check_the_player_may_speak(self) -> None:
        self.check_it_is_possible()
        if self.is_muted:
            raise Refusal("You have muted this game's messages. Unmute them first, under Messages.")

    def check_it_is_possible(self) -> None:
        if reason := self._why_not():
            raise Refusal(reason)

    def _why_not(self) -> str:
        if not self._table.shared:
            return "Messages are for games with people on other devices."
        if self._attendee.is_watching:
            return "Messages are only for the game's players."
        if not self._hall.settings.talk:
            return "Messages are switched off here."
        return ""

    def _listeners(self) -> list[int]:
        has_blocked = self._hall.store.company.has_blocked
        return [
            number
            for number, seat in enumerate(self._table.seats)
            if seat.player
            and number != self._seat
            and not seat.muted
            and not has_blocked(seat.player, self._attendee.player)
        ]


def _checked(typed: str) -> str:
    text = names.clean_line(typed)
    if not text:
        raise Refusal("There is nothing to send. Type your message first.")
    if len(text) > LONGEST:
        raise Refusal(f"A message can have {LONGEST} characters at most. That has {len(text)}.")
    return text
