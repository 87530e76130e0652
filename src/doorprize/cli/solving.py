"""Commands for those who want to know the right move."""

import sys
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from .bots import is_own
from .common import chosen_rules, json_option, print_json, print_pages, progress, rules_option, solution

if TYPE_CHECKING:
    from doorprize.games.greed.duel import DuelResult


@click.command()
@click.argument("dice", nargs=-1, required=True)
@click.option("--you", required=True, metavar="N", help="Your banked score.")
@click.option("--them", required=True, metavar="N", help="The other player's.")
@click.option("--seat", required=True, metavar="first|second", help="Whether you started the game.")
@click.option("--turn", default="0", metavar="N", help="What this turn had gathered before this throw.")
@click.option("--held", metavar="FACE", help="The face of a triple kept earlier in this turn.")
@click.option("--busts", default="0", metavar="N", help="Your busts running, where a third costs points.")
@click.option("--their-busts", default="0", metavar="N", help="The other player's.")
@rules_option
@json_option
def advise(dice: tuple[str, ...], rules: str | None, as_json: bool, **facts: str | None) -> None:
    """Rank every choice for a throw of real dice, such as 124445."""
    from doorprize.games.greed.coach import advice as coach
    from doorprize.games.greed.rules.position import parse_position

    position = parse_position(chosen_rules(rules), " ".join(dice), **facts)
    advice = coach.advise(lambda: solution(position.rules), position)
    print_json(advice.as_json()) if as_json else print_pages(advice.page())
    if len(position.dice) < position.rules.dice and not position.turn and not as_json:
        click.echo("\nThis takes nothing to be at stake. Give what the other dice scored with --turn.")


@click.command()
@rules_option
@click.option("--fresh", is_flag=True, help="Ignore shipped and cached tables.")
@click.option(
    "--output", type=click.Path(dir_okay=False, path_type=Path), help="Also write the table to this file."
)
@json_option
def solve(rules: str | None, fresh: bool, output: Path | None, as_json: bool) -> None:
    """Work out the exact chance of winning from every position."""
    from doorprize.config.files import write_atomically
    from doorprize.config.folders import expanded
    from doorprize.games.greed.help import title
    from doorprize.games.greed.rules.house import write_rules
    from doorprize.games.greed.rules.odds import average_turns, long_run_turn
    from doorprize.games.greed.solver.library import as_bytes

    in_force, began = chosen_rules(rules), time.perf_counter()
    solved = solution(in_force, fresh=fresh)
    seconds = time.perf_counter() - began
    if output:
        write_atomically(expanded(str(output)), as_bytes(solved))
    wins, average, long_run = solved.start(0, 0, 0), average_turns(in_force)[0][0], long_run_turn(in_force)
    if as_json:
        figures = {
            "starter_wins": round(wins, 9),
            "average_turn": round(average, 6),
            "long_run_turn": round(long_run, 6),
            "seconds": round(seconds, 2),
        }
        print_json({**figures, "rules": write_rules(in_force)})
    else:
        click.echo(f"{title(in_force)}, played perfectly: the starter wins {wins:.4%}, a draw counting half.")
        click.echo(
            f"The best average turn is {average:,.2f} points, minimum banks aside. Ready in {seconds:.1f} s."
        )
        if in_force.three_busts or in_force.minimum_bank:
            click.echo(f"With the least for every bank and any penalty counted, it is {long_run:,.3f}.")


@click.command()
@click.argument("first", metavar="OPPONENT")
@click.argument("second", metavar="OPPONENT")
@click.option("--games", type=int, default=1000, show_default=True)
@rules_option
@click.option("--seed", type=int, help="Fix the dice, for a duel that can be had again.")
@click.option(
    "--adjust/--no-adjust", default=True, help="Also take the luck out, which solves new rules first."
)
@json_option
def duel(
    first: str, second: str, games: int, rules: str | None, seed: int | None, adjust: bool, as_json: bool
) -> None:
    """Play two opponents against each other, such as steady and perfect. Your own bot is FILE.py:FUNCTION."""
    from doorprize.games.greed import duel as duelling
    from doorprize.games.greed.computer.opponents import opponent, opponent_name
    from doorprize.games.greed.solver.scope import inexact
    from doorprize.hall.table import chance

    from . import bots

    in_force, dice = chosen_rules(rules), duelling.thrower(chance.new_secret(seed))
    solved = partial(solution, in_force)
    sides = [
        bots.load(name, sys.stderr)
        if bots.is_own(name)
        else (opponent_name(name), opponent(name, in_force, solved))
        for name in (first, second)
    ]
    (one, ours), (other, theirs) = sides
    if cause := inexact(in_force, 2):
        click.echo(f"Exact chances are {cause}: the luck stays in, and perfect plays as classic.", err=True)
    with progress("Playing") as report:
        result = duelling.duel(
            in_force, ours, theirs, games, dice, solved if adjust and not cause else None, report
        )
    print_json({"opponents": [one, other], **_as_json(result)}) if as_json else _print_duel(
        result, one, other
    )


def _as_json(result: "DuelResult") -> dict[str, object]:
    from dataclasses import asdict

    keys = "games wins losses draws rate interval adjusted_rate adjusted_interval games_worth"
    facts = ("dice", "you", "them", "seat", "turn", "held", "busts", "their_busts")
    costliest = {
        key: [
            asdict(each) | {"position": {fact: getattr(each.position, fact) for fact in facts}}
            for each in getattr(result, key)
        ]
        for key in ("costliest", "their_costliest")
    }
    return {key: getattr(result, key) for key in keys.split()} | costliest


def _print_duel(result: "DuelResult", one: str, other: str) -> None:
    def within(rate: float, interval: tuple[float, float]) -> str:
        return f"{rate:.1%}, with a 95% confidence interval of {interval[0]:.1%} to {interval[1]:.1%}."

    click.echo(f"{one} against {other}: {result.wins:,} won, {result.losses:,} lost, {result.draws:,} drawn.")
    click.echo(f"That is {within(result.rate, result.interval)}")
    if result.adjusted_rate is not None and result.adjusted_interval:
        click.echo(f"With the luck taken out it is {within(result.adjusted_rate, result.adjusted_interval)}")
    if result.games_worth:
        click.echo(f"Each such game tells as much as {result.games_worth:,.0f} plain ones.")
    for name, mistakes in ((one, result.costliest), (other, result.their_costliest)):
        if mistakes and is_own(name):
            click.echo("\n- ".join([f"\nThe costliest decisions of {name}:", *map(str, mistakes)]))


@click.command("rules")
@rules_option
@click.option("--toml", is_flag=True, help="Print them as a house-rules file.")
def show_rules(rules: str | None, toml: bool) -> None:
    """Say how Greed is played under these rules."""
    from doorprize.games.greed.help import help_page
    from doorprize.games.greed.sheet import sheet

    in_force = chosen_rules(rules)
    click.echo(sheet(in_force, {}).toml, nl=False) if toml else print_pages(help_page(in_force))


COMMANDS = (advise, solve, duel, show_rules)
