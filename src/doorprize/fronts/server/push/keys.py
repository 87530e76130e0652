"""Encrypting a message for one browser (RFC 8291), and signing as this server (RFC 8292, VAPID).

Import this late: a server whose players want no alerts has no use for its libraries.
"""

import base64
import re

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from doorprize.games.errors import Refusal
from doorprize.hall.calendar import HOUR
from doorprize.hall.hall import Hall

SIGNATURE_LASTS = 12 * HOUR  # The RFC allows 24.
SIGNATURE_IS_USED_FOR = 6 * HOUR  # Apple asks not to be sent a new one more than once an hour.
NO_CONTACT = "mailto:doorprize@localhost"
# These are 65 and 16 bytes, in the base 64 of URLs.
_PUBLIC_KEY = re.compile(r"[\w-]{87}=?", re.ASCII)
_SECRET = re.compile(r"[\w-]{22}(==)?", re.ASCII)
_BAD_KEYS = "This browser's keys for alerts cannot be used."


class Signer:
    """This server's key, which is made when it is first wanted and kept in the database. Only the clerk makes one."""

    def __init__(self, hall: Hall) -> None:
        self._key = ec.derive_private_key(int(hall.secret("push key"), 16), ec.SECP256R1())
        public_url = hall.settings.server.public_url
        self._contact = public_url if public_url.startswith("https:") else NO_CONTACT
        self._clock = hall.clock
        self._signatures: dict[str, str] = {}  # by service
        self._signed_since = hall.clock()

    @property
    def public_key(self) -> str:
        """A browser subscribes with this, and its push service then takes messages from nobody else."""
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return base64.urlsafe_b64encode(point).decode().rstrip("=")

    def authorization(self, service: str) -> str:
        """Give the value of the Authorization header for a push service."""
        now = self._clock()
        if not 0 <= now - self._signed_since < SIGNATURE_IS_USED_FOR:
            self._signatures = {}
            self._signed_since = now
        if service not in self._signatures:
            claims = {"aud": f"https://{service}", "sub": self._contact, "exp": int(now + SIGNATURE_LASTS)}
            vapid = Vapid(self._key, {"no-strict": True})  # Its own check refuses a contact that has a port.
            self._signatures[service] = vapid.sign(claims)["Authorization"]
        return self._signatures[service]


def check_browsers_keys(public_key: str, secret: str) -> None:
    if not (_PUBLIC_KEY.fullmatch(public_key) and _SECRET.fullmatch(secret)):
        raise Refusal(_BAD_KEYS)
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(public_key))
    except ValueError:
        raise Refusal(_BAD_KEYS) from None


def encrypted(message: bytes, public_key: str, secret: str) -> bytes:
    body: bytes = http_ece.encrypt(
        message,
        private_key=ec.generate_private_key(ec.SECP256R1()),  # Each message must have a key of its own.
        dh=_decoded(public_key),
        auth_secret=_decoded(secret),
        version="aes128gcm",
    )
    return body


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")
