"""The commands that let others play: the door, the server and the site."""

import os
import shlex
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .common import open_hall, print_json

if TYPE_CHECKING:
    from doorprize.fronts.door.wiring import Options

FAILED = 2
PORT = click.IntRange(0, 65535)


class _GameName(click.Choice[str]):
    """Any game, or the daily board. The games are loaded only if this option is used or described."""

    def __init__(self) -> None:
        self.case_sensitive = False

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        from doorprize.games.catalogue import DAILIES, GAMES

        return [*GAMES, *(daily.word for daily in DAILIES.values())]


@click.command()
@click.argument("dropfile", metavar="[DROPFILE|FOLDER]", required=False)
@click.option("--game", type=_GameName(), help="Go straight to this game, and skip the menu.")
@click.option("--scores", is_flag=True, help="Show one screen of scores and news, and play nothing.")
@click.option("--check", is_flag=True, help="Print what the drop file says, as JSON, and play nothing.")
@click.option("--stdio", is_flag=True, help="Talk on standard input and output.")
@click.option("--socket", is_flag=True, help="Talk on an inherited socket that has no telnet commands in it.")
@click.option(
    "--telnet-socket", is_flag=True, help="Talk on an inherited socket that has telnet commands in it."
)
@click.option("--handle", type=click.IntRange(0), help="That socket's number, if the drop file lacks it.")
@click.option("--port", type=click.IntRange(1, 65535), help="Connect to this port of 127.0.0.1.")
@click.option("--ansi/--plain", default=None, help="Force the full screen, or typed lines.")
@click.option("--utf8/--cp437", default=None, help="The character set to send. CP437 is the default.")
@click.option("--mouse", is_flag=True, help="Ask the caller's terminal for mouse clicks.")
def door(
    dropfile: str | None,
    game: str | None,
    scores: bool,
    check: bool,
    handle: int | None,
    port: int | None,
    ansi: bool | None,
    utf8: bool | None,
    mouse: bool,
    **lines: bool,
) -> int:
    """Run as a door under BBS software."""
    from doorprize.config.folders import expanded
    from doorprize.fronts.door import call, wiring

    given = dropfile or os.environ.get("BBSDEV_DRP") or os.environ.get("SBBSNODE")
    if not given:
        raise click.UsageError("Give the path of the drop file, or of its folder.")
    lines_asked_for = [name.replace("_", "-") for name, is_asked_for in lines.items() if is_asked_for]
    if len(lines_asked_for) > 1 or (lines_asked_for and port):
        raise click.UsageError("Give only one of --stdio, --socket, --telnet-socket and --port.")
    options = wiring.Options(
        game=game,
        line=lines_asked_for[0] if lines_asked_for else None,
        handle=handle,
        port=port,
        screen={True: "ansi", False: "plain", None: None}[ansi],
        charset={True: "utf-8", False: "cp437", None: None}[utf8],
        mouse=mouse,
        scores=scores,
    )
    if check:
        _print_what_was_read(expanded(given), options)
        return 0
    return 0 if call.answer(expanded(given), options) else FAILED


def _print_what_was_read(given: Path, options: "Options") -> None:
    from doorprize.config.settings import load_settings
    from doorprize.fronts.door import dropfile, wiring

    path = dropfile.find(given)
    caller = dropfile.read(path, time.time())
    caller, decided = wiring.wire(caller, options, load_settings().door)
    print_json({"file": str(path), **wiring.report(caller, decided)}, indent=1)


@click.command()
@click.option(
    "--folder", type=click.Path(path_type=Path), help="Where to write them, instead of the usual place."
)
def bulletins(folder: Path | None) -> None:
    """Write the door's score bulletins, as ANS and ASC files."""
    from doorprize.config.folders import expanded
    from doorprize.fronts.door.bulletins import write_bulletins

    destination = expanded(str(folder)) if folder else None
    with open_hall() as hall:
        for path in write_bulletins(hall, destination):
            click.echo(path)


@click.command()
@click.option("--host", help="The address to listen on. The default, 127.0.0.1, is this machine alone.")
@click.option("--web", type=PORT, metavar="PORT", help="The page's port: 8080 unless set. 0 switches it off.")
@click.option("--ssh", type=PORT, metavar="PORT", help="Also serve SSH.")
@click.option("--telnet", type=PORT, metavar="PORT", help="Also serve telnet.")
def serve(**given: str | int | None) -> None:
    """Serve the page, and SSH and telnet if asked."""
    from doorprize.config.settings import load_settings
    from doorprize.fronts.server.serve import serve_until_stopped

    settings = load_settings()
    overrides: dict[str, Any] = {key: value for key, value in given.items() if value is not None}
    server = settings.server._replace(**overrides)
    serve_until_stopped(settings._replace(server=server), click.echo)


@click.command()
@click.argument("folder")
@click.option(
    "--secret", metavar="TEXT", help="Any text, from which the daily boards are made. Visitors can read it."
)
def site(folder: str, secret: str | None) -> None:
    """Write the page as plain files for any static host. It needs no server, and works offline."""
    from doorprize.config.folders import expanded
    from doorprize.fronts.site.build import build

    size = build(expanded(folder), secret, click.echo)
    click.echo(
        f"Wrote {size / 1e6:.0f} MB to {folder}. To try it: python3 -m http.server -d {shlex.quote(folder)}"
    )


COMMANDS = (door, bulletins, serve, site)
