"""Drawing Home, a resumed game, History and the scores, with years of games in the database."""

import random
from functools import partial

from benchmarks.measure import fresh_home, median_ms, report
from doorprize.config import folders
from doorprize.dialogs.model import HOME, Goto
from doorprize.games.greed.listing import GREED
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from doorprize.store.games import SeatRow
from doorprize.store.news import Event
from doorprize.store.results import Result
from doorprize.store.talk import Said
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from tests.support.games import finish, sit, step

CALLERS = 1000
WITH_PEOPLE = 0.2  # of the games have a rival, an item of news and some talk
MESSAGES = 20
SIZES = (10_000, 100_000)  # games
DAYS = 5 * 365
CATCHING_UP = 10  # looks at the scores, in which the latest games, being copies, get their reviews
SCORES = ("hall-of-fame", "this-month", "daily", "statistics")


def fill(hall, model, games):
    """Add copies of one whole game over five years, the oldest first, as a real database has them.

    One caller played half of them, and a thousand the rest.
    """
    luck, store, row = random.Random(games), hall.store, model.table.row
    with store.transaction():
        players = [Visit.caller(hall, f"Caller {n}").stored().id for n in range(CALLERS)]
        for games_to_come in reversed(range(games)):
            player = players[0] if luck.random() < 0.5 else luck.choice(players)
            board = luck.choice([*GREED.scoring.categories, "concentration", "daily"])
            day = hall.calendar.today(DAYS * games_to_come // games)
            game = store.games.add(
                row._replace(kind="concentration", daily=day) if board == "daily" else row,
                [SeatRow("", player), SeatRow("Classic", None, "classic")],
                b"",
            )
            store.run("INSERT INTO moves SELECT ?, number, text FROM moves WHERE game = ?", game, row.id)
            store.games.end(game, day, "")
            figures = (
                luck.randrange(2),
                luck.randrange(5000),
                luck.randrange(8, 40),
                luck.randrange(5000),
                0.01,
            )
            store.results.add(Result(player, game, board, day[:7], True, *figures))
            if luck.random() < WITH_PEOPLE:
                add_company(store, game, day, player, luck.choice(players))


def add_company(store, game, day, player, rival):
    store.news.add("door", day, Event(game, "", 1))
    if rival != player:
        store.company.note_meeting(game, [player, rival])
    for number in range(1, MESSAGES + 1):
        store.talk.add(game, Said(number, 0, "Nice one! " * 4, 0), listeners=[])


def afresh(action):
    """As a new process has it: the database not yet open, and no game in memory."""
    with Hall() as hall:
        action(Visit.caller(hall, "Caller 0"))


def draw(address, visit):
    start.begin(visit, Front(Profile()), 0, Goto(address)).output()


def measure(hall, games):
    fill(hall, finish(sit(Visit.caller(hall, "Model"), seed=1)), games)
    playing = sit(Visit.caller(hall, "Caller 0"), seed=1)
    for _ in range(40):
        step(playing)
    report(f"{games:,} games", f"{folders.database().stat().st_size / 1e6:.0f} MB")
    for _ in range(CATCHING_UP):
        afresh(partial(draw, "/scores"))

    screens = {"Home": HOME, "Resume": f"/game/{playing.table.id}", "History": "/history"}
    screens |= {"People": "/people", "News": "/news"}
    screens |= {f"Scores: {tab}": f"/scores/{tab}" for tab in SCORES}
    for name, address in screens.items():
        report(f"  {name}", f"{median_ms(partial(afresh, partial(draw, address))):.1f} ms")


def main():
    for games in SIZES:
        with fresh_home(), Hall() as hall:
            measure(hall, games)
