"""The opponent, the rules and the help that a player usually has. Home starts games with them."""

from doorprize.games.listing import Listing
from doorprize.games.words import listed
from doorprize.hall.people import house_rules
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import starting
from doorprize.hall.practice import skill
from doorprize.hall.table import seating


def opponent(visit: Visit, game: Listing) -> str:
    """The one that they chose last, or else the one who would be an even match. It is empty if the game has none."""
    chosen = visit.preferences.get(f"{game.kind} opponent", "")
    return chosen if chosen in game.opponents else skill.suggested(visit, game) or ""


def rules(visit: Visit, game: Listing) -> str:
    """The name of a preset, or of rules that they keep. It is empty if the game has no choice of rules."""
    chosen = visit.preferences.get(f"{game.kind} rules", "")
    if chosen and (chosen in game.presets or chosen in house_rules.kept(visit, game)):
        return chosen
    return game.standard_preset


def aids(visit: Visit, game: Listing) -> list[str]:
    return [aid for aid in game.flow.aids if visit.preferences.get(aid)]


def remember_opponent(visit: Visit, game: Listing, chosen: str) -> None:
    """Someone who takes the suggestion gets the next one too, as they improve."""
    visit.prefer(f"{game.kind} opponent", "" if chosen == skill.suggested(visit, game) else chosen)


def remember_rules(visit: Visit, game: Listing, chosen: str) -> None:
    visit.prefer(f"{game.kind} rules", "" if chosen == game.standard_preset else chosen)


def in_words(visit: Visit, game: Listing) -> str:
    """Such as "You play against Perfect, under Farkle rules"."""
    said = []
    if rival := opponent(visit, game):
        said.append(f"against {rival.title()}")
    name = rules(visit, game)
    if name != game.standard_preset:
        said.append(f"under {game.unplayed(name).title if name in game.presets else name} rules")
    if helping := aids(visit, game):
        said.append(f"with the {listed(helping)} on")
    return f"You play {', '.join(said)}" if said else ""


def start(visit: Visit, game: Listing) -> starting.Started:
    rival = opponent(visit, game)
    return starting.start(
        visit,
        game.kind,
        [seating.computer(game, rival)] if rival else [],
        rules=house_rules.to_play(visit, game, rules(visit, game) or None),
        aids=aids(visit, game),
    )
