"""Commands that play."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import click

from .common import chosen_rules, is_plain, open_hall, rules_option, solution
from .common import plain_option as plain_option

if TYPE_CHECKING:
    from doorprize.hall.people.visit import Visit
    from doorprize.hall.play.starting import Started

seed_option = click.option(
    "--seed", type=int, help="Fix the chance, for a game that can be had again. Not ranked."
)


def play(plain: bool, start: Callable[["Visit"], "Started | None"] = lambda visit: None) -> None:
    from doorprize.fronts import local
    from doorprize.hall.people.visit import Visit
    from doorprize.terminal.menus.model import Play

    with open_hall() as hall:
        started = start(visit := Visit.local(hall))
        local.play(visit, started and Play(started.id), plain=is_plain(plain))


@click.command()
@click.option("--opponent", metavar="NAME", help="cautious, reckless, classic (the default) or perfect.")
@rules_option
@click.option("--two-players", is_flag=True, help="Two people at this keyboard.")
@click.option("--friend", metavar="NAME", help="The second person's name. Implies --two-players.")
@seed_option
@plain_option
def greed(
    opponent: str | None,
    rules: str | None,
    two_players: bool,
    friend: str | None,
    seed: int | None,
    plain: bool,
) -> None:
    """Play Greed, or resume your game of it."""
    from doorprize.games.greed.computer.opponents import opponent_name
    from doorprize.hall.play import starting

    friend = friend or ("Player 2" if two_players else None)
    if friend and opponent:
        raise click.UsageError("Give --opponent or --two-players, not both.")
    opponents, in_force = [] if opponent is None else [opponent_name(opponent)], chosen_rules(rules)
    if "perfect" in opponents:
        solution(in_force)
    if opponent or rules or friend or seed is not None:
        friends = [friend] if friend else []
        play(
            plain,
            partial(
                starting.start, kind="greed", opponents=opponents, friends=friends, rules=in_force, seed=seed
            ),
        )
    else:
        play(plain, partial(starting.resume_or_start, kind="greed"))


@click.command()
@click.option("--daily", is_flag=True, help="Today's board: one go, ranked by fewest tries.")
@seed_option
@plain_option
def concentration(daily: bool, seed: int | None, plain: bool) -> None:
    """Play Concentration, or resume your game of it."""
    from doorprize.hall.play import starting

    if daily and seed is not None:
        raise click.UsageError("The daily board is the same for everyone, so it takes no --seed.")
    if seed is None:
        play(plain, partial(starting.resume_or_start, kind="daily" if daily else "concentration"))
    else:
        play(plain, partial(starting.start, kind="concentration", seed=seed))


COMMANDS = (greed, concentration)
