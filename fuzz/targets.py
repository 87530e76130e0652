"""Our own parsers, dialogs and screens, each as a function of bytes. Any exception but a `Refusal` is a fault."""

import io
import json
import os
import tempfile
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from doorprize.config import files, parsing, settings
from doorprize.fronts.door import dropfile
from doorprize.fronts.door.sockets import TelnetFilter
from doorprize.games import names
from doorprize.games.errors import Refusal
from doorprize.games.game import Viewer
from doorprize.games.greed.rule_sheet import rule_sheet
from doorprize.games.greed.rules.house import read_rules
from doorprize.hall.hall import Hall
from doorprize.hall.jobs import Job
from doorprize.hall.people.keys import public_key
from doorprize.hall.people.visit import Visit
from doorprize.hall.table import records
from doorprize.service import routes
from doorprize.service.message import Message
from doorprize.service.request import Request, Service
from doorprize.terminal import start
from doorprize.terminal.kit import text
from doorprize.terminal.kit.keys import KeyDecoder
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from tests.support.games import ORDERED, boxes, greed

MOST_LINES, MOST_REQUESTS = 40, 10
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
    rule_sheet(_text(data), {})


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
    door = settings.DoorSettings(solves_per_day=0)
    server = settings.ServerSettings(solves_per_day=0, ssh=2222)
    return Hall(settings.Settings(door=door, server=server))


class _TakeBack(Exception):
    pass


@contextmanager
def _taken_back():
    """Undo all that is stored inside, so that each input meets the same database."""
    with suppress(_TakeBack), _hall().store.transaction():
        yield
        raise _TakeBack


def _ask(service, path, message, cookie):
    """Make one of the page's requests. Returns the answer, which is empty if it is refused, and the cookie."""
    request = Request(service, Message(message), [cookie])
    try:
        answer = routes.answer(routes.POSTS[path], request)
        while isinstance(answer, Job):
            answer = answer.then(answer.work())
    except Refusal:
        answer = {}
    json.dumps(answer, ensure_ascii=False).encode()
    return answer, request.new_cookie or cookie


def dialogs(data):
    """A browser's visit, with a paragraph for each request: an address, an action or "-", and lines of name=value.

    The address "." stands for wherever the last answer led. In a game, the action is intents, with commas between.
    """
    service, cookie, here = Service(_hall()), "f" * 43, "/"
    with _taken_back():
        for paragraph in _text(data).split("\n\n")[:MOST_REQUESTS]:
            address, _, rest = paragraph.partition("\n")
            action, *lines = rest.split("\n")
            address = here if address == "." else address
            values = {name: value for name, _, value in (line.partition("=") for line in lines)}
            if address.startswith("/game/"):
                game = address.removeprefix("/game/").partition("?")[0]
                message = {"seen": "0", **values, "id": game, "intents": action.split(",")}
                answer, cookie = _ask(service, "games/{id}/press", message, cookie)
            else:
                message = {"address": address, "action": None if action == "-" else action, "values": values}
                answer, cookie = _ask(service, "dialog", message, cookie)
            here = answer.get("address", here)


def _call(data, style):
    """Make a whole call to the door, a line at a time."""
    with _taken_back():
        session = start.begin(Visit.caller(_hall(), "Fuzz"), Front(Profile(), style), 0)
        for number, line in enumerate(data.splitlines(keepends=True)[:MOST_LINES]):
            session.receive(line, 20 * number)
            while session.job and not session.done:
                session.finish_job(session.job.work(), 20 * number)
            session.tick(20 * number + 19)
            session.output()
        session.close()


def typed_lines(data):
    _call(data, "plain")


def full_screen(data):
    _call(data, "ansi")


def _record_of(game, players, moves, **more):
    return json.dumps(
        {"format": 1, "game": game, "players": players, "secret": "0" * 64, "moves": moves, **more}
    )


SEEDS = {
    keys: ["\x1b[A\x1bOP\x1b[<0;5;3M\x1b[5~\r\n"],
    telnet: ["a"],
    drop_files: [
        "1\n" * 19 + "GR\n" + "1\n" * 32,
        "1.0\nsocket\n5\nA\n1\n80\n24\nY\nN\n\n2026-01-15T20:42:00Z" + "\n" * 9,
    ],
    moves: ["throw 111234\nkeep 111\nbank\nopen A\nguess 12345\nresign 0"],
    record: [
        _record_of("greed", ["A", "B"], ["throw 111234"], rules={"target": 500}),
        _record_of("concentration", ["A"], [ORDERED]),
    ],
    toml: [
        'base = "farkle"\ntarget = "4,000"\nfour_alike = "2x"',
        'time_zone = "UTC"\n[server]\nweb = 1\nidle_minutes = 2.5\nproxies = ["::1"]',
    ],
    link: ["https://example.org/rules?base=zilch&four_alike=%2B100&piggyback=true"],
    message: ['{"key": "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI' + "A" * 43 + '"}', '{"key": 12}'],
    dialogs: [
        "/\n-\n\n/\ngreed\n\n.\nthrow\n\n.\nall,bank\nseen=1\n\n/history?before=9\n-\n\n/waiting\n-",
        "/greed?rules=dice%3D5\nadd\nplayer2=person\nname2=Bo\n\n.\nremove 2\nplayer2=steady\nplayer3=casual"
        "\n\n/race\nplay\nplayer2=sharp\n\n.\nopen A\nseen=1",
        "/invite\nplay\ngame=greed\nwhere=apart\nplayer2=anyone\nplayer3=classic\ndays=3\nname1=Ann"
        "\n\n.\n-\n\n.\nstart\n\n.\ncancel\n\n/join\njoin\ncode=BCDFGH\n\n/watch/BCDFGHJKLM\n-",
        "/pad\nplay\nname1=Ann\nname2=Bo\nrules=farkle\n\n.\nentry 550\n\n.\nundo\nseen=1",
        "/pad\nplay\nname1=Ann\nname2=Bo\ntarget=75\nfamily=Us\n\n.\nadd Cy,skip,fix 1 0 bust,order 2 1,end,yes"
        "\n\n/sheet/player?game=1&seat=1\nsave\nname=Di\nplays=1\n\n/pad\nfamily-1\n\n/family/forget?family=1\nforget",
        "/rules?base=zilch\nkeep\ntarget=500\nfour_alike=2x\nname=Ours\nthrow=111234\n\n.\nforget\nfrom=Ours"
        "\n\n/rules/change\nplay\ndice=5\n\n/rules\nopen\nfile=dGFyZ2V0ID0gNTAw\n\n/rules/share?dice=5\n-"
        "\n\n/rules/open\nopen\nsource=dice=5",
        "/account/name\nregister\nname=Ann\npassword=a long secret\n\n/account/key\nadd\nkey=ssh-ed25519 AAAA"
        "\n\n/account\nout\n\n/account/code\ncome-back\ncode=BCDFGH",
        "/practice?first=bank\n-\n\n/practice\ndigits\n\n.\nguess 12345\n\n/scores/statistics\n-"
        "\n\n/help/farkle\n-\n\n/solving?kind=greed&rules=target%3D500\n-",
    ],
    typed_lines: [
        "greed steady farkle\r\rall throw\r1 5 bank\rhint\ryes\rgive up\ryes\rreview\rquit\rhistory 1\r",
        "race\ra b\r12345\rchart\rboard\rquit\rrules\ropen\rdice=5\rtarget 500\rsingles\rkeep Ours\rtry 155\r",
        "greed options\radd\rplayer 2 perfect\rchange\r\rtutor\r\rquit\rpractice\rdigits\r12345\r",
        "people\rtheir name Bo\rdays 7\r\rcode\rBCDFGH\rquit\rback\rscores\rmonth\rback\rgreed dice=5\r",
    ],
    full_screen: [
        "g\r\r \ne\n\r\nh\ny\n.\ng\ny\nv\nq\ns\n",
        "c\r\rab\n12345\rz\n!\n.\nq\nh\r\r",
        "o\t\t5000\r\x1b[A \x1b[B \x1b[B\x1b[B\x1b[<0;45;23M\r",
        "p\x1b[C\x1b[B\x1b[C\tBo\x1b[<0;30;9M\r",
    ],
    name: ["\x1b[31m骰子 Rene\u0301e |07"],
}
