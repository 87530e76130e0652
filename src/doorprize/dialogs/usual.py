"""The opponent, the rules and the help that a player usually has. Home starts games with them."""

from doorprize.games.listing import Listing
from doorprize.games.words import listed
from doorprize.hall.people import house_rules
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import starting
from doorprize.hall.rivals import ladder
from doorprize.hall.table import seating

GUEST_NAME = "name"  # the preference that holds what a guest likes to be called


def opponent(visit: Visit, game: Listing) -> str:
    """Their next rival, unless they have since chosen another. It is empty if the game has no opponents."""
    return ladder.usual_opponent(visit, game)


def rules(visit: Visit, game: Listing) -> str:
    """The name of a preset, or of rules that they keep. It is empty if the game has no choice of rules."""
    chosen = visit.preferences.get(f"{game.kind} rules", "")
    if chosen and (chosen in game.presets or chosen in house_rules.kept(visit, game)):
        return chosen
    return game.standard_preset


def aids(visit: Visit, game: Listing) -> list[str]:
    return [aid for aid in game.flow.aids if visit.preferences.get(aid)]


def remember_opponent(visit: Visit, game: Listing, chosen: str) -> None:
    ladder.remember_opponent(visit, game, chosen)


def remember_rules(visit: Visit, game: Listing, chosen: str) -> None:
    visit.prefer(f"{game.kind} rules", "" if chosen == game.standard_preset else chosen)


def in_words(visit: Visit, game: Listing) -> str:
    """Such as "You play against Perfect Percy, under Farkle rules"."""
    said = []
    if rival := opponent(visit, game):
        said.append(f"against {game.full_name(rival)}")
    name = rules(visit, game)
    if name != game.standard_preset:
        said.append(f"under {game.unplayed(name).title if name in game.presets else name} rules")
    if helping := aids(visit, game):
        said.append(f"with the {listed(helping)} on")
    return f"You play {', '.join(said)}" if said else ""


def start(visit: Visit, game: Listing) -> starting.Started:
    rival = opponent(visit, game)
    with visit.hall.store.transaction():
        started = starting.start(
            visit,
            game.kind,
            [seating.computer(game, rival)] if rival else [],
            rules=house_rules.to_play(visit, game, rules(visit, game) or None),
            aids=aids(visit, game),
        )
        if rival:
            remember_opponent(visit, game, rival)
    return started
