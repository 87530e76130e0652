"""The wait while the odds of new house rules are worked out, which advice and the perfect opponent need."""

import json

from doorprize.config.solution_cache import DISK
from doorprize.games.catalogue import listing
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.hall.play import solving

from . import addresses
from .addresses import Place
from .context import Context
from .model import Back, Button, Outcome, Values, Wait


def wait_for(context: Context, game: AnyGame) -> Wait | None:
    """Ask for this game's rules to be solved. None once they are, and what needed them can be tried again."""
    progress = solving.ask(context.visit, game)
    if not progress:
        return None
    return Wait(
        address=addresses.with_query("/solving", game=game.kind, rules=game.stored_rules),
        title="One moment",
        words=str(progress._replace(done=round(progress.done, 1))),
        note="Advice and the perfect opponent need them. It is done only once.",
        buttons=[Button("stop", "Cancel", key="C"), Button("leave", "Come back later", key="L", look="main")],
        progress=progress.done,
    )


def show(context: Context, place: Place, values: Values) -> Outcome:
    try:
        rules = json.loads(place.asks("rules") or "null")
    except (ValueError, RecursionError):
        raise Refusal("That link does not say which rules it is for.") from None
    return wait_for(context, listing(place.asks("game")).unplayed(rules, DISK)) or Back(try_again=True)


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    if action == "stop":
        solving.withdraw(context.visit)
        return Back(notice="Stopped. You can play these rules without advice or the perfect opponent.")
    return Back(notice="The odds are still being worked out. Try again in a while.")
