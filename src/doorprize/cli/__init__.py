"""The command line. Each command imports what it needs when it runs, so a door starts quickly."""

import gc
import os
import sys

import click

from doorprize import __version__

from . import admin, duels, hosting, playing, reading, solving, tournament
from .common import plain_option

BAD_INPUT = 2
INTERRUPTED = 130
OBJECTS_BETWEEN_COLLECTIONS = 50_000


class _Commands(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Find the command as click does, and also note its options and refuse any that is repeated."""
        name, command, arguments = super().resolve_command(ctx, args)
        given = [word.partition("=")[0] for word in arguments]
        ctx.meta["options"] = given
        if command:
            _refuse_repeated_options(ctx, command, given)
        return name, command, arguments


def _refuse_repeated_options(context: click.Context, command: click.Command, given: list[str]) -> None:
    # Left to itself, click takes the last of an option's values and says nothing of the others.
    for option in command.params:
        if not isinstance(option, click.Option) or option.is_flag or option.multiple:
            continue
        times_given = sum(given.count(spelling) for spelling in option.opts)
        if times_given > 1:
            raise click.UsageError(f"{option.opts[0]} is given twice. Remove one.", context)


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="doorprize")
@plain_option
@click.pass_context
def doorprize(context: click.Context, plain: bool) -> None:
    """Play Greed and Concentration. With no command, it opens the menu."""
    context.obj = plain
    if context.invoked_subcommand is None:
        playing.play(plain)


for module in (playing, reading, solving, duels, tournament, hosting, admin):
    for command in module.COMMANDS:
        doorprize.add_command(command)


def main() -> None:
    # Importing makes many objects and almost no garbage, so looking for it as often as usual slows every start.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # The solver's matrices are small, so BLAS threads would only cost time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run a command and return its exit status. A foreseen failure is printed as a message, with no traceback."""
    from doorprize.games.errors import Refusal
    from doorprize.hall.hall import StoreError

    try:
        status = doorprize.main(arguments, prog_name="doorprize", standalone_mode=False)
        return int(status or 0)
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "doorprize"
        on_one_line = " ".join(error.format_message().split())
        click.echo(f"{on_one_line}\nSee '{path} --help'.", err=True)
    except (Refusal, StoreError) as error:
        click.echo(str(error), err=True)
    except OSError as error:
        message = error.strerror or str(error)
        if error.filename:
            message += f": {error.filename}"
        click.echo(f"{message}.", err=True)
    except click.Abort:
        return INTERRUPTED
    return BAD_INPUT
