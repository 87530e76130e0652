"""House rules in files, which only the player whose machine this is may read."""

from io import BytesIO

from doorprize.config import files, folders
from doorprize.config.parsing import parse_toml, read_toml
from doorprize.games.errors import Refusal

from .visit import Visit


def read(visit: Visit, text: str) -> object:
    """Read the rules in the file of this name. Anyone may give a link instead, which is returned as it is."""
    if "=" in text:
        return text
    if visit.realm != "local":
        raise Refusal(
            "That is not a link to house rules. A link ends in something like ?base=greed&target=4000"
        )
    return read_toml(folders.expanded(text.strip().strip("'\"")))


def parse(data: bytes) -> object:
    """Read the rules in a file that a player has sent."""
    return parse_toml(files.read_stream(BytesIO(data), "That file", files.SMALL_FILE))
