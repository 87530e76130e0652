"""Records: a game as JSON, read back, and checked against its secret."""

import json
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from doorprize.config.files import read_text
from doorprize.config.parsing import parsed
from doorprize.config.solution_cache import DISK
from doorprize.games.catalogue import listing
from doorprize.games.errors import Refusal, quoted
from doorprize.games.game import FORFEITS, AnyGame
from doorprize.games.words import count

from .. import names
from . import chance

FORMAT = 1
LARGEST = 1024 * 1024

Record = dict[str, Any]


class Verdict(NamedTuple):
    sound: bool
    says: str


def of(game: AnyGame, secret: bytes | None, **more: object) -> Record:
    """Of a game in memory. With no secret, its dice were supplied."""
    proof = {
        "commitment": secret and chance.commitment(secret),
        "secret": secret.hex() if secret and game.over else None,
    }
    head = {"format": FORMAT, "game": game.kind, "players": list(game.names), **more}
    return head | (proof if secret else {"real_dice": True}) | {"moves": list(game.moves)}


def read_record(path: Path) -> Record:
    text = read_text(path, LARGEST)
    try:
        return parse_record(text)
    except Refusal as error:
        raise Refusal(f"{path}: {error}") from None


def parse_record(text: str) -> Record:
    try:
        given = parsed(text, partial(json.loads, object_pairs_hook=_keys_once))
    except json.JSONDecodeError as error:
        raise Refusal(f"This is not JSON. Line {error.lineno}, column {error.colno}: {error.msg}.") from None
    except Refusal:
        raise
    except ValueError:
        raise Refusal("It holds a number too long to read.") from None
    if not isinstance(given, dict):
        raise Refusal("A record is a JSON object with format, game, players and moves.")
    record: Record = given
    if missing := [key for key in ("format", "game", "players", "moves") if key not in record]:
        raise Refusal(f"The record has no '{missing[0]}'. It needs format, game, players and moves.")
    if "rules" not in record and (near := [key for key in record if "rule" in key or key == "preset"]):
        raise Refusal(f"A record has no {quoted(near[0])}. Did you mean 'rules'?")
    if str(record["format"]).strip() not in (str(FORMAT), str(float(FORMAT))):
        raise Refusal(
            f"This release reads format {FORMAT}, not {quoted(record['format'])}. Is a newer one out?"
        )
    for key in ("players", "moves"):
        if not isinstance(record[key], list):
            raise Refusal(f"'{key}' must be a list of strings.")
        for place, item in enumerate(record[key], 1):
            if not isinstance(item, str):
                raise Refusal(f"{key[:-1].capitalize()} {place}, {quoted(item)}, is not a string.")
    return record


def _keys_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for key, value in pairs:
        if (word := key.strip().lower()) in found:
            raise Refusal(f"The key {quoted(word)} is given twice. Remove one.")
        found[word] = value
    return found


def replayed(record: Record) -> AnyGame:
    game = _set_up(record)
    game.replay(record["moves"])
    return game


def _set_up(record: Record) -> AnyGame:
    game, given = listing(record["game"]), record.get("opponents")
    players = [names.clean(name) or f"Player {seat}" for seat, name in enumerate(record["players"], 1)]
    programs = given if isinstance(given, list) and len(given) == len(players) else []
    known = [name if name in tuple(game.opponents) else None for name in programs]
    played, causes = game.game(players, record.get("rules"), known, DISK), record.get("forfeits")
    causes = causes if isinstance(causes, dict) else {}
    played.forfeits = {
        n: causes[str(n)] for n in range(len(players)) if causes.get(str(n)) in tuple(FORFEITS)
    }
    return played


def verify(record: Record) -> Verdict:
    game = _set_up(record)
    if record.get("real_dice") is True:
        raise Refusal("That game was played with real dice, so there is nothing to verify.")
    secret, promised = (_hex(record, key) for key in ("secret", "commitment"))
    if chance.commitment(secret) != promised.hex():
        return Verdict(False, "The secret does not match the hash that was shown at the start.")
    return check_chance(game, record["moves"], secret)


def check_chance(game: AnyGame, moves: Sequence[str], secret: bytes) -> Verdict:
    """Play the moves in a new game, and compare each throw or deal with the one that the secret gives."""
    checked = 0
    for number, move in enumerate(moves, 1):
        verb = "".join(move.lower().split()[:1])
        if verb in game.on_trust:
            return Verdict(False, f"Move {number}, {quoted(move)}, has no throw behind it.")
        due = game.by_chance(secret) if verb == game.chance else None
        game.replay([move])
        if due and due != game.spelt(move):
            return Verdict(False, f"Move {number} is {quoted(move)}, but the secret gives {quoted(due)}.")
        checked += bool(due)
    gives = count(checked, game.chance)
    return Verdict(
        True,
        f"Verified: the secret matches the hash {chance.commitment(secret)}, and gives {gives} as played.",
    )


def _hex(record: Record, key: str) -> bytes:
    if record.get(key) is None:
        raise Refusal(f"This record has no {key}, so it cannot be verified. Export the game once it is over.")
    if not re.fullmatch("[0-9a-fA-F]{64}", text := str(record[key]).strip()):
        raise Refusal(f"The record's {key} should be 64 hexadecimal digits.")
    return bytes.fromhex(text)
