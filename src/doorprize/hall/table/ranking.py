"""Whether a game counts, and entering a finished one in the results.

A game is unranked from its start, or not at all, until it ends. Help taken in between only marks it as
coached: then a win is not ranked, and a loss still is.
"""

from collections.abc import Sequence

from doorprize.games import catalogue
from doorprize.games.game import AnyGame
from doorprize.games.listing import Listing
from doorprize.store import Store
from doorprize.store.games import GameRow, SeatRow, Terms
from doorprize.store.results import Result

from ..calendar import Calendar

COACHED, NEVER_BEGUN, OWN_BOT = "coached", "never begun", "own bot"
DAY_IS_OVER = "its day is over"
DAILY = "daily"  # the category of a daily game's results


def categories(game: Listing) -> list[str]:
    """All that its results are entered under."""
    return [*game.scoring.categories, *([DAILY] if game is catalogue.DAILY else [])]


def at_the_start(game: AnyGame, seats: Sequence[SeatRow], terms: Terms, *, late: bool) -> str:
    """Why such a game is not ranked; empty if it is."""
    reasons = {
        "practice": terms.practice,
        "real dice": terms.real_dice,
        "two at one keyboard" if len(seats) == 2 else "one device": any(seat.is_friend for seat in seats),
        OWN_BOT: any(seat.program not in (None, *catalogue.GAMES[game.kind].opponents) for seat in seats),
        "seeded": terms.chance == "seed",
        "house rules": not game.standard,
        "yesterday's board": late,
        COACHED: terms.aids,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def with_aids(row: GameRow, aids: frozenset[str], *, free: bool) -> GameRow:
    row = row._replace(terms=row.terms._replace(aids=aids), coached=bool(aids) or not free)
    return row._replace(unranked=COACHED if aids else "") if free and row.unranked in ("", COACHED) else row


def why_not(row: GameRow, calendar: Calendar) -> str:
    """Why a win does not count, or would not."""
    if row.unranked or row.ended:
        return row.unranked
    if row.daily and row.daily != calendar.today():
        return DAY_IS_OVER
    return COACHED if row.coached else ""


def in_words(row: GameRow, calendar: Calendar) -> str:
    if row.terms.practice:
        return "practice"
    if row.unranked:
        return f"unranked: {row.unranked}"
    if why_not(row, calendar) == DAY_IS_OVER:
        return f"unranked: {DAY_IS_OVER}"
    if row.coached and row.ended and catalogue.GAMES[row.kind].game.seating[-1] == 1:
        return COACHED  # alone, giving up is no loss to anyone
    if row.coached:
        return "coached: ranked as a loss" if row.ended else "coached: a win is not ranked"
    return "ranked"


def enter(store: Store, row: GameRow, seats: Sequence[SeatRow], game: AnyGame, now: str) -> None:
    if row.terms.real_dice or row.terms.practice or (row.terms.shared and game.called_off):
        store.games.end(row.id, now, row.unranked or ("called off" if game.begun() else NEVER_BEGUN))
        return
    results = game.results()
    players = [
        (seat.player, result) for seat, result in zip(seats, results, strict=True) if seat.player and seat.sat
    ]
    unranked = row.unranked
    if not unranked and row.daily not in (None, now[:10]):
        unranked = "finished after its day"
    if not unranked and row.daily and results[0].blind:
        unranked = "a blind guess"
    if not unranked and row.coached and any(result.won for _, result in players):
        unranked = COACHED
    store.games.end(row.id, now, unranked)
    for player, (category, won, score, length, best_turn, faces, _) in players:
        best_turn = None if row.coached and not unranked else best_turn  # a loss with help sets no record
        category = DAILY if row.daily else category
        store.results.add(
            Result(player, row.id, category, now[:7], not unranked, won, score, length, best_turn)
        )
        store.results.add_faces(player, False, faces)
        for seat, result in zip(seats, results, strict=True):
            store.results.add_faces(player, True, result.faces if seat.program else {})
