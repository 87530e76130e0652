"""Records: a game as JSON, read back, and checked against its secret."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from doorprize.config.files import naming, read_text
from doorprize.config.parsing import NUMBER_TOO_LONG, parsed
from doorprize.config.solution_cache import DISK
from doorprize.games import names, rivals
from doorprize.games.catalogue import listing
from doorprize.games.errors import Refusal, quoted
from doorprize.games.game import FORFEITS, AnyGame
from doorprize.games.listing import Listing
from doorprize.games.words import count

from . import chance

FORMAT = 1
LARGEST = 1024 * 1024  # bytes
NEEDED_KEYS = ("format", "game", "players", "moves")

Record = dict[str, Any]


class Verdict(NamedTuple):
    """Whether a record passed its check, and the words that say so."""

    sound: bool
    says: str


def of(game: AnyGame, secret: bytes | None, **more: object) -> Record:
    """Make the record of a game in memory. A game with no secret is recorded as played with real dice."""
    record: Record = {"format": FORMAT, "game": game.kind, "players": list(game.names), **more}
    if secret:
        record["commitment"] = chance.commitment(secret)
        record["secret"] = secret.hex() if game.over else None
    else:
        record["real_dice"] = True
    record["moves"] = list(game.moves)
    return record


def read_record(path: Path) -> Record:
    text = read_text(path, LARGEST)
    with naming(path):
        return parse_record(text)


def parse_record(text: str) -> Record:
    """Read a record and check its shape. Its moves are not checked until it is replayed."""
    record = _parse_json_object(text)
    _check_keys(record)
    if str(record["format"]).strip() not in (str(FORMAT), str(float(FORMAT))):
        raise Refusal(
            f"This release reads records of format {FORMAT}, not {quoted(record['format'])}. "
            "A newer release of doorprize may read it."
        )
    _check_strings(record, "players", "Player")
    _check_strings(record, "moves", "Move")
    return record


def _parse_json_object(text: str) -> Record:
    try:
        given = parsed(text, partial(json.loads, object_pairs_hook=_with_tidy_keys, parse_float=_number))
    except json.JSONDecodeError as error:
        raise Refusal(f"This is not JSON. Line {error.lineno}, column {error.colno}: {error.msg}.") from None
    except Refusal:
        raise
    except ValueError:
        raise Refusal(NUMBER_TOO_LONG) from None
    if not isinstance(given, dict):
        raise Refusal("A record is a JSON object with format, game, players and moves.")
    return given


def _number(text: str) -> int | float:
    """Read a number that has a point. Some programs write every whole number so, as in 5.0."""
    return int(text.removesuffix(".0")) if text.endswith(".0") else float(text)


def _with_tidy_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Make an object whose keys are trimmed and in lower case, and refuse a key that comes twice."""
    tidy = {}
    for written, value in pairs:
        key = written.strip().lower()
        if key in tidy:
            raise Refusal(f"The key {quoted(key)} is given twice. Remove one.")
        tidy[key] = value
    return tidy


def _check_keys(record: Record) -> None:
    for key in NEEDED_KEYS:
        if key not in record:
            raise Refusal(f"The record has no '{key}'. It needs format, game, players and moves.")
    if "rules" in record:
        return
    # If a misspelt "rules" were ignored like any other unknown key, the game would get the wrong rules.
    for key in record:
        if "rule" in key or key == "preset":
            raise Refusal(f"A record has no {quoted(key)}. Did you mean 'rules'?")


def _check_strings(record: Record, key: str, item_name: str) -> None:
    if not isinstance(record[key], list):
        raise Refusal(f"'{key}' must be a list of strings.")
    for place, item in enumerate(record[key], 1):
        if not isinstance(item, str):
            raise Refusal(f"{item_name} {place}, {quoted(item)}, is not a string.")


def replayed(record: Record) -> AnyGame:
    """Play a record's moves, and return the game as it then stands."""
    game = _unplayed(record)
    game.replay(record["moves"])
    return game


def names_to_show(record: Record, game: AnyGame) -> tuple[str, ...]:
    """Name a replayed game's opponents as they are named in play. A score pad keeps the names on its sheet."""
    if _has_real_dice(record, game):
        return game.names
    return rivals.names_to_show(listing(game.kind).characters, game.names, game.programs)


def _has_real_dice(record: Record, game: AnyGame) -> bool:
    pad = listing(game.kind).pad
    return record.get("real_dice") is True or (pad is not None and isinstance(game, pad.game))


def _unplayed(record: Record) -> AnyGame:
    """Set up a record's game as it was before the first move."""
    listed = listing(record["game"])
    players = [names.clean(name) or f"Player {seat}" for seat, name in enumerate(record["players"], 1)]
    programs = _programs(record, listed)
    if listed.pad and listed.pad.is_needed_for(record["moves"]):
        at_the_start = len(players) - _latecomers(record)
        return listed.pad.game(players[:at_the_start], record.get("rules"), programs[:at_the_start], DISK)
    game = listed.game(players, record.get("rules"), programs, DISK)
    game.forfeits = _forfeits(record)
    with suppress(Refusal):  # A record need not have its secret.
        game.learn_the_secret(_read_hex(record, "secret"))
    return game


def _latecomers(record: Record) -> int:
    """Count the players at the end of a record's list whom its moves seat."""
    given = record.get("latecomers", 0)
    if str(given).strip() not in map(str, range(len(record["players"]) + 1)):
        raise Refusal(
            f"'latecomers' is {quoted(given)}. Give how many of the players joined after the start."
        )
    return int(given)


def _programs(record: Record, listed: Listing) -> list[str | None]:
    """Return the computer opponent in each seat, with None for a person or an opponent that is not known here."""
    given = record.get("opponents")
    if not isinstance(given, list) or len(given) != len(record["players"]):
        return []
    known = list(listed.opponents)  # A record can hold anything, and a list can be searched for anything.
    return [name if name in known else None for name in given]


def _forfeits(record: Record) -> dict[int, str]:
    """Return the cause of each seat's forfeit, leaving out any cause that is not known here."""
    given = record.get("forfeits")
    if not isinstance(given, dict):
        return {}
    known = list(FORFEITS)
    seats = range(len(record["players"]))
    return {seat: given[str(seat)] for seat in seats if given.get(str(seat)) in known}


def verify(record: Record) -> Verdict:
    """Check that a record's secret matches its hash, and gives every throw or deal in it."""
    game = _unplayed(record)
    if _has_real_dice(record, game):
        raise Refusal("That game was played with real dice, so there is nothing to verify.")
    secret = _read_hex(record, "secret")
    promised_hash = _read_hex(record, "commitment")
    if chance.commitment(secret) != promised_hash.hex():
        return Verdict(False, "The secret does not match the hash that was shown at the start.")
    return check_chance(game, record["moves"], secret)


def check_chance(game: AnyGame, moves: Sequence[str], secret: bytes) -> Verdict:
    """Play the moves in a new game, and compare each throw or deal with the one that the secret gives."""
    checked = 0
    for number, move in enumerate(moves, 1):
        verb = _first_word(move)
        if verb in game.on_trust:
            return Verdict(False, f"Move {number}, {quoted(move)}, has no throw behind it to check.")
        due = game.by_chance(secret) if verb == game.chance else None
        game.replay([move])
        if not due:
            continue
        if due != game.spelt(move):
            return Verdict(False, f"Move {number} is {quoted(move)}, but the secret gives {quoted(due)}.")
        checked += 1
    gives = count(checked, game.chance)
    return Verdict(
        True,
        f"Verified: the secret matches the hash {chance.commitment(secret)}, and gives {gives} as played.",
    )


def _first_word(move: str) -> str:
    words = move.lower().split()
    return words[0] if words else ""


def _read_hex(record: Record, key: str) -> bytes:
    if record.get(key) is None:
        raise Refusal(f"This record has no {key}, so it cannot be verified. Export the game once it is over.")
    text = str(record[key]).strip()
    if not re.fullmatch("[0-9a-fA-F]{64}", text):
        raise Refusal(f"The record's {key} should be 64 hexadecimal digits.")
    return bytes.fromhex(text)
