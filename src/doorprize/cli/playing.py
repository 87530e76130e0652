"""Commands that play."""

import click

from .common import chosen_rules, is_plain, rules_option, solved_table
from .common import plain_option as plain_option

seed_option = click.option(
    "--seed", type=int, help="Fix the chance, for a game that can be had again. Not ranked."
)


def menu(plain: bool) -> None:
    from doorprize.fronts import local
    from doorprize.hall.hall import Hall
    from doorprize.hall.people.visit import Visit

    with Hall() as hall:
        local.play(Visit.local(hall), None, plain=plain)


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
    from doorprize.fronts import local
    from doorprize.games.greed.computer.opponents import DEFAULT, opponent_name
    from doorprize.hall.hall import Hall
    from doorprize.hall.people.visit import Visit

    friend = friend or ("Player 2" if two_players else None)
    if friend and opponent:
        raise click.UsageError("Give --opponent or --two-players, not both.")
    name, in_force = opponent_name(DEFAULT if opponent is None else opponent), chosen_rules(rules)
    if name == "perfect":
        solved_table(in_force)
    with Hall() as hall:
        visit = Visit.local(hall)
        particular = opponent or rules or friend or seed is not None
        seat = visit.greed(name, in_force, seed, friend) if particular else visit.resume_or_start("greed")
        local.play(visit, seat, plain=is_plain(plain))


@click.command()
@click.option("--daily", is_flag=True, help="Today's board: one go, ranked by fewest tries.")
@seed_option
@plain_option
def concentration(daily: bool, seed: int | None, plain: bool) -> None:
    """Play Concentration, or resume your game of it."""
    from doorprize.fronts import local
    from doorprize.hall.hall import Hall
    from doorprize.hall.people.visit import Visit

    if daily and seed is not None:
        raise click.UsageError("The daily board is the same for everyone, so it takes no --seed.")
    with Hall() as hall:
        visit = Visit.local(hall)
        kind = "daily" if daily else "concentration"
        seat = visit.resume_or_start(kind) if seed is None else visit.concentration(seed)
        local.play(visit, seat, plain=is_plain(plain))


COMMANDS = (greed, concentration)
