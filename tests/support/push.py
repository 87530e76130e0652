"""A stand-in for a browser's push service, on loopback. It checks each message's signature, and decrypts it.

It does both from the RFCs, with none of the libraries that the server uses for them.
"""

import base64
import hmac
import json
import os
import ssl
import threading
import time
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

CURVE = ec.SECP256R1()
NO_ANSWER = 0  # in place of a status: the service takes the message, and hangs up
SILENCE = 1  # likewise, but it waits for the sender to hang up


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class Receiver:
    """One browser's keys."""

    def __init__(self, endpoint):
        self._key = ec.generate_private_key(CURVE)
        self._secret = os.urandom(16)
        self._point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        self.subscription = {
            "endpoint": endpoint,
            "p256dh": encoded(self._point),
            "auth": encoded(self._secret),
        }

    def decrypt(self, body):
        salt, senders_point, record = body[:16], body[21:86], body[86:]
        assert body[20] == len(senders_point)
        shared = self._key.exchange(
            ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, senders_point)
        )
        material = _derived(self._secret, shared, b"WebPush: info\0" + self._point + senders_point)
        key = _derived(salt, material, b"Content-Encoding: aes128gcm\0")[:16]
        nonce = _derived(salt, material, b"Content-Encoding: nonce\0")[:12]
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


def _derived(salt, material, purpose):
    return hmac.digest(hmac.digest(salt, material, "sha256"), purpose + b"\1", "sha256")


class Push(NamedTuple):
    path: str
    headers: dict
    signed_by: str
    message: dict


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server.service
        body = self.rfile.read(int(self.headers["Content-Length"]))
        service.requests.append((self.path, dict(self.headers), body))
        status, headers = service.answers.pop(0) if service.answers else (201, {})
        if status == SILENCE:
            self.rfile.read(1)
        elif status != NO_ANSWER:
            self.send_response(status)
            for name, value in {"Content-Length": "0", **headers}.items():
                self.send_header(name, value)
            self.end_headers()

    def log_message(self, *arguments):
        pass


class PushService:
    def __init__(self, folder):
        self.clock = time.time
        self.requests = []
        self.answers = []  # the status and headers for each of the next requests; after those, 201
        self.certificate = folder / "push.pem"
        self._receivers = {}
        self.certificate.write_bytes(_certificate_and_key())
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.certificate)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self._server.service = self
        self.name = f"127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def new_subscription(self):
        """Its token has escapes, as Microsoft's do, and is known only if they come back unchanged."""
        path = f"/w/?token={len(self._receivers)}%2b%2f%3d"
        self._receivers[path] = Receiver(f"https://{self.name}{path}")
        return self._receivers[path].subscription

    @property
    def pushes(self):
        return [
            Push(path, headers, self._signer(headers), self._receivers[path].decrypt(body))
            for path, headers, body in list(self.requests)
        ]

    @property
    def titles(self):
        return [push.message["title"] for push in self.pushes]

    def _signer(self, headers):
        """Check a request's signature and claims, and return the public key that signed it."""
        assert headers["Content-Encoding"] == "aes128gcm"
        scheme, _, rest = headers["Authorization"].partition(" ")
        fields = dict(field.strip().split("=", 1) for field in rest.split(","))
        signed, _, signature = fields["t"].rpartition(".")
        halves = decoded(signature)[:32], decoded(signature)[32:]
        key = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(fields["k"]))
        key.verify(
            encode_dss_signature(*map(int.from_bytes, halves)), signed.encode(), ec.ECDSA(hashes.SHA256())
        )
        header, claims = (json.loads(decoded(part)) for part in signed.split("."))
        assert (scheme, header["alg"], claims["aud"]) == ("vapid", "ES256", f"https://{self.name}")
        assert claims["sub"].startswith(("https://", "mailto:"))
        assert claims["exp"] <= self.clock() + 86400
        return fields["k"]


def _certificate_and_key():
    key = ec.generate_private_key(CURVE)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "stand-in")])
    now = datetime.now(UTC)
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), 1, now - timedelta(days=1), now + timedelta(days=1)
    )
    address = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    certificate = builder.add_extension(address, critical=False).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    return certificate.public_bytes(pem) + key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
