"""SSH public keys, as people paste them."""

from doorprize.games.errors import Refusal


def public_key(text: str) -> str:
    """A line of a .pub file, without its comment."""
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.serialization import load_ssh_public_key

    if "BEGIN SSH2" in text:
        raise Refusal(
            "That key is in PuTTY's SSH2 format. Paste the line that begins with ssh-, from ssh-keygen -i."
        )
    key = " ".join(text.split()[:2]).rstrip("=")
    try:
        load_ssh_public_key(f"{key}{'=' * (-len(key.partition(' ')[2]) % 4)}".encode())
    except (ValueError, UnsupportedAlgorithm, NotImplementedError):
        raise Refusal(
            "That is not a whole SSH public key. Paste the one line of a .pub file, such as id_ed25519.pub."
        ) from None
    return key
