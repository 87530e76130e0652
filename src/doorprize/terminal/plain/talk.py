"""Talking to the other players of a game, in typed lines."""

from doorprize.games.errors import Refusal
from doorprize.games.words import listed
from doorprize.hall.play.talking import Talking

MOST_ON_ARRIVAL = 10  # unread messages. The word "messages" reads out the rest.


class TypedTalk:
    def __init__(self, talking: Talking) -> None:
        self._talking = talking
        self._heard = talking.latest_number

    def on_arrival(self) -> list[str]:
        """Return the messages that were left since the player was last here."""
        unread = min(self._talking.unread, MOST_ON_ARRIVAL)
        if not unread:
            return []
        others = [message for message in self._talking.read() if not message.is_own]
        return [f"{message.name} said: {message.text}" for message in others[-unread:]]

    def anything_new(self) -> list[str]:
        heard = self._heard
        self._heard = self._talking.latest_number
        if heard == self._heard:
            return []
        return [f"{each.name} says: {each.text}" for each in self._talking.read(heard) if not each.is_own]

    def say(self, text: str) -> None:
        self._talking.check_the_player_may_speak()
        if not text:
            examples = listed([f"say {remark}" for remark in self._talking.remarks[:2]], "or")
            raise Refusal(f"Put your message after the word, as in: {examples}")
        self._talking.say(text)
