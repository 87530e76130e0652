"""The web front: its listener, and the files of the page."""

import asyncio
import gzip
import hashlib
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from doorprize.dialogs import routes as dialog_routes

from ..shared import Shared
from . import api, changes, guard
from .connection import Connection

PAGE = Path(__file__).parents[3] / "page"
# The types are listed here because Windows takes its own from the registry, where .js is often wrong.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


class Asset(NamedTuple):
    """One of the page's files, ready to send."""

    body: bytes
    zipped: bytes
    type: str
    tag: str


async def listen(shared: Shared) -> Callable[[], Awaitable[None]]:
    """Start serving the page, and return the function that stops that."""
    app = web.Application(middlewares=[guard.middleware(shared)], client_max_size=guard.LARGEST_MESSAGE)
    app.add_routes(api.routes(shared))
    app.router.add_get("/api/changes", partial(changes.socket, shared))
    app.router.add_get("/health", partial(_health, shared))
    _add_the_page(app)
    runner = web.AppRunner(
        app, access_log=None, shutdown_timeout=1, auto_decompress=False, logger=guard.http_log
    )
    await runner.setup()
    assert runner.server
    factory = partial(Connection, shared.gate, runner.server)
    try:
        server = await asyncio.get_running_loop().create_server(
            factory, shared.settings.host, shared.settings.web, backlog=1024
        )
    except BaseException:
        await runner.cleanup()
        raise

    async def stop() -> None:
        server.close()
        await runner.cleanup()

    return stop


def _add_the_page(app: web.Application) -> None:
    """Serve the page's files, except those that only a site with no server needs."""
    paths = [path for path in sorted(PAGE.rglob("*")) if path.suffix in TYPES and path.parent.name != "alone"]
    files = {path: path.read_bytes() for path in paths}
    # The page knows which edition it is, and every answer says which is being served.
    edition = _short_hash(b"".join(files.values()))
    app.on_response_prepare.append(partial(guard.add_headers, edition))
    for path, template in files.items():
        body = template.replace(b"{edition}", edition.encode())
        asset = Asset(body, gzip.compress(body), TYPES[path.suffix], f'W/"{_short_hash(body)}"')
        if path.name == "index.html":
            app.router.add_get("/{address:(?!api/).*}", partial(_send_the_page, asset))
        else:
            app.router.add_get(f"/{path.relative_to(PAGE).as_posix()}", partial(_send, asset))


def _short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


async def _send(asset: Asset, request: web.Request, status: int = 200) -> web.Response:
    headers = {"ETag": asset.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == asset.tag and status == 200:
        return web.Response(status=304, headers=headers)
    body = asset.body
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
        body = asset.zipped
    return web.Response(body=body, content_type=asset.type, charset="utf-8", headers=headers, status=status)


async def _send_the_page(index: Asset, request: web.Request) -> web.Response:
    """Send the page whatever the address, since the page itself explains when there is nothing there."""
    exists = dialog_routes.exists(request.path) or request.path.startswith("/game/")
    return await _send(index, request, 200 if exists else 404)


async def _health(shared: Shared, request: web.Request) -> web.Response:
    """Say that all is well, but only if a move could be saved."""
    await shared.clerk.run(shared.hall.ping)
    return web.json_response({"status": "ok"})
