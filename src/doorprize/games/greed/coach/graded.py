"""What the review of a game for two and that of a group have in common: a performance for each seat."""

from doorprize.games.listing import MoveNote, Review
from doorprize.games.practice import Puzzle

from .decisions import puzzles_of
from .performance import Performance
from .review_words import move_note


class GradedReview(Review):
    players: list[Performance]

    def move_notes(self, seat: int) -> dict[int, MoveNote]:
        notes = {}
        for mover, player in enumerate(self.players):
            for mistake in player.mistakes:
                notes[mistake.number] = MoveNote(mover == seat, move_note(mistake))
        return notes

    def grade(self, seat: int) -> str:
        return self.players[seat].grade

    def puzzles(self, seat: int) -> list[Puzzle]:
        return puzzles_of(self.players[seat])

    def lesson(self, seat: int) -> str:
        return self.players[seat].habit
