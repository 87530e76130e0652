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

from ..server.shared import Shared
from . import api, changes, guard
from .connection import Connection

PAGE = Path(__file__).parents[2] / "page"
# Named here because Windows takes its types from the registry, where .js is often wrong.
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
TYPES |= {".png": "image/png", ".webmanifest": "application/manifest+json"}


class Asset(NamedTuple):
    body: bytes
    zipped: bytes
    type: str
    tag: str


async def listen(shared: Shared) -> Callable[[], Awaitable[None]]:
    """Returns what stops it."""
    app = web.Application(middlewares=[guard.middleware(shared)], client_max_size=guard.LARGEST_MESSAGE)
    app.add_routes(api.routes(shared))
    app.router.add_get("/api/changes", partial(changes.socket, shared))
    app.router.add_get("/health", partial(_health, shared))
    files = {
        path: path.read_bytes()
        for path in sorted(PAGE.rglob("*"))
        if path.suffix in TYPES and path.parent.name != "alone"
    }
    # The page knows which edition it is, and every answer says which is being served.
    edition = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    app.on_response_prepare.append(partial(guard.add_headers, edition))
    for path, body in files.items():
        asset = _asset(body.replace(b"{edition}", edition.encode()), path)
        if path.name == "index.html":
            app.router.add_get("/{address:(?!api/).*}", partial(_send_the_page, asset))
        else:
            app.router.add_get(f"/{path.relative_to(PAGE).as_posix()}", partial(_send, asset))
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


def _asset(body: bytes, path: Path) -> Asset:
    return Asset(
        body, gzip.compress(body), TYPES[path.suffix], f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
    )


async def _send(asset: Asset, request: web.Request, status: int = 200) -> web.Response:
    headers = {"ETag": asset.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == asset.tag and status == 200:
        return web.Response(status=304, headers=headers)
    if zipped := "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
    return web.Response(
        body=asset.zipped if zipped else asset.body,
        content_type=asset.type,
        charset="utf-8",
        headers=headers,
        status=status,
    )


async def _send_the_page(index: Asset, request: web.Request) -> web.Response:
    """At every address, since the page itself says kindly when there is nothing there."""
    exists = dialog_routes.exists(request.path) or request.path.startswith("/game/")
    return await _send(index, request, 200 if exists else 404)


async def _health(shared: Shared, request: web.Request) -> web.Response:
    """It answers only if a move could be saved."""
    await shared.clerk.run(shared.hall.ping)
    return web.json_response({"status": "ok"})
