"""What a set-up form can offer, and what the player has chosen on it."""

from dataclasses import dataclass
from typing import Literal

from doorprize.games.catalogue import GAMES, USUAL
from doorprize.games.listing import Listing
from doorprize.games.words import count
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.people import house_rules
from doorprize.hall.practice import skill

from .. import usual
from ..addresses import NoSuchPage, Place
from ..context import Context
from ..model import Option, Values
from . import seats
from .seats import ANYONE, KNOWN, NAMED, PERSON, Seat

DAYS = (1, 3, 7, 14)
USUAL_DAYS = 3
GUEST_NAME = "name"  # the preference that holds what a guest likes to be called

Where = Literal["here", "apart"]  # on this device, or each on their own


@dataclass
class Setup:
    """What the form says. Anything that it cannot offer has been replaced by something that it can."""

    context: Context
    place: Place
    game: Listing
    where: Where
    own_name: str
    seats: list[Seat]
    rules: str  # the name of a preset or of the player's own rules, or a link
    aids: list[str]
    days: int

    @property
    def with_people(self) -> bool:
        """Was it opened as Play people, where the game and the place are still to be chosen?"""
        return self.place.first == "invite" or self.place.second == "people"


def read_setup(context: Context, place: Place, values: Values) -> Setup:
    visit = context.visit
    game = _game(place, values)
    places = possible_places(context, place)
    wanted = values.get("where", "here" if place.second == "people" else "")
    where = next((each for each in places if each == wanted), places[0])
    aids = [aid for aid in game.flow.aids if values.get(aid, visit.preferences.get(aid))]
    setup = Setup(context, place, game, where, usual_name(context), [], usual.rules(visit, game), aids, 0)
    setup.own_name = values.get("name1", setup.own_name)
    setup.seats = _seats(setup, seats.read(values) or setup.seats)
    setup.rules = rules_by_name(context, game, values.get("rules") or place.asks("rules") or setup.rules)
    paces = [int(option.value) for option in possible_paces(context)]
    usual_days = 0 if 0 in paces else USUAL_DAYS
    setup.days = next((days for days in paces if str(days) == values.get("days")), usual_days)
    return setup


def _game(place: Place, values: Values) -> Listing:
    games = {game.word: game for game in GAMES.values()}
    if place.first == "invite" or place.second == "people":
        for word in (values.get("game"), place.second, place.first):
            if word in games and games[word].most_players > 1:
                return games[word]
        return USUAL
    if place.second:
        raise NoSuchPage
    return games[place.first]


def possible_places(context: Context, place: Place) -> list[Where]:
    """Where the players could be, the likeliest first."""
    if place.first != "invite" and place.second != "people":
        return ["here"]
    places: list[Where] = ["apart"] if context.reaches_others else []
    return [*places, "here"] if context.shares_a_device else places


def asks_a_name(context: Context) -> bool:
    """Guests have no name of their own, and nor does the one player of a site."""
    return context.visit.guest or bool(context.visit.hall.public_secret)


def usual_name(context: Context) -> str:
    return context.visit.preferences.get(GUEST_NAME, "") if asks_a_name(context) else context.visit.name


def _seats(setup: Setup, wanted: list[Seat]) -> list[Seat]:
    if setup.game.most_players == 1:
        return []
    offered = [option.value for option in who_can_play(setup, wanted)]
    first = newcomer(setup) if setup.with_people else usual.opponent(setup.context.visit, setup.game)
    wanted = wanted[: setup.game.most_players - 1] or [Seat(first)]
    return [seat if seat.who in offered else Seat(first, seat.name) for seat in wanted]


def newcomer(setup: Setup) -> str:
    """Who is put in a seat that has just been added."""
    if setup.where == "apart":
        return NAMED if setup.context.visit.realm == "door" else ANYONE
    return PERSON if setup.context.shares_a_device else usual.opponent(setup.context.visit, setup.game)


def rules_by_name(context: Context, game: Listing, wanted: str) -> str:
    """Return the name of the rules that are wanted, or their link if they have no name."""
    kept = house_rules.kept(context.visit, game) if game.rule_sheet else {}
    if not game.rule_sheet or "=" not in wanted:
        return wanted if wanted in game.presets or wanted in kept else game.standard_preset
    link = game.edit(wanted).link
    named = {**{name: game.edit(name).link for name in game.presets}, **kept}
    return next((name for name in named if named[name] == link), link)


def who_can_play(setup: Setup, chosen: list[Seat]) -> list[Option]:
    visit, game = setup.context.visit, setup.game
    if setup.where == "here":
        person = Option(PERSON, "A person", "Take turns on this device. Not ranked.")
        computers = seats.computers(game, "" if setup.with_people else skill.suggested(visit, game) or "")
        if not setup.context.shares_a_device:
            return computers
        return [person, *computers] if setup.with_people else [*computers, person]

    # Who has played lately can change while the form is open, and whoever is already chosen must stay on it.
    known = [seat.who.removeprefix(KNOWN) for seat in chosen if seat.who.startswith(KNOWN)]
    known = sorted({*known, *Invitations(visit.hall).known_to(visit)})
    people = [
        Option(NAMED, "A player by name", "Someone who has played here."),
        *(Option(KNOWN + name, name, "Has played here lately.") for name in known),
    ]
    if visit.realm != "door":
        people.insert(0, Option(ANYONE, "Anyone I send the link to", "You get a link and a code to send."))
    computers = [option._replace(label=f"{option.label} (computer)") for option in seats.computers(game)]
    return [*people, *computers] if game.most_players > 2 else people


def possible_paces(context: Context) -> list[Option]:
    paces = [Option(str(days), count(days, "day"), "Each player moves when they next come.") for days in DAYS]
    if context.visit.realm == "door":
        return paces
    return [Option("0", "Live", "Everyone plays now, at the same time."), *paces]


def offers_aids(setup: Setup) -> bool:
    return setup.where == "here" and bool(setup.seats)
