"""Records: a game as JSON, read back, and checked against its secret."""

import json
import re
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from doorprize.config.files import parsed, read_text
from doorprize.games.concentration.game import Concentration
from doorprize.games.errors import Refusal, quoted, unknown
from doorprize.games.greed.computer.opponents import OPPONENTS
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.rules.scoring import spaced
from doorprize.games.greed.rules.state import parse
from doorprize.games.words import count

from .. import names
from . import chance

FORMAT = 1
LARGEST = 1024 * 1024

Game = Greed | Concentration
Record = dict[str, Any]


class Verdict(NamedTuple):
    sound: bool
    says: str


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


def replayed(record: Record) -> Game:
    game = _set_up(record)
    game.replay(record["moves"])
    return game


def _set_up(record: Record) -> Game:
    kind = str(record["game"]).strip().lower()
    seats = {Greed.kind: 2, Concentration.kind: 1}
    if kind not in seats:
        raise unknown("game", record["game"], seats)
    if len(record["players"]) != seats[kind]:
        raise Refusal(f"{kind.title()} has {count(seats[kind], 'player')}, not {len(record['players'])}.")
    players = [names.clean(name) or f"Player {seat}" for seat, name in enumerate(record["players"], 1)]
    if kind == Concentration.kind:
        return Concentration(players)
    given = record.get("opponents")
    programs = given if isinstance(given, list) and len(given) == 2 else [None, None]
    rules = read_rules("greed" if record.get("rules") is None else record["rules"])
    return Greed(players, rules, [name if name in tuple(OPPONENTS) else None for name in programs])


def verify(record: Record) -> Verdict:
    game = _set_up(record)
    secret, promised = (_hex(record, key) for key in ("secret", "commitment"))
    if chance.commitment(secret) != promised.hex():
        return Verdict(False, "The secret does not match the hash that was shown at the start.")
    throws, dealt = 0, chance.deal(secret).split()
    for number, move in enumerate(record["moves"], 1):
        # Played first: the rules settle how many dice a throw has.
        game.replay([move])
        if isinstance(game, Greed) and (played := parse(move))[0] == "throw":
            throws += 1
            if (due := chance.throw(secret, throws, len(played[1]))) != played[1]:
                return Verdict(False, f"Move {number} is {quoted(move)}, but the secret gives {spaced(due)}.")
        elif game.kind == Concentration.kind and number == 1 and move.lower().split() != dealt:
            return Verdict(False, "Move 1 is not the deal that the secret gives.")
    checked = count(throws, "throw") if isinstance(game, Greed) else count(len(game.moves[:1]), "deal")
    return Verdict(
        True, f"Verified: the secret matches the hash {promised.hex()}, and gives {checked} as played."
    )


def _hex(record: Record, key: str) -> bytes:
    if record.get(key) is None:
        raise Refusal(f"This record has no {key}, so it cannot be verified. Export the game once it is over.")
    if not re.fullmatch("[0-9a-fA-F]{64}", text := str(record[key]).strip()):
        raise Refusal(f"The record's {key} should be 64 hexadecimal digits.")
    return bytes.fromhex(text)
