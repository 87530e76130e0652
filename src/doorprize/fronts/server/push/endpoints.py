"""Which addresses the server will post alerts to. Anyone can hand one in, so none is trusted."""

import re
from collections.abc import Sequence

from yarl import URL

from doorprize.games.errors import Refusal

LONGEST = 2000  # characters
_BROWSERS_OWN = re.compile(
    r"""
    fcm\.googleapis\.com | android\.googleapis\.com | jmt[0-9]{1,3}\.google\.com
    | updates\.push\.services\.mozilla\.com
    | ([a-z0-9-]{1,63}\.){1,3} (push\.apple\.com | notify\.windows\.com)
    """,
    re.VERBOSE,
)
_URL_CHARACTERS = re.compile(r"[A-Za-z0-9._~:/?@!$&'()*+,;=%-]+")
_UNKNOWN = (
    "This server does not send alerts by the service that this browser uses. "
    "Try another browser, or ask the host to add the service to push_services."
)


def checked_url(endpoint: str, hosts_own: Sequence[str]) -> URL:
    """Return the URL to post to, or raise a `Refusal`. aiohttp is given this very object, and parses nothing again.

    `hosts_own` are the other services that the host allows, each as a name with or without a port.
    """
    if len(endpoint) > LONGEST or not _URL_CHARACTERS.fullmatch(endpoint):
        raise Refusal(_UNKNOWN)
    try:
        url = URL(endpoint, encoded=True)  # The escapes in a service's token must reach it unchanged.
        service = service_of(url)
    except ValueError:
        raise Refusal(_UNKNOWN) from None
    # This leaves no room for another scheme, a user's name, or a second way of spelling the host.
    is_plain = endpoint.startswith(f"https://{service}/")
    is_allowed = _BROWSERS_OWN.fullmatch(service) or service in hosts_own
    if not (is_plain and is_allowed):
        raise Refusal(_UNKNOWN)
    return url


def service_of(url: URL) -> str:
    """Name the host, with its port if one is given. The rest of an endpoint is a secret, and is never logged."""
    host = url.raw_host or ""
    return host if url.explicit_port is None else f"{host}:{url.explicit_port}"
