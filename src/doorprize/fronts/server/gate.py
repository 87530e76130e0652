"""Deciding who may come in, and how fast, with caps on connections and requests, in all and by address."""

import time
from collections import Counter
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from doorprize.config.settings import ServerSettings
from doorprize.hall.limiter import Limiter

SECONDS_FOR_A_REQUEST = 0.005  # of the server's thread; an ordinary move takes far less
BITS_WITHIN_A_HOME = 64  # at the end of an IPv6 address
_THIS_MACHINE = (IPv4Address("127.0.0.1"), IPv6Address("::1"))
FULL = "The server is full, or there are too many connections from your address. Try again soon."


class Gate:
    def __init__(self, settings: ServerSettings) -> None:
        self._settings = settings
        self._proxies = [ip_network(proxy) for proxy in settings.proxies]
        self._open: Counter[str] = Counter()
        self._total = 0
        self.released = 0  # how many connections have ended
        self._requests = Limiter(settings.requests_per_minute, 60)

    def admit(self, address: str) -> bool:
        """Say whether there is room for one more connection. If there is, `release` must follow."""
        origin = _origin(address)
        if self._total >= self._settings.connections:
            return False
        # A proxy brings many people, so only the total binds it.
        if self._open[origin] >= self._settings.connections_per_address and not self._is_proxy(address):
            return False
        self._open[origin] += 1
        self._total += 1
        return True

    def release(self, address: str) -> None:
        origin = _origin(address)
        self.released += 1
        self._total -= 1
        self._open[origin] -= 1
        if not self._open[origin]:
            del self._open[origin]

    def allows_request(self, client: str) -> bool:
        return self._requests.allows(client, time.monotonic())

    def charging(self, client: str) -> "_Charge":
        """Count slow work as several requests, so that one address cannot keep the server busy by repeating it."""
        return _Charge(self._requests, client)

    @property
    def keeps_the_page_to_proxies(self) -> bool:
        """Whether visitors must come through a proxy, which adds the encryption that the page's port lacks."""
        settings = self._settings
        behind_a_proxy = bool(settings.proxies) or settings.public_url.startswith("https:")
        return behind_a_proxy and not settings.direct_visits

    def may_see_the_page(self, peer: str) -> bool:
        if not self.keeps_the_page_to_proxies:
            return True
        return self._is_proxy(peer) or _parsed(peer) in _THIS_MACHINE

    def client(self, peer: str, forwarded: str = "") -> str:
        """Return the address that a request counts against.

        X-Forwarded-For is read from the right, and believed for only as long as a named proxy is speaking.
        """
        hops = [hop.strip() for hop in forwarded.split(",")]
        while self._is_proxy(peer) and hops and _parsed(hops[-1]):
            peer = hops.pop()
        return _origin(peer)

    def _is_proxy(self, address: str) -> bool:
        parsed = _parsed(address)
        return parsed is not None and any(parsed in proxy for proxy in self._proxies)


class _Charge:
    """Times the work inside a `with`. This is done at every key, for which `contextmanager` is too slow."""

    def __init__(self, requests: Limiter, client: str) -> None:
        self._requests = requests
        self._client = client

    def __enter__(self) -> None:
        self._began = time.thread_time()

    def __exit__(self, *exception: object) -> None:
        if more_requests := (time.thread_time() - self._began) // SECONDS_FOR_A_REQUEST:
            self._requests.spend(self._client, more_requests)


@lru_cache(maxsize=4096)
def _parsed(address: str) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(address)
    except ValueError:
        return None
    if isinstance(parsed, IPv6Address) and parsed.ipv4_mapped:
        return parsed.ipv4_mapped
    return parsed


def _origin(address: str) -> str:
    """Return what an address is counted under. One home has a whole /64 of IPv6 addresses."""
    parsed = _parsed(address)
    if parsed is None:
        return address
    if isinstance(parsed, IPv6Address):
        return str(IPv6Address(int(parsed) >> BITS_WITHIN_A_HOME << BITS_WITHIN_A_HOME))
    return str(parsed)
