"""Our own parsers, dialogs and screens, each as a function of bytes. Any exception but a `Refusal` is a fault."""

import base64
import io
import json
import os
import tempfile
import zlib
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from doorprize.config import files, parsing, settings
from doorprize.dialogs import addresses
from doorprize.dialogs.model import Goto
from doorprize.fronts.door import dropfile
from doorprize.fronts.door.sockets import TelnetFilter
from doorprize.fronts.server.push import endpoints
from doorprize.fronts.server.push.keys import check_browsers_keys, encrypted
from doorprize.fronts.site import browser
from doorprize.games import names
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.game import Viewer
from doorprize.games.greed.pad import typed
from doorprize.games.greed.pad.game import Pad
from doorprize.games.greed.rule_sheet import rule_sheet
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.rules.ruleset import STANDARD
from doorprize.hall.hall import Hall
from doorprize.hall.jobs import Job
from doorprize.hall.lobby import carried
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.pads import families, starting
from doorprize.hall.people.keys import public_key
from doorprize.hall.people.visit import Visit
from doorprize.hall.play.attendee import admit
from doorprize.hall.play.talking import LONGEST, Talking
from doorprize.hall.table import records
from doorprize.service import routes
from doorprize.service.message import Message
from doorprize.service.request import Request, Service
from doorprize.store.games import SeatRow
from doorprize.terminal import start
from doorprize.terminal.kit import text
from doorprize.terminal.kit.keys import KeyDecoder
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from tests.support.games import ORDERED, boxes, greed

MOST_LINES, MOST_REQUESTS = 40, 10
DROP_FILES = ("door32.sys", "door.sys", "dorinfoa.def", "chain.txt", "bbsdev.drp")
SECRET = bytes(32)
OWN_PUSH_SERVICE = "push.example.org:8443"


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


def _play_each_line(game, data):
    for move in _text(data).split("\n"):
        with suppress(Refusal):
            game.play(move)
            game.view(len(game.moves), Viewer())


def moves(data):
    race = GAMES["concentration-race"].game(["Ann", "Bo"])
    race.play(ORDERED)
    for game in (greed(), boxes(), race, GAMES["greed-sprint"].unplayed()):
        _play_each_line(game, data)


def pad_moves(data):
    """Whatever is done to a sheet, its entries add up to its scores, and its record gives the same game."""
    pad = Pad(("Ann", "Bo", "Cy"), STANDARD)
    _play_each_line(pad, data)
    sheet = pad.score_sheet(len(pad.moves))
    for place, column in enumerate(sheet.columns):
        cells = [row.cells[place] for row in sheet.whole().rows]
        assert sum(cell.entry.points for cell in cells if cell and cell.entry) == column.score
    record = records.of(pad, None, **pad.record_keys) | {"moves": pad.recorded_moves}
    try:
        summaries = records.replayed(record).summary(), pad.as_played().summary()
    except Refusal as refusal:
        raise AssertionError("A pad's own moves were refused.") from refusal
    assert summaries == (pad.summary(), pad.summary())


def pad_total(data):
    written = _text(data)
    typed.is_a_throw(written, 6)
    with suppress(Refusal):
        assert typed.read_target(written) >= 0
    total = typed.read_total(written)
    assert typed.read_total(f"{total}") == total
    assert typed.read_total(f"{total:,}") == total or abs(total) > 20_000_000  # 50,100,150 is three parts.


def record(data):
    read = records.parse_record(_text(data))
    game = records.replayed(read)
    game.view(len(game.moves), Viewer())
    json.dumps([game.names, game.summary()], ensure_ascii=False).encode()
    if sheet := game.score_sheet(len(game.moves)):
        sheet.latest()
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


def push_subscription(data):
    """An endpoint, a public key and a secret, a line each. They are only read, and nothing is sent."""
    endpoint, _, both_keys = _text(data).partition("\n")
    with suppress(Refusal):
        url = endpoints.checked_url(endpoint, [OWN_PUSH_SERVICE])
        assert urlsplit(endpoint)[:2] == ("https", endpoints.service_of(url))
    key, _, secret = both_keys.partition("\n")
    check_browsers_keys(key, secret)
    encrypted(b"Your move", key, secret)


@cache
def _home():
    os.environ["DOORPRIZE_HOME"] = tempfile.mkdtemp(prefix="doorprize-fuzz-")
    return Path(os.environ["DOORPRIZE_HOME"])


@cache
def _site():
    return browser.Alone(browser.open_hall("secret", database=_home() / "site.db"))


@cache
def _hall():
    _home()
    door = settings.DoorSettings(solves_per_day=0)
    server = settings.ServerSettings(solves_per_day=0, ssh=2222)
    return Hall(settings.Settings(door=door, server=server))


class _TakeBack(Exception):
    pass


@contextmanager
def _taken_back(hall):
    """Undo all that is stored inside, so that each input meets the same database."""
    with suppress(_TakeBack), hall.store.transaction():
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
    with _taken_back(_hall()):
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


def site_requests(data):
    """Requests to a site with no server, a line each: a method, an address, and any body."""
    with _taken_back(_site().hall):
        game = str(_pad_game(_site().visit("")))
        for line in _text(data).split("\n")[:MOST_REQUESTS]:
            method, _, rest = line.replace("{id}", game).partition(" ")
            address, _, body = rest.partition(" ")
            with suppress(Refusal):
                json.dumps(browser.answer(_site(), method, address, body), ensure_ascii=False).encode()


def challenge_link(data):
    """Open a link that holds these bytes. They are packed here, since a fuzzer cannot find its way through zlib."""
    with suppress(Refusal):
        carried.unpack(_text(data))
    link = base64.urlsafe_b64encode(SECRET + zlib.compress(data)).decode()
    challenge = carried.unpack(link)
    with _taken_back(_site().hall):
        game = carried.take_up(_site().visit(""), challenge, "Ann")
        table = _site().hall.table(game)
        table.play(table.number, ["resign 0"])
        browser.answer(_site(), "POST", "dialog", json.dumps({"address": f"/versus/{game}"}))


def _pad_game(visit, family=""):
    seats = [SeatRow("Ann"), SeatRow("Bo"), SeatRow("Bo Peep")]
    return starting.start(visit, starting.Plan(GAMES["greed"], seats, family_name=family))


def family_name(data):
    """A family is found again by the name that it is shown under."""
    with _taken_back(_hall()):
        visit = Visit.caller(_hall(), "Fuzz")
        _pad_game(visit, _text(data))
        [family] = families.of(visit)
        found = []
        with suppress(Refusal):
            found.append(families.called(visit, family.title))
        assert found == [family]


def _game_between_callers(visit):
    other = Visit.caller(_hall(), "Other")
    invitation = Invitations(_hall()).invite(visit, others=[Wanted(player=other.stored().name)], days=3)
    Invitations(_hall()).join(other, invitation.code)
    return visit.unfinished()[0].id


def talk(data):
    """What one player says reaches the other as one short line, with nothing in it that a terminal would obey."""
    with _taken_back(_hall()):
        visit = Visit.caller(_hall(), "Fuzz")
        game = _game_between_callers(visit)
        Talking(admit(visit, game, link="")).say(_text(data))
        [heard] = Talking(admit(Visit.caller(_hall(), "Other"), game, link="")).read()
    assert 0 < len(heard.text) <= LONGEST
    assert all(text.width(row) <= 20 for row in text.wrap(heard.text, 20))
    assert not any(byte < 32 or byte in (127, 255) for byte in text.encode(heard.text, "cp437"))


def _call(data, style, begin_game=None):
    """Make a whole call to the door, a line at a time. It opens at Home, or in the game that is begun for it."""
    with _taken_back(_hall()):
        visit = Visit.caller(_hall(), "Fuzz")
        first = Goto(addresses.of_game(begin_game(visit))) if begin_game else None
        session = start.begin(visit, Front(Profile(), style), 0, first)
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


def pad_at_a_terminal(data):
    for style in ("plain", "ansi"):
        _call(data, style, _pad_game)


def talk_at_a_terminal(data):
    for style in ("plain", "ansi"):
        _call(data, style, _game_between_callers)
