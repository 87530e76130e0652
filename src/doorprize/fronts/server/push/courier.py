"""Posting one alert to a push service, and reading its answer (RFC 8030)."""

import base64
import hmac
import ssl
from datetime import UTC
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Literal, NamedTuple

import aiohttp
import msgspec

from doorprize.games.errors import Refusal
from doorprize.hall.alerts.outbox import Delivery
from doorprize.hall.calendar import DAY
from doorprize.hall.hall import Hall

from ...logs import log
from . import endpoints, keys

PATIENCE = 10  # seconds for a whole request
CONNECTING_PATIENCE = 5
LONGEST_KEPT = 28 * DAY  # No service keeps a message for longer.
LONGEST_RETRY_AFTER = 7 * DAY
_NEVER_ARRIVED = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)


class Answer(NamedTuple):
    """After "done" an alert is not tried again, whether or not it was taken."""

    verdict: Literal["done", "try later", "subscription is gone"]
    retry_after: float | None = None  # seconds, if the service named a time


class Courier:
    def __init__(self, hall: Hall, signer: keys.Signer, trust: ssl.SSLContext) -> None:
        self._hosts_own = hall.settings.server.push_services
        self._clock = hall.clock
        self._signer = signer
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=trust),
            timeout=aiohttp.ClientTimeout(total=PATIENCE, connect=CONNECTING_PATIENCE),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
        )

    async def close(self) -> None:
        await self._session.close()

    async def send(self, delivery: Delivery) -> Answer:
        subscription = delivery.subscription
        try:
            url = endpoints.checked_url(subscription.endpoint, self._hosts_own)
        except Refusal:  # The host has taken its service off the list since.
            return Answer("subscription is gone")
        service = endpoints.service_of(url)
        body = keys.encrypted(_message(delivery), subscription.public_key, subscription.secret)
        headers = _headers(delivery) | {"Authorization": self._signer.authorization(service)}
        try:
            async with self._session.post(url, data=body, headers=headers, allow_redirects=False) as response:
                return self._read(response, service)
        except (aiohttp.ClientError, TimeoutError) as error:
            # An error's own words may quote the endpoint.
            log.warning("An alert to %s failed: %s", service, type(error).__name__)
            # One that was sent but not answered may have been delivered, so it is not sent again.
            return Answer("try later" if isinstance(error, _NEVER_ARRIVED) else "done")

    def _read(self, response: aiohttp.ClientResponse, service: str) -> Answer:
        status = response.status
        if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
            return Answer("done")
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return Answer("subscription is gone")
        log.warning("An alert to %s was refused with status %s", service, status)
        if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return Answer(
                "try later", seconds_to_wait(response.headers.get("Retry-After", ""), self._clock())
            )
        return Answer("done")


def seconds_to_wait(retry_after: str, now: float) -> float | None:
    """Read a Retry-After header, which is a number of seconds or a date. Returns None if it is neither."""
    if retry_after.isdecimal():
        return min(float(retry_after), LONGEST_RETRY_AFTER)
    try:
        moment = parsedate_to_datetime(retry_after)
    except (ValueError, OverflowError):
        return None
    seconds = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() - now
    return min(max(seconds, 0), LONGEST_RETRY_AFTER)


def _message(delivery: Delivery) -> bytes:
    """Write what `page/sw.js` reads."""
    alert = delivery.alert
    fields = {"title": alert.title, "body": alert.body, "address": alert.address, "calls": delivery.calls}
    return msgspec.json.encode(fields)


def _headers(delivery: Delivery) -> dict[str, str]:
    alert = delivery.alert
    # A service keeps only the latest message of a topic for a phone that is off. It can read the topic, so that is
    # a keyed hash, which gives away no invitation's code. These 24 bytes make the 32 characters that are allowed.
    topic = hmac.digest(delivery.subscription.secret.encode(), alert.address.encode(), "sha256")[:24]
    return {
        "Content-Type": "application/octet-stream",
        "Content-Encoding": "aes128gcm",
        "TTL": str(round(min(max(alert.seconds, 1), LONGEST_KEPT))),
        "Topic": base64.urlsafe_b64encode(topic).decode(),
        "Urgency": "high" if alert.urgent else "normal",
    }
