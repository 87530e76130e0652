"""The review of a race: what each player matched, forgot and failed to guess."""

from dataclasses import asdict, dataclass

from doorprize.games import listing
from doorprize.games.page import Grid, Json, Page
from doorprize.games.words import count

from .. import state as alone
from ..reading import numbers_that_fit
from .game import Race


@dataclass
class Runner:
    """One player's counts."""

    name: str
    matches: int = 0
    misses: int = 0
    forgotten: int = 0  # misses made when two boxes that had been shown would have matched
    wrong_guesses: int = 0
    readable: int = 0  # turns that were lost although only one number fitted


@dataclass
class Review(listing.Review):
    players: list[Runner]

    def as_json(self) -> Json:
        return {"game": Race.kind, "players": [asdict(player) for player in self.players]}

    def verdict(self, seat: int) -> str:
        player = self.players[seat]
        said = f"{player.name} made {count(player.matches, 'match', 'matches')}"
        if player.readable:
            said += f", and could have guessed the number {count(player.readable, 'turn')} sooner"
        return f"{said}."

    def page(self, seat: int, *, own: bool = False) -> Page:
        player = self.players[seat]
        other = self.players[1 - seat]
        counts = [
            ("Matches", player.matches, other.matches),
            ("Non-matches", player.misses, other.misses),
            ("Matches forgotten", player.forgotten, other.forgotten),
            ("Wrong guesses", player.wrong_guesses, other.wrong_guesses),
            ("Wins missed", player.readable, other.readable),
        ]
        rows = [(label, str(first), str(second)) for label, first, second in counts]
        headings = ("In this race", "You" if own else player.name, other.name)
        explanation = (
            "A match is forgotten when a player opens a non-match although two boxes that were shown would have "
            "matched. A win is missed when a turn ends although only one number fitted the uncovered parts."
        )
        return Page("Review", [Grid(headings, "<>>", rows), explanation])


def review(game: Race) -> Review:
    players = [Runner(name) for name in game.names]
    seen: set[int] = set()
    match_was_known = False  # for the pair that is being opened
    for number, move in enumerate(game.moves):
        before = game.states[number]
        after = game.states[number + 1]
        player = players[before.seat]
        verb, _, letter = game.spelt(move).partition(" ")
        if verb == "open":
            if before.board.open is None:
                match_was_known = _any_two_match(before.board, seen)
            elif _partner_was_seen(before.board, before.board.open, seen):
                match_was_known = True
            seen.add(alone.box_of(letter))
        if after.board.points > before.board.points:
            player.matches += 1
        if after.board.misses > before.board.misses:
            player.misses += 1
            if match_was_known:
                player.forgotten += 1
        if len(after.board.wrong) > len(before.board.wrong):
            player.wrong_guesses += 1
        if after.seat != before.seat and numbers_that_fit(before.board) == 1:
            player.readable += 1
    return Review(players)


def _any_two_match(board: alone.State, seen: set[int]) -> bool:
    values = [board.values[box] for box in seen - board.cleared]
    return len(set(values)) < len(values)


def _partner_was_seen(board: alone.State, first: int, seen: set[int]) -> bool:
    others = seen - board.cleared - {first}
    return any(board.values[box] == board.values[first] for box in others)
