"""Commands that play."""

import io
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

import click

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
    from doorprize.hall.people.visit import Visit
    from doorprize.hall.play.starting import Started
    from doorprize.hall.table.seating import SeatRow


seed_option = click.option(
    "--seed", type=int, help="Fix the chance, for a game that can be had again. Not ranked."
)


def play(plain: bool, start: Callable[["Visit"], "Started | None"] = lambda visit: None) -> None:
    """Open the game that `start` gives, or else the menu."""
    from doorprize.dialogs import addresses
    from doorprize.fronts import local
    from doorprize.hall.people.visit import Visit

    with open_hall() as hall:
        visit = Visit.local(hall)
        started = start(visit)
        first = addresses.to_game(started, replace=False) if started else None
        local.play(visit, first, plain=is_plain(plain))


def _computer(name: str) -> "SeatRow":
    from doorprize.games.catalogue import GAMES
    from doorprize.games.greed.computer import opponents
    from doorprize.hall.table import seating

    from . import bots

    if not bots.is_own(name):
        return seating.computer(GAMES["greed"], name)
    short, opponents.OWN[short] = bots.load(name, io.StringIO())  # its prints would spoil the screen
    return seating.friend(short)._replace(program=short)


@click.command()
@click.option(
    "--opponent",
    metavar="NAME",
    multiple=True,
    help="Seat beginner, cautious, reckless, casual, steady, classic (the default), perfect, or your FILE.py:FUNCTION.",
)
@rules_option
@click.option("--two-players", is_flag=True, help="Two people at this keyboard.")
@click.option("--friend", metavar="NAME", multiple=True, help="Seat a person at this keyboard.")
@click.option("--real-dice", is_flag=True, help="Keep the score of a game with real dice.")
@seed_option
@plain_option
def greed(
    opponent: tuple[str, ...],
    rules: str | None,
    two_players: bool,
    friend: tuple[str, ...],
    real_dice: bool,
    seed: int | None,
    plain: bool,
) -> None:
    """Play Greed, or resume your game of it. Each --opponent and --friend adds a seat, up to eight."""
    from doorprize.games.catalogue import GAMES
    from doorprize.hall.play import starting
    from doorprize.hall.table import seating

    if two_players and len(friend) + len(opponent) > len(friend[:1]):
        raise click.UsageError("Give --two-players or more seats, not both. --friend NAME adds a person.")
    if real_dice and seed is not None:
        raise click.UsageError("Real dice take no --seed.")
    seats = {
        "--opponent": map(_computer, opponent),
        "--friend": map(seating.friend, friend),
    }
    others = [seat for option in options_given() if option in seats for seat in islice(seats[option], 1)]
    others, in_force = others or ([seating.friend("")] if two_players else []), chosen_rules(rules)
    like = GAMES["greed"].game([""] * max(len(others) + 1, 2), in_force)
    if like.exact and any(seat.program == "perfect" for seat in others):
        solution(in_force)
    if others or rules or real_dice or seed is not None:
        play(
            plain,
            lambda visit: starting.start(
                visit, "greed", others, rules=in_force, seed=seed, real_dice=real_dice
            ),
        )
    else:
        play(plain, partial(starting.resume_or_start, kind="greed"))


@click.command()
@click.option("--daily", is_flag=True, help="Today's board: one go, ranked by fewest tries.")
@click.option("--opponent", metavar="NAME", help="Race forgetful, attentive or sharp.")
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

    if daily + (opponent is not None) + (friend is not None) > 1:
        raise click.UsageError("Give only one of --daily, --opponent and --friend.")
    if daily and seed is not None:
        raise click.UsageError("The daily board is the same for everyone, so it takes no --seed.")
    if opponent is not None or friend is not None:
        race = for_two(GAMES["concentration"])
        rival = seating.friend(friend or "") if opponent is None else seating.computer(race, opponent)
        play(plain, lambda visit: starting.start(visit, race.kind, [rival], seed=seed))
    elif seed is None:
        play(plain, partial(starting.resume_or_start, kind="daily" if daily else "concentration"))
    else:
        play(plain, partial(starting.start, kind="concentration", seed=seed))


@click.command()
@plain_option
def practice(plain: bool) -> None:
    """Short lessons, and your own mistakes to solve."""
    from doorprize.dialogs.model import Goto
    from doorprize.fronts import local
    from doorprize.hall.people.visit import Visit

    with open_hall() as hall:
        local.play(Visit.local(hall), Goto("/practice"), plain=is_plain(plain))


COMMANDS = (greed, concentration, practice)
