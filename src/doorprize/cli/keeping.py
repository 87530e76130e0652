"""Commands for whoever keeps an installation."""

from pathlib import Path

import click

from .common import REALMS


@click.command()
def settings() -> None:
    """Check the settings file, and say where it is. If there is none, write a commented one."""
    from ..hall import files, places
    from ..hall.settings import TEMPLATE, load_settings

    if not places.settings().exists():
        files.write_atomically(places.settings(), TEMPLATE.read_bytes())
    load_settings()
    click.echo(f"Settings: {places.settings()}\nDatabase: {places.database()}")


@click.command()
@click.argument("target", metavar="FILE|FOLDER", type=click.Path(path_type=Path))
def backup(target: Path) -> None:
    """Copy the database, safely, even during play."""
    from ..hall import admin
    from ..hall.hall import Hall

    with Hall() as hall:
        click.echo(admin.backup(hall, target))


@click.command("remove-score")
@click.argument("game", metavar="ID", type=int)
def remove_score(game: int) -> None:
    """Take a game off the tables. `history --realm door --player NAME` lists IDs."""
    from ..hall import admin
    from ..hall.hall import Hall

    with Hall() as hall:
        admin.remove_score(hall, game)
    click.echo(f"Game {game} is off the tables.")


@click.command("remove-player")
@click.argument("name")
@click.option("--realm", type=REALMS, default="door", show_default=True)
@click.option("--yes", is_flag=True, help="Do not ask first.")
def remove_player(name: str, realm: str, yes: bool) -> None:
    """Delete a player, with their games and scores."""
    from ..hall import admin
    from ..hall.hall import Hall

    with Hall() as hall:
        player = admin.find_player(hall, realm, name)
        if yes or click.confirm(f"Delete {player.name} and all their games, for good?"):
            admin.remove_player(hall, player)
            click.echo(f"{player.name} is removed.")


@click.command()
@click.argument("name")
@click.option("--realm", type=REALMS, default="server", show_default=True)
@click.option("--lift", is_flag=True, help="Let them back in.")
def ban(name: str, realm: str, lift: bool) -> None:
    """Keep a player out, and off the tables."""
    from ..hall import admin
    from ..hall.hall import Hall

    with Hall() as hall:
        admin.set_banned(hall, player := admin.find_player(hall, realm, name), not lift)
    click.echo(f"{player.name} is {'welcome again' if lift else 'banned'}.")


@click.command("reset-password")
@click.argument("name")
def reset_password(name: str) -> None:
    """Give an account on the server a new password, and print it."""
    from ..hall import admin
    from ..hall.hall import Hall

    with Hall() as hall:
        click.echo(admin.reset_password(hall, admin.find_player(hall, "server", name)))


COMMANDS = (settings, backup, remove_score, remove_player, ban, reset_password)
