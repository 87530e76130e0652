"""One player's totals, whether they are improving, and how their dice fell."""

from collections.abc import Mapping, Sequence

from doorprize.games.catalogue import GAMES
from doorprize.games.listing import Listing, Scoring
from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.store.results import Results, Tally

from ..people import directory
from ..people.visit import Visit
from ..table import ranking
from ..table.loading import read_rules
from .leaders import grid

GAMES_IN_TREND = 20  # The later half of these is compared with the earlier half.
FEWEST_TO_COMPARE = 4
STEADY_SHARE = 0.1  # A change of no more than this share counts as holding steady.
SMALLEST_CHANGE = 0.001  # So does a change this small, when the figure was near 0.
FACES = range(1, 7)


def statistics(visit: Visit) -> Page:
    results = visit.hall.store.results
    player = visit.player_id or 0
    standard_rules = [game.unplayed().stored_rules for game in GAMES.values()]
    totals = results.totals(player, standard_rules)

    blocks: list[Block] = []
    for game in GAMES.values():
        blocks += _totals_of_game(results, player, game, totals)
    blocks += _against_each_person(visit)
    blocks += _how_the_dice_fell(results, player)
    if blocks:
        blocks.append("These figures count all your games, even those that are not on the score tables.")
    else:
        blocks.append("Finish a game, and your statistics will appear here.")
    return Page("Your statistics", blocks)


def _totals_of_game(
    results: Results, player: int, game: Listing, totals: Mapping[str, Sequence[Tally]]
) -> list[Block]:
    """Make a table for each set of rules under which the player has played this game."""
    categories = ranking.categories(game)
    blocks: list[Block] = []
    for house_rules, of_all_games in totals.items():
        tallies = [tally for tally in of_all_games if tally.category in categories]
        if not tallies:
            continue
        title = game.unplayed(read_rules(house_rules)).title
        blocks.append(Heading(title))
        blocks.append(grid(game.scoring.totals, tallies))
        if game.daily and game.daily.note:
            blocks.append(game.daily.note)
        if house_rules:
            continue
        if figures := results.recent(player, categories, game.scoring.measure, GAMES_IN_TREND):
            blocks.append(_trend(game.scoring, figures))
    return blocks


def _against_each_person(visit: Visit) -> list[Block]:
    rows = [
        (rival.label, f"{rival.record.finished:,}", f"{rival.record.won:,}", f"{rival.record.lost:,}")
        for rival in directory.rivals(visit)
        if rival.record
    ]
    if not rows:
        return []
    return [Heading("Against each person"), Grid(("Against", "Played", "You won", "They won"), "<>>>", rows)]


def _trend(scoring: Scoring, figures: Sequence[float]) -> str:
    """Say how the latest games went and, if there are enough, whether that is better than before.

    There is a figure for each game, oldest first, and lower is better.
    """
    if len(figures) < FEWEST_TO_COMPARE:
        return _lately(scoring, figures)
    half = len(figures) // 2
    earlier, later = figures[:half], figures[half:]
    before = _average(earlier)
    change = _average(later) - before
    if abs(change) <= max(STEADY_SHARE * before, SMALLEST_CHANGE):
        verdict = "you are holding steady"
    elif change < 0:
        verdict = "you are improving"
    else:
        verdict = "you have slipped"
    return f"{_lately(scoring, later)} Before that it was {scoring.figure(before)}, so {verdict}."


def _lately(scoring: Scoring, figures: Sequence[float]) -> str:
    games = "game" if len(figures) == 1 else f"{len(figures)} games"
    return f"In your last {games} you {scoring.lately(_average(figures))}."


def _average(figures: Sequence[float]) -> float:
    return sum(figures) / len(figures)


def _how_the_dice_fell(results: Results, player: int) -> list[Block]:
    own = results.faces(player, computer=False)
    computers = results.faces(player, computer=True)
    if not own and not computers:
        return []
    rows = [(str(face), _times_thrown(own, face), _times_thrown(computers, face)) for face in FACES]
    return [
        Heading("How the dice fell"),
        Grid(("Face", "You threw", "Computer threw"), ">>>", rows),
        "Over many throws, fair dice show each face about one time in six, which is 16.7%.",
    ]


def _times_thrown(thrown: Mapping[int, int], face: int) -> str:
    if not thrown:
        return "-"
    times = thrown.get(face, 0)
    return f"{times:,} ({times / sum(thrown.values()):.1%})"
