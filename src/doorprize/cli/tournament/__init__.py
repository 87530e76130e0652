"""The tournament command, which ranks several bots. Each bot from a file runs in a process of its own."""

import click

from ..common import chosen_rules, json_option, print_json, rules_option

MOST_GAMES = 10_000  # for each pair
SHORTEST_TIME_LIMIT = 0.1  # seconds
LONGEST_TIME_LIMIT = 600
_SEEDS = 1_000_000  # A seed that we choose is below this, so that it is easy to type again.


@click.command()
@click.argument("given", metavar="BOT BOT BOT...", nargs=-1)
@click.option(
    "--games",
    type=int,
    default=100,
    show_default=True,
    help="How many games each pair plays. An odd number is rounded up, since each bot starts half of them.",
)
@rules_option
@click.option("--seed", type=int, help="Use the same number again for the same result.")
@click.option(
    "--time-limit",
    type=float,
    default=5,
    show_default=True,
    metavar="SECONDS",
    help="A bot that takes longer than this over one decision is out.",
)
@click.option(
    "--adjust/--no-adjust",
    default=True,
    help="Rank with the luck taken out. New rules need their odds worked out first.",
)
@json_option
def tournament(
    given: tuple[str, ...],
    games: int,
    rules: str | None,
    seed: int | None,
    time_limit: float,
    adjust: bool,
    as_json: bool,
) -> None:
    """Rank several bots, by playing each against every other.

    A bot is a built-in opponent such as classic, or FILE.py:FUNCTION, or FILE.py, or a pattern such as class/*.py.
    With no function named, it is the one called play, or else the file's only public function.
    A bot that fails or hangs is reported, and the others are ranked without it.
    """
    import secrets

    from . import entries, report, running

    _check_options(games, time_limit)
    names = entries.names_of(given)
    in_force = chosen_rules(rules)
    if seed is None:
        seed = secrets.randbelow(_SEEDS)
    outcome = running.run(names, in_force, games=games, seed=seed, time_limit=time_limit, adjust=adjust)
    if as_json:
        print_json(report.as_json(outcome))
    else:
        click.echo(report.as_text(outcome))


def _check_options(games: int, time_limit: float) -> None:
    from doorprize.games.errors import Refusal

    if not 1 <= games <= MOST_GAMES:
        raise Refusal(f"--games is {games:,}. Give 1 to {MOST_GAMES:,}: it is how many each pair plays.")
    if not SHORTEST_TIME_LIMIT <= time_limit <= LONGEST_TIME_LIMIT:
        raise Refusal(
            f"--time-limit is {time_limit:g}. Give {SHORTEST_TIME_LIMIT} to {LONGEST_TIME_LIMIT} seconds."
        )


COMMANDS = (tournament,)
