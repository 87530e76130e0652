"""Options and ways of printing that several commands share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from doorprize.games.greed.rules.ruleset import Rules
    from doorprize.games.greed.solver.solution import Solution
    from doorprize.games.page import Page
    from doorprize.hall.hall import Hall

REALMS = click.Choice(["local", "door", "server"], case_sensitive=False)

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")
plain_option = click.option(
    "--plain", is_flag=True, help="Lines of text with no escape codes, for screen readers."
)
rules_option = click.option(
    "--rules",
    metavar="NAME|FILE",
    help="greed, farkle, farkle-minimal, farkle-three-busts, zilch or tavern; a TOML file; a link; or rules you kept.",
)


def open_hall() -> "Hall":
    from doorprize.hall.hall import Hall

    return Hall()


def at_once(wanted: object) -> object:
    """A command can wait for a job."""
    from doorprize.hall.jobs import Job

    return wanted.then(wanted.work()) if isinstance(wanted, Job) else wanted


def chosen_rules(given: str | None) -> "Rules":
    from doorprize.config import folders
    from doorprize.config.rulebook import load_rules
    from doorprize.games.catalogue import USUAL
    from doorprize.games.errors import Refusal
    from doorprize.hall.people import house_rules
    from doorprize.hall.people.visit import Visit

    try:
        return load_rules("greed" if given is None else given)
    except Refusal:
        if not given or not folders.database().exists():
            raise
        with open_hall() as hall:
            kept = {
                house_rules.word(name): link
                for name, link in house_rules.kept(Visit.local(hall), USUAL).items()
            }
        if house_rules.word(given) not in kept:
            raise
    return load_rules(kept[house_rules.word(given)])


def is_plain(flag: bool) -> bool:
    """It may stand before the command or after it."""
    return flag or bool(click.get_current_context().find_root().obj)


def options_given() -> list[str]:
    """In the order of the command line, which click does not keep."""
    given: list[str] = click.get_current_context().meta["options"]
    return given


def print_json(value: object, indent: int | None = None) -> None:
    import json

    click.echo(json.dumps(value, indent=indent))


def print_pages(*pages: "Page", plain: bool = False) -> None:
    from doorprize.terminal.kit.layout import as_text

    click.echo(
        "\n\n".join(as_text(page, drawn=sys.stdout.isatty() and not is_plain(plain)) for page in pages)
    )


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """A bar on standard error, if that is a terminal. It appears only once there is work to report."""
    with ExitStack() as stack:
        bars: list[Any] = []

        def report(done: float) -> None:
            if not bars:
                hidden = not sys.stderr.isatty() or is_plain(False)
                bars.append(
                    stack.enter_context(
                        click.progressbar(length=200, label=label, file=sys.stderr, hidden=hidden)
                    )
                )
            bars[0].update(round(done * 200) - bars[0].pos)

        yield report


def solution(rules: "Rules", *, fresh: bool = False) -> "Solution":
    from doorprize.config import rulebook

    with progress("Solving, only once (Ctrl-C stops)") as report:
        return rulebook.solution(rules, report, fresh=fresh)
