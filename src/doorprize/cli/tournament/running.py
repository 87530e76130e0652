"""Runs a tournament from start to finish: it loads the bots, has them play, and ends their processes."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from math import ceil, comb

from doorprize.games.greed.computer.opponents import opponent
from doorprize.games.greed.rules.ruleset import Rules
from doorprize.games.greed.tournament.match import GAMES_IN_A_DEAL, Conditions, Entrant
from doorprize.games.greed.tournament.round_robin import BotFailed, round_robin
from doorprize.games.greed.tournament.standings import Standing, standings
from doorprize.hall.table import chance

from .. import bots
from ..common import solution, warn_if_there_are_no_odds
from .bot_process import BotProcess, on_one_line
from .commentary import Commentary

_LONGEST_QUOTE = 60  # So many characters of what a bot printed are shown.


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """All that there is to report of a tournament."""

    seed: int
    games: int  # for each pair
    adjusted: bool  # The luck was taken out.
    ranking: list[Standing]
    failures: list[BotFailed]
    printed: dict[str, str]  # For each bot that printed anything, how that began.
    endless: list[tuple[str, str]]  # The pairs that had a game that would not end.


def run(
    names: Sequence[str], rules: Rules, *, games: int, seed: int, time_limit: float, adjust: bool
) -> Outcome:
    """Play the tournament. However it ends, even by Ctrl-C, no bot's process is left running."""
    commentary = Commentary()
    lacks_odds = warn_if_there_are_no_odds(rules)
    solved = solution(rules) if adjust and not lacks_odds else None
    deals = ceil(games / GAMES_IN_A_DEAL)
    conditions = Conditions(rules=rules, secret=chance.new_secret(seed), deals=deals, solution=solved)

    entrants: list[Entrant] = []
    processes: list[BotProcess] = []
    not_loaded: list[BotFailed] = []
    with ExitStack() as cleanup:
        cleanup.callback(commentary.clear)
        commentary.say(f"Loading {len(names)} bots.")
        for name in names:
            if not bots.is_own(name):
                entrants.append(Entrant(name, opponent(name, rules, partial(solution, rules))))
                continue
            process = BotProcess(name, time_limit)
            cleanup.callback(process.close)
            processes.append(process)
            try:
                process.load()
            except BotFailed as failure:
                commentary.failed(failure)
                not_loaded.append(failure)
            else:
                entrants.append(Entrant(name, commentary.timed(name, process.choose), process.begin_game))
        commentary.begin(comb(len(entrants), 2) * conditions.games)
        played = round_robin(conditions, entrants, commentary)

    printers = [process for process in processes if process.printed and process.name in played.names]
    return Outcome(
        seed=seed,
        games=conditions.games,
        adjusted=solved is not None,
        ranking=standings(played),
        failures=sorted([*not_loaded, *played.failures], key=lambda failure: names.index(failure.name)),
        printed={process.name: _first_line(process.printed) for process in printers},
        endless=[match.names for match in played.matches if match.endless],
    )


def _first_line(printed: str) -> str:
    line, _, _ = printed.strip().partition("\n")
    return on_one_line(line, _LONGEST_QUOTE)
