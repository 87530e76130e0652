"""The commands that study Greed without playing it: advise, solve and rules."""

import time
from pathlib import Path

import click

from .common import chosen_rules, json_option, print_json, print_pages, rules_option, solution


@click.command()
@click.argument("dice", nargs=-1, required=True)
@click.option("--you", metavar="N", help="Your banked score, in a game for two.")
@click.option("--them", metavar="N", help="The other player's banked score.")
@click.option(
    "--score", metavar="N", multiple=True, help="Or give this once for each of 2 to 8 seats, in order."
)
@click.option("--seat", required=True, metavar="first|second|...", help="Yours. The first started the game.")
@click.option("--turn", default="0", metavar="N", help="Your points in this turn before this throw.")
@click.option("--held", metavar="FACE", help="The face of a triple kept earlier in this turn.")
@click.option("--busts", default="0", metavar="N", help="Your busts in a row, if a third costs points.")
@click.option("--their-busts", default="0", metavar="N", help="The other player's busts in a row.")
@rules_option
@json_option
def advise(
    dice: tuple[str, ...], score: tuple[str, ...], rules: str | None, as_json: bool, **facts: str | None
) -> None:
    """List the choices for a throw such as 124445, the best first."""
    from doorprize.games.greed.coach import advice as coach
    from doorprize.games.greed.rules.described import parse_position

    of_two = [facts["you"] is not None, facts["them"] is not None]
    are_given_one_way = not any(of_two) if score else all(of_two)
    if not are_given_one_way:
        raise click.UsageError(
            "Give the scores either as --you and --them, or as --score once for each seat."
        )
    if len(score) == 1:
        raise click.UsageError("Give --score once for each seat, as in: --score 500 --score 0 --score 1,200")
    position = parse_position(chosen_rules(rules), " ".join(dice), scores=score or None, **facts)
    advice = coach.advise(lambda: solution(position.rules), position)
    if as_json:
        print_json(advice.as_json())
        return
    print_pages(advice.page())
    if len(position.dice) < position.rules.dice and not position.turn:
        click.echo("\nThis assumes no points so far this turn. Give any that you have with --turn.")


@click.command()
@rules_option
@click.option("--fresh", is_flag=True, help="Work the odds out again, even if they are saved.")
@click.option(
    "--output", type=click.Path(dir_okay=False, path_type=Path), help="Also save the odds in this file."
)
@json_option
def solve(rules: str | None, fresh: bool, output: Path | None, as_json: bool) -> None:
    """Work out the exact chance of winning from every position."""
    from doorprize.config.files import write_atomically
    from doorprize.config.folders import expanded
    from doorprize.games.greed.help import title
    from doorprize.games.greed.rules.house import write_rules
    from doorprize.games.greed.rules.odds import FRESH, average_turns, long_run_turn
    from doorprize.games.greed.solver.library import as_bytes

    in_force = chosen_rules(rules)
    began = time.perf_counter()
    solved = solution(in_force, fresh=fresh)
    seconds = time.perf_counter() - began
    if output:
        write_atomically(expanded(str(output)), as_bytes(solved))
    starter_wins = solved.start(seat=0, you=0, them=0)
    average = average_turns(in_force)[FRESH][0]
    long_run = long_run_turn(in_force)
    if as_json:
        print_json(
            {
                "starter_wins": round(starter_wins, 9),
                "average_turn": round(average, 6),
                "long_run_turn": round(long_run, 6),
                "seconds": round(seconds, 2),
                "rules": write_rules(in_force),
            }
        )
        return
    click.echo(f"{title(in_force)}, played perfectly: the starter wins {starter_wins:.4%}.")
    click.echo("A draw counts as half a win.")
    click.echo(f"The best average turn is {average:,.2f} points, if any amount may be banked.")
    if in_force.three_busts or in_force.minimum_bank:
        click.echo(f"With the minimum bank and any penalty for busts, it is {long_run:,.3f}.")
    click.echo(f"The odds were ready in {seconds:.1f} seconds.")
    if output:
        click.echo(f"They are saved in {output}.")


@click.command("rules")
@rules_option
@click.option("--toml", is_flag=True, help="Print them as a house-rules file.")
def show_rules(rules: str | None, toml: bool) -> None:
    """Say how Greed is played under these rules."""
    from doorprize.games.greed.help import help_page
    from doorprize.games.greed.rule_sheet import rule_sheet

    in_force = chosen_rules(rules)
    if toml:
        click.echo(rule_sheet(in_force, {}).toml, nl=False)
    else:
        print_pages(help_page(in_force))


COMMANDS = (advise, solve, show_rules)
