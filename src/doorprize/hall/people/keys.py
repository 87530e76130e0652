"""SSH public keys, as people paste them."""

from doorprize.games.errors import Refusal


def public_key(text: str) -> str:
    """Check a line of a .pub file, and return it without its comment or its padding."""
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives.serialization import load_ssh_public_key

    if "BEGIN SSH2" in text:
        raise Refusal(
            "That key is in PuTTY's SSH2 format. Paste the line that begins with ssh-, from ssh-keygen -i."
        )
    key = " ".join(text.split()[:2]).rstrip("=")
    _, _, in_base_64 = key.partition(" ")
    padding = "=" * (-len(in_base_64) % 4)
    try:
        load_ssh_public_key(f"{key}{padding}".encode())
    except (ValueError, UnsupportedAlgorithm, NotImplementedError):
        raise Refusal(
            "That is not a whole SSH public key. Paste the one line of a .pub file, such as id_ed25519.pub."
        ) from None
    return key
