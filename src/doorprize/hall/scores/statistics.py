"""One player's totals, whether they are improving, and how their dice fell."""

import json
from itertools import groupby

from doorprize.games.catalogue import GAMES
from doorprize.games.listing import Scoring
from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.games.words import count

from ..people.visit import Visit
from ..practice.skill import progress
from ..table import ranking
from .leaders import grid

RECENT = 10  # games that count as "lately"


def statistics(visit: Visit) -> Page:
    results, player = visit.hall.store.results, visit.player.id if visit.player else 0
    totals = results.totals(player, [game.unplayed().stored_rules for game in GAMES.values()])
    blocks: list[Block] = [block for game in GAMES.values() for block in progress(visit, game)]
    for game in GAMES.values():
        categories = ranking.categories(game)
        own = (tally for tally in totals if tally.category in categories)
        for rules, tallies in groupby(own, lambda tally: tally.name):
            title = game.unplayed(json.loads(rules or "null")).title
            blocks += [Heading(title), grid(game.scoring.totals, list(tallies))]
            if not rules and (
                figures := results.recent(player, categories, game.scoring.measure, 2 * RECENT)
            ):
                blocks.append(_trend(game.scoring, figures))
    mine, theirs = results.faces(player, False), results.faces(player, True)
    if mine or theirs:
        falls = [(str(face), _share(mine, face), _share(theirs, face)) for face in range(1, 7)]
        blocks += [
            Heading("How the dice fell (fair is 16.7%)"),
            Grid(("Face", "Yours", "The computer's"), ">>>", falls),
        ]
    return Page(
        "Your statistics",
        [*blocks, "These are of all your games, ranked or not." if blocks else "Finish a game first."],
    )


def _trend(scoring: Scoring, figures: list[float]) -> str:
    """The later half of the games, against the earlier if there are enough to have one."""
    earlier = figures[: len(figures) // 2] if len(figures) >= 4 else []
    later = figures[len(earlier) :]
    now = sum(later) / len(later)
    lately = f"Over your last {count(len(later), 'game').removeprefix('1 ')} you {scoring.lately(now)}."
    if not earlier:
        return lately
    before = sum(earlier) / len(earlier)
    steady = abs(now - before) <= max(0.1 * before, 0.001)
    verdict = "are holding steady" if steady else "are improving" if now < before else "have slipped"
    return f"{lately} Before that it was {scoring.figure(before)}: you {verdict}."


def _share(faces: dict[int, int], face: int) -> str:
    return f"{faces.get(face, 0):,} ({faces.get(face, 0) / sum(faces.values()):.1%})" if faces else "-"
