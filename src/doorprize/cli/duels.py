"""The duel command, which plays two bots against each other."""

import sys
from functools import partial
from typing import TYPE_CHECKING

import click

from .common import (
    LEAST_LOSS_SHOWN,
    chosen_rules,
    json_option,
    print_json,
    progress,
    rules_option,
    solution,
    warn_if_there_are_no_odds,
)

if TYPE_CHECKING:
    from doorprize.games.greed.bot_habits import BotMistake
    from doorprize.games.greed.computer.opponents import Bot
    from doorprize.games.greed.duel import DuelResult
    from doorprize.games.greed.judging import Judge
    from doorprize.games.greed.rules.ruleset import Rules

_FIGURES_IN_JSON = (
    "games",
    "wins",
    "losses",
    "draws",
    "rate",
    "interval",
    "adjusted_rate",
    "adjusted_interval",
    "games_worth",
    "habits",
    "their_habits",
)
_POSITION_IN_JSON = ("dice", "you", "them", "seat", "turn", "held", "busts", "their_busts")
_NUMPY_SEEDS = 2**32


@click.command()
@click.argument("first", metavar="OPPONENT")
@click.argument("second", metavar="OPPONENT")
@click.option("--games", type=int, default=1000, show_default=True)
@rules_option
@click.option("--seed", type=int, help="Use the same number again for the same result.")
@click.option(
    "--adjust/--no-adjust",
    default=True,
    help="Also give the loss by habit, and the win rate with the luck taken out. "
    "New rules need their odds worked out first.",
)
@json_option
def duel(
    first: str, second: str, games: int, rules: str | None, seed: int | None, adjust: bool, as_json: bool
) -> None:
    """Play two opponents against each other, such as steady and perfect. Your own bot is FILE.py:FUNCTION."""
    from doorprize.games.greed import duel as duelling
    from doorprize.hall.table import chance

    from . import bots

    in_force = chosen_rules(rules)
    thrower = duelling.thrower(chance.new_secret(seed))
    if seed is not None:
        _seed_the_bots(seed)
    first_name, first_bot = _named_bot(first, in_force)
    second_name, second_bot = _named_bot(second, in_force)
    if first_name == second_name and bots.is_own(first):  # They may be files in different folders.
        first_name, second_name = first, second
    lacks_odds = warn_if_there_are_no_odds(in_force)
    new_judge = partial(_judge, in_force) if adjust and not lacks_odds else None
    with progress("Playing") as report:
        result = duelling.duel(in_force, first_bot, second_bot, games, thrower, new_judge, report)
    if as_json:
        print_json({"opponents": [first_name, second_name], **_duel_as_json(result)})
    else:
        _print_duel(result, _as_shown(first, first_name), _as_shown(second, second_name))


def _seed_the_bots(seed: int) -> None:
    """Make bots that use random numbers repeat. It is done before they load, so one may still choose its own seed."""
    import numpy  # noqa: F401 (Its generator is seeded only if it is loaded.)

    from . import bots

    bots.seed_random_numbers(seed % _NUMPY_SEEDS)


def _as_shown(given: str, name: str) -> str:
    """Show the user's own bot as it was typed, as a tournament and a failure do."""
    from . import bots

    return given.strip() if bots.is_own(given) else name


def _judge(rules: "Rules") -> "Judge":
    from doorprize.games.greed.coach.habits import LESSONS, topic
    from doorprize.games.greed.judging import Judge

    return Judge(solution(rules), LESSONS, topic)


def _named_bot(given: str, rules: "Rules") -> tuple[str, "Bot"]:
    """Return the short name and the bot, for a built-in opponent or a FILE.py:FUNCTION."""
    from doorprize.games.greed.computer.opponents import opponent, opponent_name

    from . import bots

    if bots.is_own(given):
        return bots.load(given, sys.stderr)
    return opponent_name(given), opponent(given, rules, partial(solution, rules))


def _duel_as_json(result: "DuelResult") -> dict[str, object]:
    written = {key: getattr(result, key) for key in _FIGURES_IN_JSON}
    written["costliest"] = [_mistake_as_json(mistake) for mistake in result.costliest]
    written["their_costliest"] = [_mistake_as_json(mistake) for mistake in result.their_costliest]
    written["examples"] = _examples_as_json(result.examples)
    written["their_examples"] = _examples_as_json(result.their_examples)
    return written


def _examples_as_json(examples: "dict[str, BotMistake] | None") -> dict[str, object] | None:
    if examples is None:
        return None
    return {habit: _mistake_as_json(mistake) for habit, mistake in examples.items()}


def _mistake_as_json(mistake: "BotMistake") -> dict[str, object]:
    from dataclasses import asdict

    position = {fact: getattr(mistake.position, fact) for fact in _POSITION_IN_JSON}
    return asdict(mistake) | {"position": position}


def _print_duel(result: "DuelResult", first: str, second: str) -> None:
    """Print the result, the habits of each bot that is the user's own (or else of the first), and the win rates."""
    from . import bots

    _say(f"{first} against {second}: {result.wins:,} won, {result.losses:,} lost, {result.draws:,} drawn.")
    click.echo()
    if bots.is_own(first) or not bots.is_own(second):
        _print_habits(first, result.habits, result.examples)
    if bots.is_own(second):
        _print_habits(second, result.their_habits, result.their_examples)
    _print_rates(result, first)


def _print_habits(
    name: str, habits: dict[str, float] | None, examples: "dict[str, BotMistake] | None"
) -> None:
    from doorprize.games.greed.coach.habits import LESSONS

    if habits is None or examples is None:
        return
    total = sum(habits.values())
    if total < LEAST_LOSS_SHOWN:
        _say(f"{name} gives away next to none of its chance of winning.")
        click.echo()
        return
    _say(f"In an average game, {name} gives away {total:.1%} in chance of winning. By habit:")
    click.echo()
    for habit in sorted(habits, key=habits.__getitem__, reverse=True):
        cost = habits[habit]
        _say(f"{LESSONS[habit].title}: {cost:.1%} a game, which is {cost / total:.0%} of the loss.")
        if cost >= LEAST_LOSS_SHOWN and habit in examples:
            _print_example(examples[habit])
    click.echo()


def _print_example(mistake: "BotMistake") -> None:
    from doorprize.games.greed.coach.habits import why
    from doorprize.games.words import percent

    played, better = mistake.played, mistake.better
    _say(f"For example: {mistake.position}", indent=2)
    _say(f"It chose to {played}. To {better} wins {percent(mistake.cost)} more of the games.", indent=2)
    _say(why(mistake.position, better, banked=played.then == "bank"), indent=2)


def _print_rates(result: "DuelResult", first: str) -> None:
    _say(f"Win rate of {first}: {_rate_in_words(result.rate, result.interval)}")
    if result.adjusted_rate is not None and result.adjusted_interval:
        _say(f"With the luck taken out: {_rate_in_words(result.adjusted_rate, result.adjusted_interval)}")


def _say(text: str, indent: int = 0) -> None:
    """Print text wrapped to the terminal. A bot's name is never broken, so that it can be copied."""
    import shutil
    import textwrap

    margin = " " * indent
    wrapper = textwrap.TextWrapper(
        width=shutil.get_terminal_size().columns,
        initial_indent=margin,
        subsequent_indent=margin,
        break_long_words=False,
        break_on_hyphens=False,
    )
    click.echo(wrapper.fill(text))


def _rate_in_words(rate: float, interval: tuple[float, float]) -> str:
    low, high = interval
    return f"{rate:.1%} (95% confidence interval {low:.1%} to {high:.1%})."


COMMANDS = (duel,)
