"""So many in so long, for each key."""

from collections import OrderedDict
from collections.abc import Hashable

REMEMBERED = 20_000  # keys; the longest idle is forgotten first


class Limiter:
    """A bucket that holds `most`, and refills in `seconds`."""

    def __init__(self, most: float, seconds: float) -> None:
        self._most, self._rate = most, most / seconds
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def allows(self, key: Hashable, now: float) -> bool:
        left, then = self._buckets.pop(key, (self._most, now))
        left = min(self._most, left + max(0, now - then) * self._rate)
        self._buckets[key] = (left - 1 if left >= 1 else left), now
        if len(self._buckets) > REMEMBERED:
            self._buckets.popitem(last=False)
        return left >= 1

    def spend(self, key: Hashable, more: float) -> None:
        """Charge more for something that was allowed. The bucket may go into debt."""
        if more and (bucket := self._buckets.get(key)):
            left, then = bucket
            self._buckets[key] = left - more, then

    def refund(self, key: Hashable) -> None:
        if bucket := self._buckets.get(key):
            self._buckets[key] = bucket[0] + 1, bucket[1]

    def forget(self, key: Hashable) -> None:
        self._buckets.pop(key, None)
