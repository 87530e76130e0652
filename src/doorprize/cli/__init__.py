"""Internal. The command line. Each command imports what it needs when it runs, so a door starts quickly."""

import os
import sys

import click

from doorprize import __version__

from . import admin, hosting, playing, reading, solving
from .common import plain_option

BAD_INPUT = 2
INTERRUPTED = 130


class _Commands(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Left to itself, click takes the last of an option's values and says nothing of the others."""
        name, command, rest = super().resolve_command(ctx, args)
        given = ctx.meta["options"] = [word.partition("=")[0] for word in rest]
        for option in command.params if command else ():
            once = isinstance(option, click.Option) and not (option.is_flag or option.multiple)
            if once and sum(map(given.count, option.opts)) > 1:
                raise click.UsageError(f"{option.opts[0]} is given twice. Remove one.", ctx)
        return name, command, rest


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="doorprize")
@plain_option
@click.pass_context
def doorprize(context: click.Context, plain: bool) -> None:
    """Greed and Concentration. With no command, the menu."""
    context.obj = plain
    if context.invoked_subcommand is None:
        playing.play(plain)


for module in (playing, reading, solving, hosting, admin):
    for command in module.COMMANDS:
        doorprize.add_command(command)


def main() -> None:
    # The solver's products are small: BLAS threads would only cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    from doorprize.games.errors import Refusal
    from doorprize.hall.hall import StoreError

    try:
        return int(doorprize.main(arguments, prog_name="doorprize", standalone_mode=False) or 0)
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "doorprize"
        click.echo(f"{' '.join(error.format_message().split())}\nSee '{path} --help'.", err=True)
    except (Refusal, StoreError) as error:
        click.echo(str(error), err=True)
    except OSError as error:
        click.echo(f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}.", err=True)
    except click.Abort:
        return INTERRUPTED
    return BAD_INPUT
