"""Starting the server, and stopping it cleanly."""

import asyncio
import errno
import signal
import socket
import warnings
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any

from doorprize.config.settings import ServerSettings, Settings
from doorprize.config.solution_cache import DISK
from doorprize.dialogs import routes as dialog_routes
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal, quoted
from doorprize.hall import upkeep
from doorprize.hall.hall import Hall, StoreError
from doorprize.hall.lobby import deadlines, forfeits

from . import logs, solver
from .server import computer, process
from .server.shared import Shared
from .web import listener

EVERYWHERE = ("", "0.0.0.0", "::")
DEADLINES, PRUNING = 10, 30  # seconds between looks for overdue turns, and for guests who have gone


def serve_until_stopped(settings: Settings, announce: Callable[[str], None]) -> None:
    if not (settings.server.web or settings.server.ssh or settings.server.telnet):
        raise Refusal("Every port is 0, so there is nothing to serve. Give --web, --ssh or --telnet.")
    logs.to_standard_error()
    process.allow_many_connections()
    process.favour_the_event_loop()
    dialog_routes.load_all()
    for game in GAMES.values():
        for preset in game.presets:  # now, so that no player waits for them
            game.unplayed(preset, DISK).warm_up()
    with (
        Hall(settings) as hall,
        upkeep.only_server(hall),
        suppress(KeyboardInterrupt),
        asyncio.Runner(loop_factory=process.event_loop) as runner,
    ):
        deadlines.note_open(hall, "server")
        upkeep.fill_in_movers(hall)
        solver.in_the_background(hall.backlog, apart=True)
        runner.run(_serve(hall, announce))


async def _serve(hall: Hall, announce: Callable[[str], None]) -> None:
    shared, stop = Shared(hall), asyncio.Event()
    settings = shared.settings
    with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(shared.clerk.stop)
        stack.push_async_callback(_end_sessions, shared)
        host = "localhost" if settings.host in EVERYWHERE else settings.host
        shared.spawn(computer.play_long_runs(shared))
        lines = []
        if settings.web:
            stack.push_async_callback(
                await _bound("web", settings.web, listener.listen(shared), settings.host)
            )
            lines.append(f"Web:    http://{_in_a_link(host)}:{settings.web}/")
            if shared.gate.keeps_the_page_to_proxies:
                lines.append(
                    "        That port answers only this machine, and the proxies named in the settings."
                )
        if settings.ssh:
            # asyncssh names old algorithms as it loads. Whoever runs a server can do nothing about that.
            with warnings.catch_warnings(action="ignore"):
                from . import ssh

            stack.callback((await _bound("ssh", settings.ssh, ssh.listen(shared), settings.host)).close)
            lines.append(f"SSH:    ssh -p {settings.ssh} guest@{host}")
        if settings.telnet:
            from . import telnet

            stack.callback(
                (await _bound("telnet", settings.telnet, telnet.listen(shared), settings.host)).close
            )
            lines.append(f"Telnet: telnet {host} {settings.telnet}")
        shared.spawn(_every(min(1, settings.grace_seconds / 4), partial(forfeits.tick, hall), shared))
        shared.spawn(_every(DEADLINES, partial(deadlines.end_overdue, hall, "server"), shared))
        shared.spawn(_every(PRUNING, upkeep.GuestPruner(hall).prune_some, shared))
        shared.spawn(process.collect_garbage(lambda: shared.gate.released))
        hall.address, warning = _address(settings)
        announce(
            "\n".join(
                [*lines, *filter(None, [warning]), "Ctrl-C stops the server. Games resume when it is back."]
            )
        )
        await stop.wait()
        logs.log.info("Stopping")


def _address(settings: ServerSettings) -> tuple[str, str]:
    """Of the page, for links to give to others; or else a warning."""
    if settings.public_url:
        return settings.public_url, ""
    if settings.host in ("localhost", "::1") or settings.host.startswith("127."):
        return "", "A link to these reaches nobody but this machine. To let others in, add --host 0.0.0.0"
    if settings.host in EVERYWHERE:
        return (
            "",
            "For links that reach others, open the page by this machine's network address, or set public_url.",
        )
    return f"http://{_in_a_link(settings.host)}:{settings.web}" if settings.web else "", ""


def _in_a_link(host: str) -> str:
    return f"[{host}]" if ":" in host else host


async def _bound(front: str, port: int, listening: Awaitable[Any], host: str) -> Any:
    try:
        return await listening
    except (UnicodeError, socket.gaierror):
        raise Refusal(f"{quoted(host)} is no host name or address. Check --host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is in use. Stop what is using it, or choose another with --{front}."
            ) from None
        cause = str(error.strerror or error).rpartition(": ")[2].rstrip(".")  # without asyncio's preamble
        raise Refusal(f"Cannot listen on {host} port {port}: {cause}. Check --host and --{front}.") from None


async def _every(seconds: float, chore: Callable[[], None], shared: Shared) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await shared.clerk.run(chore)
        except Exception as error:
            logs.log.error("Upkeep failed: %s", error, exc_info=not isinstance(error, StoreError))


async def _end_sessions(shared: Shared) -> None:
    for task in (tasks := list(shared.tasks)):
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    await asyncio.sleep(0.1)  # for the goodbyes to leave
