"""Who may come in, and how fast: caps on connections and requests, in all and by address."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from doorprize.config.settings import ServerSettings
from doorprize.hall.limiter import Limiter

SECONDS_FOR_A_REQUEST = 0.005  # of the server's thread; an ordinary move takes far less
_THIS_MACHINE = (IPv4Address("127.0.0.1"), IPv6Address("::1"))
FULL = "The server is full, or there are too many connections from your address. Try again soon."


class Gate:
    def __init__(self, settings: ServerSettings) -> None:
        self._settings = settings
        self._proxies = [ip_network(proxy) for proxy in settings.proxies]
        self._open: Counter[str] = Counter()
        self._total = self.released = 0
        self._requests = Limiter(settings.requests_per_minute, 60)

    def admit(self, address: str) -> bool:
        """If so, `release` must follow. A proxy brings many people, so only the total binds it."""
        crowded = self._open[_origin(address)] >= self._settings.connections_per_address
        if self._total >= self._settings.connections or (crowded and not self._is_proxy(address)):
            return False
        self._open[_origin(address)] += 1
        self._total += 1
        return True

    def release(self, address: str) -> None:
        self._total, self.released = self._total - 1, self.released + 1
        self._open[_origin(address)] -= 1
        if not self._open[_origin(address)]:
            del self._open[_origin(address)]

    def allows_request(self, client: str) -> bool:
        return self._requests.allows(client, time.monotonic())

    @contextmanager
    def charging(self, client: str) -> Iterator[None]:
        """Count slow work as several requests, so that one address cannot keep the server busy by repeating it."""
        began = time.thread_time()
        try:
            yield
        finally:
            self._requests.spend(client, (time.thread_time() - began) // SECONDS_FOR_A_REQUEST)

    @property
    def keeps_the_page_to_proxies(self) -> bool:
        """The page's own port has no encryption, so where a proxy adds that, visitors must not go round it."""
        settings = self._settings
        behind_a_proxy = bool(settings.proxies) or settings.public_url.startswith("https:")
        return behind_a_proxy and not settings.direct_visits

    def may_see_the_page(self, peer: str) -> bool:
        if not self.keeps_the_page_to_proxies:
            return True
        return self._is_proxy(peer) or _parsed(peer) in _THIS_MACHINE

    def client(self, peer: str, forwarded: str = "") -> str:
        """Read X-Forwarded-For from the right, for only as long as a named proxy is speaking."""
        hops = [hop.strip() for hop in forwarded.split(",")]
        while self._is_proxy(peer) and hops and _parsed(hops[-1]):
            peer = hops.pop()
        return _origin(peer)

    def _is_proxy(self, address: str) -> bool:
        return (parsed := _parsed(address)) is not None and any(parsed in proxy for proxy in self._proxies)


@lru_cache(maxsize=4096)
def _parsed(address: str) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(address)
    except ValueError:
        return None
    return (parsed.ipv4_mapped or parsed) if isinstance(parsed, IPv6Address) else parsed


def _origin(address: str) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    parsed = _parsed(address)
    return str(IPv6Address(int(parsed) >> 64 << 64) if isinstance(parsed, IPv6Address) else parsed or address)
