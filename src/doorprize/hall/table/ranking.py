"""Whether a game counts, and entering a finished one in the results.

A game is unranked from its start, or not at all, until it ends. Help taken in between only marks it as
coached: then a win is not ranked, and a loss still is.
"""

from collections.abc import Sequence

from doorprize.games import catalogue
from doorprize.games.game import AnyGame
from doorprize.games.game import Result as Outcome
from doorprize.games.listing import Listing
from doorprize.store import Store
from doorprize.store.games import GameRow, SeatRow, Terms
from doorprize.store.results import Result

from ..calendar import Calendar, day_of, month_of
from . import feats, newsworthy

# Reasons for a game not to be ranked. They are stored with it, so their words must never change.
COACHED = "coached"
NEVER_BEGUN = "never begun"
OWN_BOT = "own bot"
DAY_IS_OVER = "its day is over"
AS_A_GUEST = "played as a guest"


def categories(game: Listing) -> list[str]:
    """List every category that this game's results are entered under."""
    found = list(game.scoring.categories)
    if game.daily:
        found.append(game.daily.category)
    return found


def at_the_start(game: AnyGame, seats: Sequence[SeatRow], terms: Terms, *, late: bool) -> str:
    """Say why a new game is not ranked. Returns nothing if it is. A daily board is `late` if it is not today's."""
    opponents = catalogue.GAMES[game.kind].opponents
    sharing_a_device = "two at one keyboard" if len(seats) == 2 else "one device"
    reasons = {
        "practice": terms.practice,
        "real dice": terms.real_dice,
        sharing_a_device: any(seat.is_friend for seat in seats),
        OWN_BOT: any(seat.program and seat.program not in opponents for seat in seats),
        "seeded": terms.chance == "seed",
        "house rules": not game.standard,
        "yesterday's board": late,
        COACHED: terms.aids,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def with_aids(row: GameRow, aids: frozenset[str], *, free: bool) -> GameRow:
    """Return the row with these aids on. If the change is `free`, it is as if the game had started with them."""
    unranked = row.unranked
    if free and unranked in ("", COACHED):
        unranked = COACHED if aids else ""
    return row._replace(
        terms=row.terms._replace(aids=aids), coached=bool(aids) or not free, unranked=unranked
    )


def why_not(row: GameRow, calendar: Calendar) -> str:
    """Say why a win is not ranked, or would not be. Returns nothing if it is."""
    if row.unranked or row.ended:
        return row.unranked
    if row.daily and row.daily != calendar.today():
        return DAY_IS_OVER
    return COACHED if row.coached else ""


def in_words(row: GameRow, calendar: Calendar) -> str:
    """Say whether the game is ranked, and if not, why."""
    if row.terms.practice:
        return "practice"
    if row.unranked:
        return f"unranked: {row.unranked}"
    if why_not(row, calendar) == DAY_IS_OVER:
        return f"unranked: {DAY_IS_OVER}"
    if row.coached and catalogue.GAMES[row.kind].most_players == 1:
        return COACHED if row.ended else "score not ranked"  # A game for one is neither won nor lost.
    if row.coached:
        return "coached: ranked as a loss" if row.ended else "coached: a win is not ranked"
    return "ranked"


def enter(store: Store, row: GameRow, seats: Sequence[SeatRow], game: AnyGame, now: str) -> None:
    """Mark a game as ended at this timestamp, and store the result and the feats of each player who came to it."""
    called_off = row.terms.shared and game.called_off
    if row.terms.real_dice or row.terms.practice or called_off:
        why = "called off" if game.begun() else NEVER_BEGUN
        store.games.end(row.id, now, row.unranked or why)
        return

    outcomes = list(zip(seats, game.results(), strict=True))
    of_players = [(seat.player, outcome) for seat, outcome in outcomes if seat.player and seat.sat]
    of_computers = [outcome for seat, outcome in outcomes if seat.program]
    unranked = row.unranked or _at_the_end(row, [outcome for _, outcome in of_players], day_of(now))
    store.games.end(row.id, now, unranked)
    results = [
        _as_stored(row, player, outcome, month_of(now), ranked=not unranked) for player, outcome in of_players
    ]
    newsworthy.enter(store, row, results, day_of(now))
    for result in results:
        store.results.add(result)
    feats.enter(store, row._replace(ended=now), seats, game)
    for player, outcome in of_players:
        store.results.add_faces(player, computer=False, thrown=outcome.faces)
        for computers in of_computers:
            store.results.add_faces(player, computer=True, thrown=computers.faces)


def _at_the_end(row: GameRow, outcomes: Sequence[Outcome], today: str) -> str:
    """Say why a game that began as ranked has not ended so. Returns nothing if it has."""
    if row.daily and row.daily != today:
        return "finished after its day"
    if row.daily and any(outcome.blind for outcome in outcomes):
        return "a blind guess"
    if row.coached and any(outcome.won for outcome in outcomes):
        return COACHED
    return ""


def _as_stored(row: GameRow, player: int, outcome: Outcome, month: str, *, ranked: bool) -> Result:
    return Result(
        player=player,
        game=row.id,
        category=catalogue.DAILIES[row.kind].category if row.daily else outcome.category,
        month=month,
        ranked=ranked,
        won=outcome.won,
        score=outcome.score,
        length=outcome.length,
        best_turn=None if row.coached and ranked else outcome.best_turn,  # A loss with help sets no record.
    )
