"""Our own parsers, each as a function of bytes. Any exception but a `Refusal` is a fault."""

import io
import json
import os
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from doorprize.config import files, parsing, settings
from doorprize.fronts.door import dropfile
from doorprize.fronts.door.sockets import TelnetFilter
from doorprize.games.errors import Refusal
from doorprize.games.game import Viewer
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.sheet import sheet
from doorprize.hall import names
from doorprize.hall.hall import Hall
from doorprize.hall.people.keys import public_key
from doorprize.hall.people.visit import Visit
from doorprize.hall.table import records
from doorprize.service.message import Message
from doorprize.terminal import start
from doorprize.terminal.kit import text
from doorprize.terminal.kit.keys import KeyDecoder
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from tests.support.games import ORDERED, boxes, greed

DROP_FILES = ("door32.sys", "door.sys", "dorinfoa.def", "chain.txt", "bbsdev.drp")


def _text(data, encodings=files.EDITED):
    return files.read_stream(io.BytesIO(data), "fuzz", len(data), encodings)


def _same_when_split(make, data):
    whole, split = make(), make()
    assert list(whole.feed(data)) == [
        item for at in range(len(data)) for item in split.feed(data[at : at + 1])
    ]


def keys(data):
    _same_when_split(KeyDecoder, data[:60])  # past that, an unending sequence is given up on
    KeyDecoder("cp437").feed(data)


def telnet(data):
    _same_when_split(TelnetFilter, data)


def drop_files(data):
    for name in DROP_FILES:
        with suppress(Refusal):
            json.dumps(dropfile.parse(Path(name), _text(data, files.DROPPED), 0).minutes_left)


def moves(data):
    for game in (greed(), boxes()):
        for move in _text(data).split("\n"):
            with suppress(Refusal):
                game.play(move)
                game.view(len(game.moves), Viewer())


def record(data):
    read = records.parse_record(_text(data))
    game = records.replayed(read)
    game.view(len(game.moves), Viewer())
    "".join(game.names).encode()
    records.verify(read)


def link(data):
    sheet(_text(data), {})


def toml(data):
    given = parsing.parse_toml(_text(data))
    with suppress(Refusal):
        read_rules(given)
    settings._section(settings.Settings(), given)


def message(data):
    read = Message.of(data, {})
    for ask in (read.number, read.text, lambda key: public_key(read.text(key))):
        with suppress(Refusal):
            str(ask("key")).encode()


def name(data):
    cleaned = names.clean(_text(data))
    assert text.width(text.clip(cleaned, 10)) <= 10
    assert not any(byte < 32 or byte in (127, 255) for byte in text.encode(cleaned, "cp437"))


@cache
def _hall():
    os.environ["DOORPRIZE_HOME"] = tempfile.mkdtemp(prefix="doorprize-fuzz-")
    return Hall(settings.Settings(door=settings.DoorSettings(solves_per_day=0)))


def _call(data, style):
    """A whole call to the door, a line at a time, which is then taken back."""
    with _hall().store.transaction():
        session = start.begin(Visit.caller(_hall(), "Fuzz"), Front(Profile(), style), 0)
        for number, line in enumerate(data.splitlines(keepends=True)[:40]):
            session.receive(line, 20 * number)
            while session.job and not session.done:
                session.finish_job(session.job.work(), 20 * number)
            session.tick(20 * number + 19)
            session.output()
        session.close()
        raise Refusal


def typed_lines(data):
    _call(data, "plain")


def full_screen(data):
    _call(data, "ansi")


_RECORD = '{"format": 1, "game": "%s", "players": %s, "rules": {"target": 500}, "secret": "", "moves": %s}'
SEEDS = {
    keys: ["\x1b[A\x1bOP\x1b[<0;5;3M\x1b[5~\r\n"],
    telnet: ["a"],
    drop_files: [
        "1\n" * 19 + "GR\n" + "1\n" * 32,
        "1.0\nsocket\n5\nA\n1\n80\n24\nY\nN\n\n2026-01-15T20:42:00Z" + "\n" * 9,
    ],
    moves: ["throw 111234\nkeep 111\nbank\nopen A\nguess 12345\nresign 0"],
    record: [
        _RECORD % ("greed", '["A", "B"]', '["throw 111234"]'),
        _RECORD % ("concentration", '["A"]', f'["{ORDERED}"]'),
    ],
    toml: [
        'base = "farkle"\ntarget = "4,000"\nfour_alike = "2x"',
        'time_zone = "UTC"\n[server]\nweb = 1\nidle_minutes = 2.5\nproxies = ["::1"]',
    ],
    link: ["https://example.org/rules?base=zilch&four_alike=%2B100&piggyback=true"],
    message: ['{"key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI' + "A" * 43 + '"}', '{"key": 12}'],
    typed_lines: [
        "greed steady farkle\r\rall throw\r1 5 bank\rhint\ryes\rresign\ryes\rreview\rquit\rhistory 1\r",
        "race\ra b\r12345\rchart\rboard\rquit\rown\ropen dice=5\rgame\rtarget 500\rquit\rkeep Ours\rtry 155\r",
        "people\rpad\rAnn, Bo\r\r550\r124445\r444 bank\rundo\rbust\rquit\rquit\rpractice\rdigits\r12345\r",
    ],
    full_screen: [
        "g\r\r \ne\n\r\nh\ny\n.\ng\ny\nv\nq\ns\n",
        "c\nab\n12345\rz\n!\n.\nq\no\nn\n1\ng\n1\n",
        "p\n\x1b[B\r",
    ],
    name: ["\x1b[31m骰子 Rene\u0301e |07"],
}
