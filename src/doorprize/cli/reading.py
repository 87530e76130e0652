"""Commands that look back: scores, history, and records."""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from .common import (
    REALMS,
    at_once,
    is_plain,
    json_option,
    open_hall,
    plain_option,
    print_json,
    print_pages,
    progress,
)

if TYPE_CHECKING:
    from doorprize.games.game import AnyGame, Viewer
    from doorprize.hall.hall import Hall
    from doorprize.hall.people.visit import Realm, Visit
    from doorprize.hall.table.records import Record

CHECK_FAILED = 1

source_argument = click.argument("source", metavar="FILE|ID")
realm_option = click.option(
    "--realm", type=REALMS, default="local", help="Whose: local (the default), door or server."
)


@click.command()
@realm_option
def scores(realm: "Realm") -> None:
    """The tables, and your statistics."""
    from doorprize.hall.people.visit import Visit
    from doorprize.hall.practice import skill
    from doorprize.hall.scores.pages import PAGES

    with open_hall() as hall:
        visit = Visit.local(hall) if realm == "local" else Visit(hall, realm)
        at_once(skill.caught_up(visit, str))
        print_pages(
            *(page(visit) for name, page in PAGES.items() if realm == "local" or name != "Statistics")
        )
        if realm == "local" and not visit.player:
            click.echo(
                "Nobody has played at this keyboard. For others, add --realm door or --realm server.",
                err=True,
            )


@click.command()
@realm_option
@click.option("--player", metavar="NAME", help="With --realm door or server: whose games.")
@click.option(
    "--most", type=click.IntRange(1, 10**9), default=50, show_default=True, help="How many of the latest."
)
@json_option
def history(realm: "Realm", player: str | None, most: int, as_json: bool) -> None:
    """Your games, with their IDs."""
    from doorprize.hall.scores import history as past

    with open_hall() as hall:
        entries, older = past.history(_visit_of(hall, realm, player), most)
    if as_json:
        print_json([each._asdict() for each in entries])
    else:
        print_pages(past.history_page(entries, *(["There are older games: raise --most."] if older else [])))


@click.command()
@click.argument("game", metavar="ID", type=int)
def export(game: int) -> None:
    """Print a game's record, as JSON."""

    with open_hall() as hall:
        print_json(hall.table(game).record(), indent=1)


@click.command()
@source_argument
@json_option
@plain_option
def replay(source: str, as_json: bool, plain: bool) -> None:
    """Step through a game."""
    from doorprize.fronts import local
    from doorprize.hall.people.visit import Visit
    from doorprize.hall.table import reviews
    from doorprize.terminal.plain.play import narration
    from doorprize.terminal.screens.replay import Replay

    game, viewer = _game(source, only_totals=as_json)
    if as_json:
        print_json(game.summary())
    elif is_plain(plain) or not local.has_screen():
        click.echo("\n".join(narration(game, viewer)))
    else:
        notes = reviews.review(game) if game.solved and game.moves else None
        with open_hall() as hall:
            local.play(Visit.local(hall), partial(Replay, game=game, viewer=viewer, review=notes))


@click.command()
@source_argument
@json_option
@plain_option
def review(source: str, as_json: bool, plain: bool) -> None:
    """Mistakes, luck and skill in a game."""
    from doorprize.hall.table import reviews

    game, viewer = _game(source)
    with progress("Solving") as report:
        for share in () if game.solved else game.solving():
            report(share)
    done = reviews.review(game)
    print_json(done.as_json()) if as_json else print_pages(done.page(viewer.own), plain=plain)


@click.command()
@source_argument
@json_option
def verify(source: str, as_json: bool) -> int:
    """Check every throw, or the deal, against a game's secret."""
    from doorprize.hall.table import records

    if _is_id(source):
        with open_hall() as hall:
            record = hall.table(int(source)).record()
    else:
        record = _record(source)
    verdict = records.verify(record)
    if as_json:
        print_json({"verified": verdict.sound, "message": verdict.says})
    else:
        click.echo(verdict.says, err=not verdict.sound)
    return 0 if verdict.sound else CHECK_FAILED


def _visit_of(hall: "Hall", realm: "Realm", name: str | None) -> "Visit":
    from doorprize.hall import admin
    from doorprize.hall.people.visit import Visit

    if realm == "local" and name is None:
        return Visit.local(hall)
    if name is None:
        raise click.UsageError("Say whose games with --player NAME.")
    visit = Visit(hall, realm)
    visit.player = admin.find_player(hall, realm, name)
    return visit


def _is_id(source: str) -> bool:
    return source.isascii() and source.isdecimal() and len(source) < 19 and not Path(source).is_file()


def _record(source: str) -> "Record":
    from doorprize.config import files, folders
    from doorprize.hall.table import records

    if source == "-":
        return records.parse_record(files.read_stream(sys.stdin.buffer, "Standard input", records.LARGEST))
    return records.read_record(folders.expanded(source))


def _game(source: str, *, only_totals: bool = False) -> tuple["AnyGame", "Viewer"]:
    from doorprize.games.errors import Refusal
    from doorprize.games.game import Viewer
    from doorprize.hall.people.visit import Visit
    from doorprize.hall.table import records

    if not _is_id(source):
        game, withheld = records.replayed(_record(source)), False
    else:
        with open_hall() as hall:
            table, me = hall.table(int(source)), Visit.local(hall).player
            game, withheld = table.game.as_played(), table.withheld
        if withheld and not (me and me.id in (seat.player for seat in table.seats)):
            raise Refusal(
                "That is someone else's go at today's daily board. It is withheld until the day is over."
            )
        if game.hides and not game.over and not only_totals:
            raise Refusal(
                "That game is not over, and looking back would give it away. Finish it or give up first."
            )
    return game, Viewer(own=game.programs.index(None) if None in game.programs else 0, withheld=withheld)


COMMANDS = (scores, history, export, replay, review, verify)
