"""The commands that open a game, or practice, at this keyboard."""

import io
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import click

from doorprize.games.errors import Refusal

from .common import (
    chosen_rules,
    is_plain,
    open_hall,
    options_given,
    plain_option,
    rules_option,
    solution,
)

if TYPE_CHECKING:
    from doorprize.games.greed.computer.opponents import Bot
    from doorprize.games.greed.rules.position import Choice, Position
    from doorprize.hall.people.visit import Visit
    from doorprize.hall.play.starting import Started
    from doorprize.hall.table.seating import SeatRow


seed_option = click.option(
    "--seed", type=int, help="The same number always gives the same dice or deal. Not ranked."
)


class _MoveNotPlayed(Refusal):
    """The player's own bot failed. A move is saved together with the bot's reply, so the move is undone too."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"Your move was not played. Quit, mend your bot, and run the same command. {cause}")
        self.cause = cause


def play(plain: bool, start: Callable[["Visit"], "Started | None"] = lambda visit: None) -> None:
    """Open the game that `start` gives, or else Home."""
    from doorprize.dialogs import addresses
    from doorprize.fronts.local import sessions
    from doorprize.hall.people.visit import Visit

    with open_hall() as hall:
        visit = Visit.local(hall)
        try:
            started = start(visit)
        except _MoveNotPlayed as failure:  # The bot was to start, so the player has made no move.
            raise Refusal(failure.cause) from None
        first = addresses.to_game(started, replace=False) if started else None
        sessions.play(visit, first, plain=is_plain(plain))


def _seats_in_order(opponents: Sequence[str], friends: Sequence[str]) -> list["SeatRow"]:
    """Make a seat for each --opponent and --friend, in the order in which they were typed."""
    from doorprize.hall.table import seating

    opponents_left, friends_left = list(opponents), list(friends)
    seats = []
    for option in options_given():
        if option == "--opponent" and opponents_left:
            seats.append(_computer(opponents_left.pop(0)))
        elif option == "--friend" and friends_left:
            seats.append(seating.friend(friends_left.pop(0)))
    return seats


def _game_of_a_family(name: str, players: Sequence["SeatRow"], rules: object, visit: "Visit") -> "Started":
    """Start a game for these players, or with none given, open the family's unfinished game or its next."""
    from doorprize.games.catalogue import GAMES
    from doorprize.hall.pads import families, starting
    from doorprize.hall.play.starting import Started

    if players:
        plan = starting.Plan(GAMES["greed"], players, rules, family_name=name)
        return Started(starting.start(visit, plan), resumed=False)
    family = families.called(visit, name)
    if not rules and any(row.id == family.latest_game for row in visit.unfinished()):
        return Started(family.latest_game, resumed=True)
    plan = starting.plan_for(visit, family)
    if rules:
        plan = plan._replace(rules=rules, target=None)
    return Started(starting.start(visit, plan), resumed=False)


def _game_for_one(kind: str, *, daily: bool, seed: int | None) -> Callable[["Visit"], "Started"]:
    """Return what starts or resumes a game for one."""
    from doorprize.games.catalogue import DAILIES
    from doorprize.hall.play import starting

    if seed is None:
        return partial(starting.resume_or_start, kind=DAILIES[kind].word if daily else kind)
    if daily:
        raise click.UsageError("A daily game is the same for everyone, so it takes no --seed.")
    return partial(starting.start, kind=kind, seed=seed)


def _computer(name: str) -> "SeatRow":
    """Make a seat for one of our opponents, or for the player's own program."""
    from doorprize.games.catalogue import GAMES
    from doorprize.games.greed.computer import opponents
    from doorprize.hall.table import seating

    from . import bots

    if not bots.is_own(name):
        return seating.computer(GAMES["greed"], name)
    short_name, bot = bots.load(name, io.StringIO())  # What it prints would spoil the screen.
    opponents.OWN[short_name] = partial(_reply_of, bot)
    return seating.friend(short_name)._replace(program=short_name)


def _reply_of(bot: "Bot", position: "Position") -> "Choice":
    try:
        return bot(position)
    except Refusal as failure:
        raise _MoveNotPlayed(str(failure)) from None


@click.command()
@click.option(
    "--opponent",
    metavar="NAME",
    multiple=True,
    help="Play against beginner, cautious, reckless, casual, steady, classic (the default) or perfect. "
    "Or name your own program, as FILE.py:FUNCTION.",
)
@rules_option
@click.option("--two-players", is_flag=True, help="Two people at this keyboard.")
@click.option("--friend", metavar="NAME", multiple=True, help="Play against a person at this keyboard.")
@click.option("--real-dice", is_flag=True, help="Keep the score of a game with real dice.")
@click.option(
    "--family",
    metavar="NAME",
    help="Keep the score for this family. For a new one, name each player with --friend.",
)
@click.option("--sprint", is_flag=True, help="Play ten turns by yourself, for the highest score.")
@click.option("--daily", is_flag=True, help="Play today's sprint, the same for everyone. You get one go.")
@seed_option
@plain_option
def greed(
    opponent: tuple[str, ...],
    rules: str | None,
    two_players: bool,
    friend: tuple[str, ...],
    real_dice: bool,
    family: str | None,
    sprint: bool,
    daily: bool,
    seed: int | None,
    plain: bool,
) -> None:
    """Play Greed, or resume your game of it. Each --opponent and --friend adds a seat, up to eight."""
    from doorprize.games.catalogue import GAMES
    from doorprize.hall.play import starting
    from doorprize.hall.table import seating

    if sprint or daily:
        if opponent or rules or two_players or friend or real_dice or family:
            raise click.UsageError(
                "A sprint is for one player, under the standard rules. It takes only --seed."
            )
        play(plain, _game_for_one("greed-sprint", daily=daily, seed=seed))
        return
    if two_players and (opponent or len(friend) > 1):
        raise click.UsageError("Give --two-players or more seats, not both. --friend NAME adds a person.")
    if (real_dice or family) and seed is not None:
        raise click.UsageError("Real dice take no --seed.")
    others = _seats_in_order(opponent, friend)
    if two_players and not others:
        others = [seating.friend("")]
    house_rules = chosen_rules(rules)

    unplayed = GAMES["greed"].game([""] * max(len(others) + 1, 2), house_rules)
    if unplayed.has_odds and any(seat.program == "perfect" for seat in others):
        solution(house_rules)  # Perfect cannot move until the odds are worked out.
    if family:
        play(plain, partial(_game_of_a_family, family, others, house_rules if rules else None))
    elif real_dice:
        start = partial(starting.start_with_real_dice, kind="greed", others=others, rules=house_rules)
        play(plain, start)
    elif others or rules or seed is not None:
        play(plain, partial(starting.start, kind="greed", others=others, rules=house_rules, seed=seed))
    else:
        play(plain, partial(starting.resume_or_start, kind="greed"))


@click.command()
@click.option("--daily", is_flag=True, help="Play today's board, the same for everyone. You get one go.")
@click.option("--opponent", metavar="NAME", help="Race the computer: forgetful, attentive or sharp.")
@click.option("--friend", metavar="NAME", help="Race a person at this keyboard.")
@seed_option
@plain_option
def concentration(
    daily: bool, opponent: str | None, friend: str | None, seed: int | None, plain: bool
) -> None:
    """Play Concentration, or resume your game of it."""
    from doorprize.games.catalogue import GAMES, for_two
    from doorprize.hall.play import starting
    from doorprize.hall.table import seating

    if [daily, opponent is not None, friend is not None].count(True) > 1:
        raise click.UsageError("Give only one of --daily, --opponent and --friend.")
    if opponent is not None or friend is not None:
        race = for_two(GAMES["concentration"])
        rival = seating.friend(friend or "") if opponent is None else seating.computer(race, opponent)
        play(plain, partial(starting.start, kind=race.kind, others=[rival], seed=seed))
    else:
        play(plain, _game_for_one("concentration", daily=daily, seed=seed))


@click.command()
@plain_option
def practice(plain: bool) -> None:
    """Take short lessons, and try your own mistakes again."""
    from doorprize.dialogs.model import Goto
    from doorprize.fronts.local import sessions
    from doorprize.hall.people.visit import Visit

    with open_hall() as hall:
        sessions.play(Visit.local(hall), Goto("/practice"), plain=is_plain(plain))


COMMANDS = (greed, concentration, practice)
