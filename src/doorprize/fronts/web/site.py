"""The web front: its listener, and the files of the page."""

import asyncio
import gzip
import hashlib
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from ..server.shared import Shared
from . import api, guard, live
from .connection import Connection

PAGE = Path(__file__).parents[2] / "page"
# Named here because Windows takes its types from the registry, where .js is often wrong.
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
ADDRESSES = (
    "",
    "greed",
    "game/{id}",
    "game/{id}/review",
    "join/{code}",
    "invite",
    "scores",
    "scores/{tab}",
    "history",
    "adviser",
    "account",
    "help",
    "help/{tab}",
)


class Asset(NamedTuple):
    body: bytes
    zipped: bytes
    type: str
    tag: str


async def listen(shared: Shared) -> Callable[[], Awaitable[None]]:
    """Returns what stops it."""
    app = web.Application(middlewares=[guard.middleware(shared)], client_max_size=guard.LARGEST_MESSAGE)
    app.on_response_prepare.append(guard.add_headers)
    app.add_routes(api.routes(shared))
    app.router.add_get("/api/games/{id}/socket", partial(live.socket, shared))
    app.router.add_get("/health", partial(_health, shared))
    for path in (path for path in PAGE.rglob("*") if path.suffix in TYPES):
        handler = partial(_send, _asset(path))
        for route in ADDRESSES if path.name == "index.html" else [path.relative_to(PAGE).as_posix()]:
            app.router.add_get(f"/{route}", handler)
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


def _asset(path: Path) -> Asset:
    body = path.read_bytes()
    return Asset(
        body, gzip.compress(body), TYPES[path.suffix], f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
    )


async def _send(asset: Asset, request: web.Request) -> web.Response:
    headers = {"ETag": asset.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == asset.tag:
        return web.Response(status=304, headers=headers)
    if zipped := "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
    return web.Response(
        body=asset.zipped if zipped else asset.body, content_type=asset.type, charset="utf-8", headers=headers
    )


async def _health(shared: Shared, request: web.Request) -> web.Response:
    """It answers only if the database does."""
    await shared.clerk.run(shared.hall.ping)
    return web.json_response({"status": "ok"})
