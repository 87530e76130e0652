"""Limits how often each player or address may do something."""

from collections import OrderedDict
from collections.abc import Hashable

MOST_KEYS = 20_000  # Beyond this, the key that has been idle longest is forgotten.


class Limiter:
    """Gives each key a bucket that holds `most` tokens, and refills from empty in `seconds`."""

    def __init__(self, most: float, seconds: float) -> None:
        self._most = most
        self._tokens_per_second = most / seconds
        # Each key's tokens and when they were counted, with the longest idle key first.
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def allows(self, key: Hashable, now: float) -> bool:
        """Take a token from the key's bucket, and say whether there was one to take."""
        tokens, counted_at = self._buckets.pop(key, (self._most, now))
        refill = max(0, now - counted_at) * self._tokens_per_second
        tokens = min(self._most, tokens + refill)
        allowed = tokens >= 1
        if allowed:
            tokens -= 1
        self._buckets[key] = tokens, now
        if len(self._buckets) > MOST_KEYS:
            self._buckets.popitem(last=False)
        return allowed

    def spend(self, key: Hashable, more: float) -> None:
        """Charge more for something that was allowed. The bucket may go into debt."""
        if bucket := self._buckets.get(key):
            tokens, counted_at = bucket
            self._buckets[key] = tokens - more, counted_at

    def refund(self, key: Hashable) -> None:
        """Give back the token that `allows` took."""
        self.spend(key, -1)

    def forget(self, key: Hashable) -> None:
        """Let the key start again with a full bucket."""
        self._buckets.pop(key, None)
