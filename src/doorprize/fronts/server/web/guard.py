"""What stands between the internet and the routes: origins, rates, headers, and errors as JSON."""

import logging
import re
import socket

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

from doorprize.dialogs.addresses import NoSuchPage
from doorprize.games.errors import Refusal
from doorprize.hall.hall import NoSuchGame, StoreError
from doorprize.hall.people.accounts import TooMany
from doorprize.hall.people.visit import SignedOut

from ...logs import log
from ..shared import Shared
from .connection import Connection

LARGEST_MESSAGE = 4096  # bytes

_STATUSES = {SignedOut: 401, NoSuchGame: 404, NoSuchPage: 404, TooMany: 429}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
_OWN_NAME = socket.gethostname().lower()
# Another site can point a name of its own at this address. It cannot own a number, or a home network's name.
_LOCAL = re.compile(
    r"[0-9.]+|\[[0-9a-f:.]+\]|[\w-]+|.+\.(local|localhost|localdomain|lan|home|home\.arpa|internal)"
)


def _is_worth_logging(entry: logging.LogRecord) -> bool:
    """Leave out what is no fault of ours: a browser that left before its answer, or a request that cannot be parsed.

    The error for the second would also quote the request's cookies.
    """
    return not (entry.exc_info and isinstance(entry.exc_info[1], ConnectionError | HttpProcessingError))


http_log = logging.getLogger("doorprize.http")
http_log.addFilter(_is_worth_logging)


async def add_headers(edition: str, request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers.update({"Server": "doorprize", "Doorprize-Edition": edition})


def client(shared: Shared, request: web.Request) -> str:
    """Give the address that a request came from. A proxy's word for it is taken only if the settings name it."""
    forwarded_for = ",".join(request.headers.getall("X-Forwarded-For", []))
    return shared.gate.client(request.remote or "", forwarded_for)


def renew(request: web.Request, *, lasting: bool = False) -> None:
    """Tell a request's connection that it is not idle."""
    if not request.transport:
        return
    connection = request.transport.get_protocol()
    if isinstance(connection, Connection):
        connection.renew(lasting=lasting)


def middleware(shared: Shared) -> Middleware:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        renew(request)
        if not shared.gate.allows_request(client(shared, request)):
            return _error(429, "Too many requests. Slow down a little.")
        reason = _why_forbidden(request, shared)
        if not reason:
            return await _with_errors_as_json(request, handler)
        if request.path.startswith("/api/"):
            return _error(403, reason)
        return web.Response(status=403, text=reason)

    return guard


async def _with_errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPRequestEntityTooLarge:
        return _error(413, f"A message may be {LARGEST_MESSAGE:,} bytes at most, and a file 64 KB.")
    except Refusal as refusal:
        return _error(_STATUSES.get(type(refusal), 400), str(refusal))
    except StoreError as error:
        log.error("%s", error)
        return _error(503, "The server cannot reach its games just now. Nothing is lost; try again soon.")
    except (web.HTTPException, ConnectionError):
        raise
    except Exception:
        log.exception("%s failed", request.match_info.route.resource)
        return _error(500, "Something went wrong on the server. Your game is safe.")


def _why_forbidden(request: web.Request, shared: Shared) -> str | None:
    public_url = shared.settings.public_url
    if request.path != "/health" and not shared.gate.may_see_the_page(request.remote or ""):
        return (
            f"Open these games at {public_url or 'their public address'}. "
            f"This port is only for the server's proxies, and {request.remote} is not one of them."
        )
    host = request.host.lower()
    if not _is_our_name(host, public_url):
        return "This server does not go by that name. Use its numeric address, or ask its host to set public_url."
    origin = request.headers.get("Origin")
    if origin is not None and origin.lower() not in (public_url, f"http://{host}", f"https://{host}"):
        return "That request came from another site."
    if request.method == "POST" and request.content_type != "application/json":
        return "Send JSON, as application/json."
    return None


def _is_our_name(host: str, public_url: str) -> bool:
    name = re.sub(r"\.?(:\d+)?$", "", host)  # without its port, or a last dot
    public_name = re.sub(r".*//|:\d+$", "", public_url)
    return bool(_LOCAL.fullmatch(name)) or name in (_OWN_NAME, public_name)


def _error(status: int, message: str) -> web.Response:
    return web.json_response({"error": message}, status=status)
