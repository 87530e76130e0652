"""The page of a player's rivals and feats."""

from collections.abc import Collection

from doorprize.games.catalogue import GAMES
from doorprize.games.listing import Listing
from doorprize.games.page import Block, Grid, Heading, Page

from ..people.visit import Visit
from . import ladder, older_games

_WHAT_COUNTS = (
    "To climb, beat a rival one against one, by the standard rules and without help. You can play any of them at "
    "any time. Feats count in any game by the standard rules, except with a seed, with real dice or in practice."
)
_STILL_LOOKING = (
    "Some of your older games have yet to be looked through for feats. Open this page again for more."
)


def page(visit: Visit, first: str = "") -> Page:
    """Set out each game's ladder and feats. The game whose kind is given as `first` leads."""
    done = visit.hall.store.feats.of(visit.player.id) if visit.player else set()
    blocks: list[Block] = [_STILL_LOOKING] if older_games.are_waiting(visit) else []
    games = sorted(GAMES.values(), key=lambda game: game.kind != first)
    for game in games:
        if game.opponents:
            blocks += _ladder(game, ladder.climb(visit, game))
    for game in games:
        if game.feats:
            blocks += _feats(game, done)
    return Page("Rivals", [*blocks, _WHAT_COUNTS])


def _ladder(game: Listing, climb: ladder.Climb) -> list[Block]:
    rows = []
    for opponent, record in climb.records.items():
        standing = "Beaten" if record.won else ""
        if opponent == climb.next_rival:
            standing = "Next"
        rows.append((game.full_name(opponent), standing, f"{record.won:,}", f"{record.lost:,}"))
    portraits = [game.portraits[opponent] for opponent in climb.records]
    return [
        Heading(f"{game.title}: {len(climb.beaten)} of {len(rows)} beaten"),
        _what_is_next(game, climb),
        Grid(("Rival", "Ladder", "Won", "Lost"), "<<>>", rows, portraits),
    ]


def _what_is_next(game: Listing, climb: ladder.Climb) -> str:
    if climb.next_rival:
        return f"Next is {game.full_name(climb.next_rival)}. {game.characters[climb.next_rival].story}"
    return f"You have beaten {game.full_name(climb.suggested)}, at the top of the ladder!"


def _feats(game: Listing, done: Collection[str]) -> list[Block]:
    """List a game's feats, with those that are done first."""
    earned = [(feat.title, feat.how, "Done!") for feat in game.feats if feat.name in done]
    to_do = [(feat.title, feat.how, "") for feat in game.feats if feat.name not in done]
    return [
        Heading(f"{game.title}: {len(earned)} of {len(game.feats)} feats"),
        Grid(("Feat", "How", "You"), "<<>", earned + to_do),
    ]
