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

CHECK_FAILED = 1  # the exit status
MOST_ID_DIGITS = 18  # SQLite cannot hold every longer number.

source_argument = click.argument("source", metavar="FILE|ID")
realm_option = click.option(
    "--realm",
    type=REALMS,
    default="local",
    help="Whose games: this keyboard's (local, the default), the door's or the server's.",
)


@click.command()
@realm_option
@json_option
def scores(realm: "Realm", as_json: bool) -> None:
    """Show the score tables, and your statistics. With --json, only the tables."""
    if as_json:
        _print_scores_as_json(realm)
    else:
        _print_scores(realm)


def _print_scores_as_json(realm: "Realm") -> None:
    from doorprize.hall.scores.export import scores as scores_as_data

    with open_hall() as hall:
        print_json(scores_as_data(hall, realm))


def _print_scores(realm: "Realm") -> None:
    from doorprize.hall.pads import families
    from doorprize.hall.people.visit import Visit
    from doorprize.hall.practice import skill
    from doorprize.hall.scores.pages import PAGES

    with open_hall() as hall:
        pages = dict(PAGES)
        if realm == "local":
            visit = Visit.local(hall)
        else:
            visit = Visit(hall, realm)
            del pages["Statistics"]  # They are one player's, and this visit has no player.
        at_once(skill.caught_up(visit, then=lambda: None))
        if not at_once(families.caught_up(visit, then=partial(families.of, visit))):
            del pages["Families"]
        print_pages(*(page(visit) for page in pages.values()))
        if realm == "local" and not visit.player:
            click.echo(
                "Nobody has played at this keyboard. For others, add --realm door or --realm server.",
                err=True,
            )


@click.command()
@realm_option
@click.option("--player", metavar="NAME", help="With --realm door or server: whose games.")
@click.option(
    "--most", type=click.IntRange(1, 10**9), default=50, show_default=True, help="How many games to list."
)
@json_option
def history(realm: "Realm", player: str | None, most: int, as_json: bool) -> None:
    """List your latest games, with their IDs."""
    from doorprize.hall.pads import families
    from doorprize.hall.scores import history as past

    with open_hall() as hall:
        visit = _visit_of(hall, realm, player)
        entries, older = at_once(
            families.caught_up(visit, then=partial(past.history, visit, most, stored_names=as_json))
        )
    if as_json:
        print_json([each._asdict() for each in entries])
    elif older:
        print_pages(past.history_page(entries, "To see older games, give a higher number with --most."))
    else:
        print_pages(past.history_page(entries))


@click.command()
@click.argument("game", metavar="ID", type=int)
@click.option("--csv", "as_csv", is_flag=True, help="Print its score sheet instead, for a spreadsheet.")
def export(game: int, as_csv: bool) -> None:
    """Print a game's record, as JSON."""
    from doorprize.hall.pads import files

    with open_hall() as hall:
        table = hall.table(game)
        if as_csv:
            click.echo(files.as_csv(table).encode(), nl=False)
        else:
            print_json(table.record(), indent=1)


@click.command()
@source_argument
@json_option
@plain_option
def replay(source: str, as_json: bool, plain: bool) -> None:
    """Replay a game, move by move."""
    from doorprize.fronts.local import sessions
    from doorprize.hall.people.visit import Visit
    from doorprize.hall.table import reviews
    from doorprize.terminal.plain.play import narration
    from doorprize.terminal.screens.replay import Replay

    game, viewer = _load_game(source, only_totals=as_json)
    if as_json:
        print_json(game.summary())
    elif is_plain(plain) or not sessions.has_screen():
        click.echo("\n".join(narration(game, viewer)))
    else:
        notes = reviews.review(game) if game.solved and game.moves else None
        with open_hall() as hall:
            sessions.play(Visit.local(hall), partial(Replay, game=game, viewer=viewer, review=notes))


@click.command()
@source_argument
@json_option
@plain_option
def review(source: str, as_json: bool, plain: bool) -> None:
    """Show the mistakes, luck and skill in a game."""
    from doorprize.hall.table import reviews

    game, viewer = _load_game(source, stored_names=as_json)
    if not game.can_be_reviewed_now:
        with progress("Working out the odds") as report:
            for share in game.solving():
                report(share)
    findings = reviews.review(game)
    if as_json:
        print_json(findings.as_json())
    else:
        print_pages(findings.page(viewer.own), plain=plain)


@click.command()
@source_argument
@json_option
def verify(source: str, as_json: bool) -> int:
    """Check that a game's dice, or its deal, were fixed before play."""
    from doorprize.hall.table import records

    if _is_id(source):
        with open_hall() as hall:
            record = hall.table(int(source)).record()
    else:
        record = _read_record(source)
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
    """Say whether FILE|ID is a game's ID. A file that is named like one comes first."""
    is_number = source.isascii() and source.isdecimal() and len(source) <= MOST_ID_DIGITS
    return is_number and not Path(source).is_file()


def _read_record(source: str) -> "Record":
    from doorprize.config import files, folders
    from doorprize.hall.table import records

    if source == "-":
        return records.parse_record(files.read_stream(sys.stdin.buffer, "Standard input", records.LARGEST))
    return records.read_record(folders.expanded(source))


def _load_game(
    source: str, *, only_totals: bool = False, stored_names: bool = False
) -> tuple["AnyGame", "Viewer"]:
    """Load a game from the database or a record, to be seen from the seat of its first person."""
    from doorprize.games.game import Viewer
    from doorprize.hall.table import records

    if _is_id(source):
        game, withheld = _stored_game(int(source), only_totals=only_totals, stored_names=stored_names)
    else:
        record = _read_record(source)
        game = records.replayed(record).as_played()
        if not stored_names:
            game.names = records.names_to_show(record, game)
        withheld = False
    seats_of_people = [seat for seat, program in enumerate(game.programs) if program is None]
    return game, Viewer(own=min(seats_of_people, default=0), withheld=withheld)


def _stored_game(game_id: int, *, only_totals: bool, stored_names: bool) -> tuple["AnyGame", bool]:
    """Return a stored game, and whether its answer is still withheld. Refuses if showing it would spoil a game."""
    from doorprize.games.errors import Refusal
    from doorprize.hall.people.visit import Visit

    with open_hall() as hall:
        table = hall.table(game_id)
        player = Visit.local(hall).player
        game = table.game.as_played()
        withheld = table.withheld
    if stored_names and not table.real_dice:
        game.names = tuple(seat.name for seat in table.seats)
    is_own = player is not None and any(seat.player == player.id for seat in table.seats)
    if withheld and not is_own:
        raise Refusal(
            "That is someone else's daily game or challenge. It is withheld until everyone has played."
        )
    if game.hides and not game.over and not only_totals:
        raise Refusal(
            "That game is not over, and looking back would give it away. Finish it or give up first."
        )
    return game, withheld


COMMANDS = (scores, history, export, replay, review, verify)
