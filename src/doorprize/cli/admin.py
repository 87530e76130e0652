"""Commands for whoever looks after an installation."""

import shlex
import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING

import click

from .common import REALMS, open_hall, progress

if TYPE_CHECKING:
    from doorprize.hall.hall import Hall

realm_option = click.option(
    "--realm", type=REALMS, help="Where they play. Needed only if that name is in use in more than one."
)
yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")


@click.command()
def settings() -> None:
    """Check the settings and the database, and say where they are.

    If there is no settings file, this writes one that explains each setting.
    """
    from doorprize.config import files, folders
    from doorprize.config.settings import TEMPLATE
    from doorprize.fronts.door.bulletins import usual_folder, welcome, write_bulletins
    from doorprize.games.errors import Refusal

    if not folders.settings().exists():
        files.write_atomically(folders.settings(), TEMPLATE.read_bytes())
    with open_hall() as hall:
        click.echo(f"Settings:  {folders.settings()}")
        click.echo(f"Database:  {folders.database()}")
        click.echo(f"Bulletins: {usual_folder(hall)}")
        click.echo(f"Door log:  {folders.door_log()}")
        try:
            welcome(hall, "utf-8", colour=True)
        except Refusal as refusal:
            click.echo(f"Callers will get no welcome. {refusal}", err=True)
        try:
            if hall.settings.door.bulletins:
                write_bulletins(hall)
        except Refusal as refusal:
            click.echo(f"There will be no bulletins. {refusal}", err=True)


@click.command()
@click.argument("target", metavar="FILE|FOLDER")
def backup(target: str) -> None:
    """Copy the database, safely, even during play."""
    from doorprize.config import folders
    from doorprize.games.errors import Refusal
    from doorprize.hall import backups

    # Opening the hall would make an empty database, and a nightly job would then back that up unnoticed.
    if not folders.database().exists():
        raise Refusal(
            f"There is no database at {folders.database()}. Check DOORPRIZE_HOME, and which user this is."
        )
    with open_hall() as hall:
        click.echo(backups.back_up(hall, target))


@click.command()
@click.argument("source", metavar="FILE")
@yes_option
@click.option("--with-damaged-games", is_flag=True, help="Restore it even if some of its games are damaged.")
def restore(source: str, yes: bool, with_damaged_games: bool) -> None:
    """Check a backup, and put it in the database's place. It refuses while anyone is playing."""
    from doorprize.config import folders
    from doorprize.games.errors import Refusal
    from doorprize.hall import backups

    with ExitStack() as stack:
        try:
            with progress("Checking its games") as report:
                checks = backups.restoring(
                    folders.expanded(source), replay=not with_damaged_games, progress=report
                )
                restoration = stack.enter_context(checks)
        except backups.DamagedGames as refusal:
            raise Refusal(f"{refusal} If you have no better backup, add --with-damaged-games.") from None
        click.echo(str(restoration))
        # A script cannot answer, and what is replaced is kept in any case.
        should_ask = folders.database().exists() and sys.stdin.isatty() and not yes
        if should_ask and not click.confirm("Its players and accounts replace those here too. Restore it?"):
            click.echo("Nothing was restored.")
            return
        old_database = restoration.carry_out()
    click.echo("Restored.")
    if old_database and restoration.games_replaced is None:
        click.echo(f"The damaged database is kept as {old_database}")
    elif old_database:
        click.echo(
            f"What was here is kept. To put it back, run: doorprize restore {shlex.quote(str(old_database))}"
        )
    with open_hall() as hall:
        _renew_bulletins(hall)


@click.command("rename-player")
@click.argument("name")
@click.argument("new")
@realm_option
def rename_player(name: str, new: str, realm: str | None) -> None:
    """Give a player a new name. They keep their games and scores."""
    from doorprize.hall import admin

    with open_hall() as hall:
        player = admin.find_player(hall, realm, name)
        new = admin.rename_player(hall, player, new)
        _renew_bulletins(hall)
    click.echo(f"{player.name} is now {new}.")


@click.command("merge-players")
@click.argument("name")
@click.argument("into")
@realm_option
@yes_option
def merge_players(name: str, into: str, realm: str | None, yes: bool) -> None:
    """Give the first player's games and scores to the second, and delete the first."""
    from doorprize.hall import admin

    with open_hall() as hall:
        leaving = admin.find_player(hall, realm, name)
        staying = admin.find_player(hall, leaving.realm, into)
        if yes or click.confirm(f"Give all of {leaving.name}'s games to {staying.name}, for good?"):
            admin.merge_players(hall, leaving, staying)
            _renew_bulletins(hall)
            click.echo(f"{leaving.name}'s games are now {staying.name}'s.")


@click.command("remove-score")
@click.argument("game", metavar="ID", type=int)
def remove_score(game: int) -> None:
    """Take a game off the score tables.

    To find its ID, run: doorprize history --realm door --player NAME
    """
    from doorprize.hall import admin

    with open_hall() as hall:
        admin.remove_score(hall, game)
        _renew_bulletins(hall)
    click.echo(f"Game {game} is off the score tables.")


@click.command("new-season")
@click.option("--realm", type=REALMS, help="Whose tables. Needed only if more than one realm has any.")
@yes_option
def new_season(realm: str | None, yes: bool) -> None:
    """Start the score tables again, and keep their winners in the hall of fame."""
    from doorprize.hall import admin

    with open_hall() as hall:
        realm = realm or admin.realm_with_tables(hall)
        _describe_the_end_of_a_season(hall, realm)
        if not (yes or click.confirm("Start a new season, for good?")):
            click.echo("Nothing was changed.")
            return
        number = admin.start_season(hall, realm)
        _renew_bulletins(hall)
    click.echo(f"Season {number} has begun.")


def _describe_the_end_of_a_season(hall: "Hall", realm: str) -> None:
    from doorprize.hall import admin
    from doorprize.hall.scores import leaders

    click.echo(f"This ends season {admin.season_to_end(hall, realm)} of the {realm} tables.")
    click.echo("They will start empty, and so will this month's.")
    click.echo("Games, statistics, streaks and the daily board's table are all kept.")
    winners = leaders.winners_so_far(hall, realm)
    click.echo("The hall of fame will keep these winners:" if winners else "The season has no winners.")
    for winner in winners:
        click.echo(f"  {winner.game.title}: {winner.name}, with {winner.feat}")


@click.command("remove-player")
@click.argument("name")
@realm_option
@yes_option
def remove_player(name: str, realm: str | None, yes: bool) -> None:
    """Delete a player, with their games and scores."""
    from doorprize.hall import admin

    with open_hall() as hall:
        player = admin.find_player(hall, realm, name)
        if yes or click.confirm(f"Delete {player.name} and all their games, for good?"):
            admin.remove_player(hall, player)
            _renew_bulletins(hall)
            click.echo(f"{player.name} is removed.")


@click.command()
@click.argument("name")
@realm_option
@click.option("--lift", is_flag=True, help="Let them back in.")
def ban(name: str, realm: str | None, lift: bool) -> None:
    """Keep a player out, and off the score tables."""
    from doorprize.hall import admin

    with open_hall() as hall:
        player = admin.find_player(hall, realm, name)
        admin.set_banned(hall, player, not lift)
        _renew_bulletins(hall)
    if lift and not player.banned:
        click.echo(f"{player.name} was not banned.")
    elif lift:
        click.echo(f"{player.name} is welcome again.")
    else:
        click.echo(f"{player.name} is banned.")


@click.command("reset-password")
@click.argument("name")
def reset_password(name: str) -> None:
    """Give an account on the server a new password, and print it."""
    from doorprize.hall import admin

    with open_hall() as hall:
        player = admin.find_player(hall, "server", name)
        click.echo(admin.reset_password(hall, player))
    click.echo("That is their new password. They are signed out everywhere.", err=True)


def _renew_bulletins(hall: "Hall") -> None:
    """Bring the door's bulletins up to date, if this installation has any."""
    from doorprize.fronts.door.bulletins import usual_folder, write_bulletins

    if usual_folder(hall).is_dir():
        write_bulletins(hall)


COMMANDS = (
    settings,
    backup,
    restore,
    rename_player,
    merge_players,
    remove_score,
    new_season,
    remove_player,
    ban,
    reset_password,
)
