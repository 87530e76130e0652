"""Playing the computer's long runs of moves a part at a time, so that other players are served in between.

An answer to a move is seldom longer than one part. A run is long when the last person has left a table of
computers, or under very generous house rules.
"""

import asyncio
from functools import partial

from doorprize.games.errors import Refusal
from doorprize.hall.hall import StoreError
from doorprize.hall.table.table import Table

from ..logs import log
from .shared import Shared

MOVES_IN_A_PART = 50
PAUSE = 0.02  # seconds between parts, which are left for everyone else


async def play_long_runs(shared: Shared) -> None:
    """Play a part of each waiting game in turn, for as long as the server runs."""
    waiting: dict[int, None] = {}  # the games' IDs, in order
    has_work = asyncio.Event()

    def left_to_play(game: int) -> None:
        waiting[game] = None
        has_work.set()

    def take_up(game: int) -> Table:
        try:
            return shared.hall.table(game)
        finally:
            waiting.pop(game)

    async def play_a_part(game: int) -> None:
        table = await shared.clerk.run(partial(take_up, game))
        if table.is_warming_up:
            await asyncio.to_thread(table.game.warm_up)
        await shared.clerk.run(table.play_on)

    shared.hall.pace.most_moves = MOVES_IN_A_PART
    shared.hall.pace.left_to_play = left_to_play
    while True:
        await has_work.wait()
        game = next(iter(waiting))
        try:
            await play_a_part(game)
        except Exception as error:  # The next look at that game tries again.
            was_foreseen = isinstance(error, Refusal | StoreError)
            log.error("Game %s: %s", game, error, exc_info=not was_foreseen)
        if not waiting:
            has_work.clear()
        await asyncio.sleep(PAUSE)
