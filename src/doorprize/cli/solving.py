"""Commands for those who want to know the right move."""

import time
from pathlib import Path

import click

from .common import chosen_rules, json_option, print_json, print_pages, progress, rules_option, solution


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
    from doorprize.games.greed.rules.position import described

    position = described(chosen_rules(rules), " ".join(dice), **facts)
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
@json_option
def duel(first: str, second: str, games: int, rules: str | None, seed: int | None, as_json: bool) -> None:
    """Play two opponents against each other, such as steady and perfect."""
    from doorprize.games.greed import duel as duelling
    from doorprize.games.greed.computer.opponents import opponent, opponent_name
    from doorprize.games.greed.solver.scope import inexact
    from doorprize.hall.table import chance

    in_force, names = chosen_rules(rules), [opponent_name(first), opponent_name(second)]
    one, other = (opponent(name, in_force, lambda: solution(in_force)) for name in names)
    if "perfect" in names and (cause := inexact(in_force, 2)):
        click.echo(f"Exact chances are {cause}, so perfect plays as classic.", err=True)
    with progress("Playing") as report:
        result = duelling.duel(in_force, one, other, games, duelling.thrower(chance.new_secret(seed)), report)
    low, high = result.interval
    if as_json:
        counts = {"games": result.games, "wins": result.wins, "losses": result.losses, "draws": result.draws}
        print_json({"opponents": names, **counts, "rate": result.rate, "interval": [low, high]})
    else:
        click.echo(
            f"{names[0]} against {names[1]}: {result.wins:,} won, {result.losses:,} lost, {result.draws:,} drawn."
        )
        click.echo(f"That is {result.rate:.1%}, with a 95% confidence interval of {low:.1%} to {high:.1%}.")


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
