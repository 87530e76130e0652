"""Laying out the set-up form."""

from doorprize.games.catalogue import GAMES
from doorprize.games.listing import Listing
from doorprize.hall.people import house_rules

from ..context import Context
from ..model import ON, Button, Choice, Form, Note, Option, Part, Switch
from . import seats
from .choices import (
    Setup,
    asks_a_name,
    is_for_people,
    offers_aids,
    possible_paces,
    possible_places,
    rules_by_name,
    who_can_play,
)

OPENED_RULES = "opened rules"  # the preference that holds the rules of the last link that the player opened


def as_form(setup: Setup) -> Form:
    game = setup.game
    parts = [*_game_and_place(setup), *_players(setup)]
    if setup.where == "apart" and game.side_by_side:
        parts.append(Note("You play first, and they have a week to play the same dice."))
    elif setup.where == "apart":
        parts.append(Choice("days", "Time for each turn", str(setup.days), possible_paces(setup.context)))
    if game.rule_sheet and setup.place.asks("rules"):
        # The player has come with these, and should see them first.
        parts.insert(0, rules_field(setup.context, game, setup.rules))
    elif game.rule_sheet:
        parts.append(rules_field(setup.context, game, setup.rules))
    if offers_aids(setup):
        for aid, (_, note) in game.flow.aids.items():
            parts.append(
                Switch(
                    aid,
                    aid.capitalize(),
                    ON if aid in setup.aids else "",
                    f"{note} With it on, a game is not ranked.",
                )
            )

    address = setup.place.address
    if not setup.with_people:
        buttons = [Button("play", "Play")]
        if game.opponents:
            buttons.insert(0, Button("rivals", "Rivals", address=f"/scores/rivals?first={game.kind}"))
        return Form(address, game.title, parts, buttons, game.introduction, "A new game")
    invites = setup.where == "apart" and not game.side_by_side
    buttons = [Button("play", "Invite them" if invites else "Play")]
    if setup.context.reaches_others:
        buttons.insert(0, Button("code", "I have a code", address="/join"))
    return Form(address, "Play people", parts, buttons)


def _game_and_place(setup: Setup) -> list[Part]:
    if not setup.with_people:
        return []
    offered = [game for game in GAMES.values() if is_for_people(setup.context, game)]
    games = [Option(game.word, game.title, game.blurb) for game in offered]
    parts: list[Part] = [Choice("game", "Game", setup.game.word, games, reshapes=True, leads=True)]
    if len(possible_places(setup.context, setup.place, setup.game)) > 1:
        places = [Option("apart", "Each on their own device"), Option("here", "All on this device")]
        parts.append(Choice("where", "Where", setup.where, places, reshapes=True, leads=True))
    return parts


def _players(setup: Setup) -> list[Part]:
    parts: list[Part] = []
    among_people = setup.with_people or any(seat.who not in setup.game.opponents for seat in setup.seats)
    if among_people and asks_a_name(setup.context):
        parts.append(seats.name_field(1, setup.own_name, "Your name", "Optional"))
    if not setup.seats:
        return parts
    spread_out = len(setup.seats) == 1 and not setup.with_people
    pickers = seats.pickers(
        setup.most_players, setup.seats, who_can_play(setup, setup.seats), spread_out=spread_out
    )
    return [*pickers[:1], *parts, *pickers[1:]] if spread_out else [*parts, *pickers]


def rules_field(context: Context, game: Listing, chosen: str) -> Choice:
    options = rules_on_offer(context, game)
    opened = context.visit.preferences.get(OPENED_RULES, "")
    if opened and opened != chosen and "=" in rules_by_name(context, game, opened):
        options.append(Option(opened, "From the link that you opened", game.edit(opened).summary))
    if "=" in chosen:
        options.insert(0, Option(chosen, "Your house rules", game.edit(chosen).summary))
    return Choice("rules", "Rules", chosen, options, button=Button("change", "Change"))


def rules_on_offer(context: Context, game: Listing) -> list[Option]:
    """The presets, and the rules that the player keeps."""
    presets = [Option(name, game.unplayed(name).title, note) for name, note in game.presets.items()]
    kept = house_rules.kept(context.visit, game)
    return [*presets, *(Option(name, name, game.edit(link).summary) for name, link in kept.items())]
