"""Options and ways of printing that several commands share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, TypeVar

import click

if TYPE_CHECKING:
    from doorprize.games.greed.rules.ruleset import Rules
    from doorprize.games.greed.solver.solution import Solution
    from doorprize.games.page import Page
    from doorprize.hall.hall import Hall
    from doorprize.hall.jobs import Job

Result = TypeVar("Result")

PROGRESS_STEPS = 200
LEAST_LOSS_SHOWN = 0.0005  # A smaller chance of winning would be printed as 0.0%.
REALMS = click.Choice(["local", "door", "server"], case_sensitive=False)

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")
plain_option = click.option(
    "--plain", is_flag=True, help="Lines of text with no escape codes, for screen readers."
)
rules_option = click.option(
    "--rules",
    metavar="NAME|FILE",
    help="The rules to use: greed, farkle, farkle-minimal, farkle-three-busts, zilch or tavern. "
    "Or give your own: a TOML file, a link from the rules editor, or the name that you kept them under.",
)


def open_hall() -> "Hall":
    from doorprize.hall.hall import Hall

    return Hall()


def at_once(wanted: "Job | Result") -> Result:
    """Do a job here and now, and return what comes of it. Anything else is returned as it is."""
    from doorprize.hall.jobs import Job

    while isinstance(wanted, Job):
        wanted = wanted.then(wanted.work())
    return wanted


def chosen_rules(given: str | None) -> "Rules":
    """Load what --rules names. A preset, a file or a link comes before rules kept under the same name."""
    from doorprize.config.rulebook import load_rules
    from doorprize.games.errors import Refusal

    try:
        return load_rules("greed" if given is None else given)
    except Refusal:
        link = _link_of_kept_rules(given) if given else None
        if link is None:
            raise
    return load_rules(link)


def _link_of_kept_rules(name: str) -> str | None:
    from doorprize.config import folders
    from doorprize.games.catalogue import USUAL
    from doorprize.hall.people import house_rules
    from doorprize.hall.people.visit import Visit

    if not folders.database().exists():
        return None
    with open_hall() as hall:
        kept = house_rules.kept(Visit.local(hall), USUAL)
    links = {house_rules.word(kept_name): link for kept_name, link in kept.items()}
    return links.get(house_rules.word(name))


def warn_if_there_are_no_odds(rules: "Rules") -> bool:
    """Tell whoever compares bots if these rules cannot be solved, and say whether that is so."""
    from doorprize.games.greed.solver.scope import why_no_odds

    cause = why_no_odds(rules)
    if cause:
        click.echo(f"Exact chances are {cause}.", err=True)
        click.echo("So the luck cannot be taken out, and 'perfect' plays as 'classic' does.", err=True)
    return bool(cause)


def is_plain(flag: bool) -> bool:
    """Say whether --plain was given, either after the command, as `flag`, or before it."""
    return flag or bool(click.get_current_context().find_root().obj)


def options_given() -> list[str]:
    """List the command's options in the order in which they were typed, which click does not keep."""
    given: list[str] = click.get_current_context().meta["options"]
    return given


def print_json(value: object, indent: int | None = None) -> None:
    import json

    click.echo(json.dumps(value, indent=indent))


def print_pages(*pages: "Page", plain: bool = False) -> None:
    from doorprize.terminal.kit.layout import as_text

    drawn = sys.stdout.isatty() and not is_plain(plain)
    click.echo("\n\n".join(as_text(page, drawn=drawn) for page in pages))


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """Give a function that takes the share of some work that is done, and shows it as a bar.

    The bar is on standard error, if that is a terminal. It appears only once there is work to report.
    """
    with ExitStack() as stack:
        bar = None

        def report(done: float) -> None:
            nonlocal bar
            if bar is None:
                hidden = not sys.stderr.isatty() or is_plain(False)
                bar = stack.enter_context(
                    click.progressbar(length=PROGRESS_STEPS, label=label, file=sys.stderr, hidden=hidden)
                )
            bar.update(round(done * PROGRESS_STEPS) - bar.pos)

        yield report


def solution(rules: "Rules", *, fresh: bool = False) -> "Solution":
    """Return the odds of these rules, with a progress bar if they must be worked out first."""
    from doorprize.config import rulebook

    with progress("Working out the odds (Ctrl-C stops)") as report:
        return rulebook.solution(rules, report, fresh=fresh)
