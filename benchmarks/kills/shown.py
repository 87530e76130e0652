"""What players were shown as done, and how much of it the database lacks."""

from typing import NamedTuple

from tests.support.games import stored


class Move(NamedTuple):
    game: int
    number: int | None  # Typed lines do not say.
    text: str


class Message(NamedTuple):
    game: int
    text: str


class Shown:
    """Every move and message that a player was shown, by where."""

    def __init__(self):
        self.door_guesses, self.door_throws, self.door_messages = set(), set(), set()
        self.page_guesses, self.page_throws, self.page_messages = set(), set(), set()
        self.pad_moves = set()

    @property
    def moves(self):
        return self.door_guesses | self.door_throws | self.page_guesses | self.page_throws | self.pad_moves

    @property
    def messages(self):
        return self.door_messages | self.page_messages

    @property
    def corrections(self):
        return {move for move in self.pad_moves if not move.text.startswith("total")}

    def missing_moves(self, first_game):
        saved = set()
        for game, number, text in stored("SELECT game, number, text FROM moves WHERE game >= ?", first_game):
            saved |= {Move(game, number, text), Move(game, None, text)}
        return self.moves - saved

    def missing_messages(self):
        return self.messages - set(map(Message._make, stored("SELECT game, text FROM talk")))
