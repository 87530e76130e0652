"""Starting the server, and stopping it cleanly."""

import asyncio
import errno
import signal
import socket
import warnings
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import TypeVar

from doorprize.config.settings import ServerSettings, Settings
from doorprize.config.solution_cache import DISK
from doorprize.dialogs import routes as dialog_routes
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal, quoted
from doorprize.hall import upkeep
from doorprize.hall.hall import Hall, StoreError
from doorprize.hall.lobby import deadlines, forfeits

from .. import logs, solver
from . import computer, process
from .push.dispatcher import Dispatcher
from .shared import Shared
from .web import listener

EVERYWHERE = ("", "0.0.0.0", "::")
DEADLINES_SECONDS = 10  # between looks for overdue turns
PRUNING_SECONDS = 30  # between looks for guests who have gone
GOODBYE_SECONDS = 0.1  # for the last words to leave

Listener = TypeVar("Listener")


def serve_until_stopped(settings: Settings, announce: Callable[[str], None]) -> None:
    """Serve until Ctrl-C or SIGTERM. Once every port is open, `announce` is given what to tell the host."""
    if not (settings.server.web or settings.server.ssh or settings.server.telnet):
        raise Refusal("Every port is 0, so there is nothing to serve. Give --web, --ssh or --telnet.")
    logs.to_standard_error()
    process.allow_many_connections()
    process.favour_the_event_loop()
    _warm_up()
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


def _warm_up() -> None:
    """Load every dialog and prepare every preset now, so that no player waits for them."""
    dialog_routes.load_all()
    for game in GAMES.values():
        for preset in game.presets:
            game.unplayed(preset, DISK).warm_up()
        if game.load_pad:
            game.load_pad()


async def _serve(hall: Hall, announce: Callable[[str], None]) -> None:
    shared = Shared(hall)
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(shared.clerk.stop)
        alerts = Dispatcher(shared)
        stack.push_async_callback(alerts.close)
        stack.push_async_callback(_end_sessions, shared)
        alerts.start()
        shared.spawn(computer.play_long_runs(shared))
        await _listen(shared, stack)
        _start_upkeep(shared)
        hall.address = _address_for_links(shared.settings)
        announce(_announcement(shared))
        await stop.wait()
        logs.log.info("Stopping")


async def _listen(shared: Shared, stack: AsyncExitStack) -> None:
    """Open each port that the settings ask for, and have the stack close it."""
    settings = shared.settings
    if settings.web:
        stop_the_page = await _bound("web", settings.host, settings.web, listener.listen(shared))
        stack.push_async_callback(stop_the_page)
    if settings.ssh:
        # asyncssh names old algorithms as it loads. Whoever runs a server can do nothing about that.
        with warnings.catch_warnings(action="ignore"):
            from . import ssh

        ssh_listener = await _bound("ssh", settings.host, settings.ssh, ssh.listen(shared))
        stack.callback(ssh_listener.close)
    if settings.telnet:
        from . import telnet

        telnet_listener = await _bound("telnet", settings.host, settings.telnet, telnet.listen(shared))
        stack.callback(telnet_listener.close)


async def _bound(front: str, host: str, port: int, listening: Awaitable[Listener]) -> Listener:
    """Wait for a port to open. If it cannot, raise a `Refusal` that says what to change."""
    try:
        return await listening
    except (UnicodeError, socket.gaierror):
        raise Refusal(f"{quoted(host)} is no host name or address. Check --host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is in use. Stop what is using it, or choose another with --{front}."
            ) from None
        message = str(error.strerror or error)
        cause = message.rpartition(": ")[2].rstrip(".")  # asyncio puts a preamble before it.
        raise Refusal(f"Cannot listen on {host} port {port}: {cause}. Check --host and --{front}.") from None


def _start_upkeep(shared: Shared) -> None:
    hall = shared.hall
    forfeits_seconds = min(1, shared.settings.grace_seconds / 4)
    shared.spawn(_every(forfeits_seconds, partial(forfeits.tick, hall), shared))
    shared.spawn(_every(DEADLINES_SECONDS, partial(deadlines.end_overdue, hall, "server"), shared))
    shared.spawn(_every(PRUNING_SECONDS, upkeep.GuestPruner(hall).prune_some, shared))
    shared.spawn(process.collect_garbage(lambda: shared.gate.released))


async def _every(seconds: float, chore: Callable[[], None], shared: Shared) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await shared.clerk.run(chore)
        except Exception as error:
            logs.log.error("Upkeep failed: %s", error, exc_info=not isinstance(error, StoreError))


async def _end_sessions(shared: Shared) -> None:
    tasks = list(shared.tasks)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    await asyncio.sleep(GOODBYE_SECONDS)


def _address_for_links(settings: ServerSettings) -> str:
    """Return the page's address as other people reach it. It is empty if that is not known."""
    if settings.public_url:
        return settings.public_url
    if not settings.web or settings.host in EVERYWHERE or _is_this_machine_only(settings.host):
        return ""
    return f"http://{_in_a_link(settings.host)}:{settings.web}"


def _announcement(shared: Shared) -> str:
    settings = shared.settings
    host = "localhost" if settings.host in EVERYWHERE else settings.host
    lines = []
    if settings.web:
        lines.append(f"Web:    http://{_in_a_link(host)}:{settings.web}/")
        if settings.public_url:
            lines.append(f"        Players open it at {settings.public_url}/")
        if shared.gate.keeps_the_page_to_proxies:
            lines.append(
                "        That port answers only this machine, and the proxies named in the settings."
            )
    if settings.ssh:
        lines.append(f"SSH:    ssh -p {settings.ssh} guest@{host}")
    if settings.telnet:
        lines.append(f"Telnet: telnet {host} {settings.telnet}")
    if not settings.public_url:
        if _is_this_machine_only(settings.host):
            lines.append("Only this machine can reach the server. To let others in, add --host 0.0.0.0")
        elif settings.host in EVERYWHERE:
            lines.append(
                "For links that reach others, open the page by this machine's network address, or set public_url."
            )
    lines.append("Ctrl-C stops the server. Games resume when it is back.")
    return "\n".join(lines)


def _is_this_machine_only(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def _in_a_link(host: str) -> str:
    """Put an IPv6 address in brackets, as a link needs."""
    return f"[{host}]" if ":" in host else host
