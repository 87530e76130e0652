"""What a set-up form can offer, and what the player has chosen on it."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from doorprize.games.catalogue import GAMES, USUAL
from doorprize.games.errors import Refusal
from doorprize.games.listing import Listing
from doorprize.games.words import count
from doorprize.hall.people import directory, house_rules
from doorprize.hall.rivals import ladder

from .. import usual
from ..addresses import NoSuchPage, Place, as_id
from ..context import Context
from ..model import Option, Values
from . import seats
from .seats import ANYONE, KNOWN, NAMED, PERSON, PUBLIC, Seat

DAYS = (1, 3, 7, 14)
USUAL_DAYS = 3
MOST_SUGGESTED = 8  # players to challenge. People lists more.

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
        return _is_play_people(self.place)

    @property
    def most_players(self) -> int:
        return self.game.most_invited if self.where == "apart" else self.game.most_players


def read_setup(context: Context, place: Place, values: Values) -> Setup:
    visit = context.visit
    game = _game(context, place, values)
    places = possible_places(context, place, game)
    wanted = values.get("where", "here" if place.second == "people" else "")
    where = next((each for each in places if each == wanted), places[0])
    aids = [aid for aid in game.flow.aids if values.get(aid, visit.preferences.get(aid))]
    setup = Setup(context, place, game, where, usual_name(context), [], usual.rules(visit, game), aids, 0)
    setup.own_name = values.get("name1", setup.own_name)
    setup.seats = _seats(setup, seats.read(values) or _came_to_challenge(place))
    setup.rules = rules_by_name(context, game, values.get("rules") or place.asks("rules") or setup.rules)
    paces = [int(option.value) for option in possible_paces(context)]
    usual_days = 0 if 0 in paces and _could_play_now(context, place) else USUAL_DAYS
    setup.days = next((days for days in paces if str(days) == values.get("days")), usual_days)
    return setup


def _is_play_people(place: Place) -> bool:
    """Was the form opened as Play people, where the game and where it is played are still to be chosen?"""
    return place.first == "invite" or place.second == "people"


def _came_to_challenge(place: Place) -> list[Seat]:
    """Return the seat that the address asks for, as it does when the player has come from People."""
    if place.asks("with") == "anyone":
        return [Seat(PUBLIC)]
    player = place.asks_number("with")
    return [Seat(f"{KNOWN}{player}")] if player else []


def _could_play_now(context: Context, place: Place) -> bool:
    """Is a live game the likelier wish? It is not, with someone from People who is away."""
    if not place.asks("with"):
        return True
    with suppress(Refusal):
        return directory.person(context.visit, place.asks_number("with")).is_on
    return False


def _game(context: Context, place: Place, values: Values) -> Listing:
    games = {game.word: game for game in GAMES.values()}
    if _is_play_people(place):
        for word in (values.get("game"), place.second, place.first):
            if word in games and is_for_people(context, games[word]):
                return games[word]
        return USUAL
    if place.second:
        raise NoSuchPage
    return games[place.first]


def is_for_people(context: Context, game: Listing) -> bool:
    """Can this player play it with others? A contest needs them to be elsewhere."""
    return context.reaches_others if game.side_by_side else game.most_players > 1


def possible_places(context: Context, place: Place, game: Listing) -> list[Where]:
    """Where the players could be, the likeliest first."""
    if not _is_play_people(place):
        return ["here"]
    places: list[Where] = ["apart"] if context.reaches_others else []
    return [*places, "here"] if context.shares_a_device and not game.side_by_side else places


def asks_a_name(context: Context) -> bool:
    """Guests have no name of their own, and nor does the one player of a site."""
    return context.visit.guest or bool(context.visit.hall.public_secret)


def usual_name(context: Context) -> str:
    visit = context.visit
    return visit.preferences.get(usual.GUEST_NAME, "") if asks_a_name(context) else visit.name


def _seats(setup: Setup, wanted: list[Seat]) -> list[Seat]:
    if setup.most_players == 1:
        return []
    offered = [option.value for option in who_can_play(setup, wanted)]
    first = newcomer(setup) if setup.with_people else usual.opponent(setup.context.visit, setup.game)
    wanted = wanted[: setup.most_players - 1] or [Seat(first)]
    return [seat if seat.who in offered else Seat(first, seat.name) for seat in wanted]


def newcomer(setup: Setup) -> str:
    """Who is put in a seat that has just been added."""
    if setup.where == "apart":
        return PUBLIC if setup.context.visit.realm == "door" else ANYONE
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
        computers = seats.computers(game, "" if setup.with_people else ladder.climb(visit, game).next_rival)
        if not setup.context.shares_a_device:
            return computers
        return [person, *computers] if setup.with_people else [*computers, person]

    people = [Option(NAMED, "A player by name", "Someone who has played here."), *_suggested(setup, chosen)]
    if not visit.guest:
        people.insert(
            0, Option(PUBLIC, "Anyone here", "Everyone is shown it, with your name. The first may take it.")
        )
    if visit.realm != "door":
        people.insert(0, Option(ANYONE, "Anyone I send the link to", "You get a link and a code to send."))
    computers = [option._replace(label=f"{option.label} (computer)") for option in seats.computers(game)]
    return [*people, *computers] if game.most_players > 2 else people


def _suggested(setup: Setup, chosen: list[Seat]) -> list[Option]:
    visit = setup.context.visit
    people = {person.id: person for person in directory.people(visit)[:MOST_SUGGESTED]}
    # The list can change while the form is open, and whoever is already chosen must stay on it.
    for seat in chosen:
        if seat.who.startswith(KNOWN):
            with suppress(Refusal):
                person = directory.person(visit, as_id(seat.who.removeprefix(KNOWN)))
                people[person.id] = person
    by_name = sorted(people.values(), key=lambda person: (person.name.casefold(), person.id))
    return [
        Option(f"{KNOWN}{person.id}", person.label, person.summary)
        for person in by_name
        if not person.is_blocked
    ]


def possible_paces(context: Context) -> list[Option]:
    paces = [Option(str(days), count(days, "day"), "Each player moves when they next come.") for days in DAYS]
    if context.visit.realm == "door":
        return paces
    return [Option("0", "Live", "Everyone plays now, at the same time."), *paces]


def offers_aids(setup: Setup) -> bool:
    return setup.where == "here" and bool(setup.seats)
