"""Plays every bot against every other, and puts out any that fails."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple, Protocol

from .match import Conditions, Entrant, Match, play_match


class BotFailed(Exception):
    """A bot cannot go on. The cause is in whole sentences, which its author can act on."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(name, cause)
        self.name = name
        self.cause = cause


class Watcher(Protocol):
    """Whoever follows a tournament as it is played."""

    def played(self, games: int, games_to_come: int) -> None:
        """Hear how many games have been played, and how many are left."""

    def failed(self, failure: BotFailed) -> None:
        """Hear that a bot is out."""


class RoundRobin(NamedTuple):
    """The bots that finished, all the matches among them, and the failures of the others."""

    names: list[str]
    matches: list[Match]
    failures: list[BotFailed]


def round_robin(conditions: Conditions, entrants: Sequence[Entrant], watcher: Watcher) -> RoundRobin:
    """Play all the matches. Those of a bot that fails are struck out, as if it had never entered."""
    to_play = list(combinations(entrants, 2))
    matches: list[Match] = []
    failures: list[BotFailed] = []
    games_played = 0

    def count_a_game(played_in_match: int) -> None:
        nonlocal games_played
        games_played += 1
        left_in_match = conditions.games - played_in_match
        watcher.played(games_played, left_in_match + len(to_play) * conditions.games)

    while to_play:
        pair = to_play.pop(0)
        try:
            matches.append(play_match(conditions, pair, count_a_game))
        except BotFailed as failure:
            failures.append(failure)
            watcher.failed(failure)
            to_play = [each for each in to_play if failure.name not in (each[0].name, each[1].name)]
            matches = [match for match in matches if failure.name not in match.names]

    failed = {failure.name for failure in failures}
    finishers = [entrant.name for entrant in entrants if entrant.name not in failed]
    return RoundRobin(finishers, matches, failures)
