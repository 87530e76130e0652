"""The page's requests, with no server."""

import json
import subprocess
import sys

from doorprize.hall.jobs import Job
from doorprize.hall.people.accounts import Accounts
from doorprize.service.message import Message
from doorprize.service.request import Request, Service
from doorprize.service.routes import GETS, POSTS
from tests.support.fronts import COOKIE
from tests.support.games import finish, sit, stored_moves

ALONE = """
import sys
from pathlib import Path
from doorprize.config.settings import Settings
from doorprize.hall.hall import Hall
from doorprize.service.message import Message
from doorprize.service.request import Request, Service
from doorprize.service.routes import POSTS
from doorprize.store import Store

service = Service(Hall(Settings(), database=Path(sys.argv[1])))
POSTS["dialog"](Request(service, Message({"address": "/", "action": "greed"}), "cookie"))
throw = Message({"id": 1, "seen": 0, "intents": ["throw"]})
print(POSTS["games/{id}/press"](Request(service, throw, "cookie"))["id"])
print(*set("aiohttp argon2 asyncio concurrent multiprocessing subprocess threading".split()) & set(sys.modules))
"""


def answer(given):
    return given.then(given.work()) if isinstance(given, Job) else given


def caller(hall):
    service = Service(hall)
    return lambda route, **fields: json.loads(
        json.dumps(answer(route(Request(service, Message(fields), [COOKIE]))))
    )


def test_it_plays_over_a_store_that_is_handed_in_and_loads_nothing_heavy(tmp_path, home):
    done = subprocess.run([sys.executable, "-c", ALONE, tmp_path / "own.db"], capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr, list(home.iterdir())) == (["1"], "", [])


def test_a_yes_answers_only_the_question_that_was_shown(hall, rig):
    rig("124445", "223346")
    call, press = caller(hall), POSTS["games/{id}/press"]
    call(POSTS["dialog"], address="/", action="greed")
    call(press, id=1, seen=0, intents=["throw"])
    another = call(press, id=1, seen=1, intents=["resign"])["question"]["about"]
    asked = call(press, id=1, seen=1, intents=["keep 1444", "bank"], agreed=another)["question"]["about"]
    assert len(stored_moves()) == 1
    assert call(press, id=1, seen=1, intents=["keep 1444", "bank"], agreed=asked)["question"] is None
    assert stored_moves()[1:3] == ["keep 1444", "bank"]


def test_no_frame_holds_an_unseen_value_or_the_number(hall, ordered):
    call = caller(hall)
    call(POSTS["dialog"], address="/", action="concentration")
    sent = [
        call(POSTS["games/{id}/press"], id=1, seen=n, intents=[f"tap {box}"])
        for n, box in enumerate("AKCD", 1)
    ]
    sent += [call(GETS["games/{id}/frame"], id=1, seen=seen) for seen in (None, 0, 2)]
    views = [[frame["view"], *(beat["view"] for beat in frame["beats"])] for frame in sent]
    shown = [{box["letter"] for view in each for box in view["boxes"] if box["value"]} for each in views]
    assert shown == [{"A"}, {"A", "K"}, {"C"}, {"C", "D"}, set(), {"C", "D"}, {"C", "D"}]
    assert "40213" not in str(sent)


def test_the_page_is_not_sent_what_only_terminals_use(hall):
    home = caller(hall)(POSTS["dialog"], address="/")
    assert not {"allowance", "all_waiting", "key"} & {*home, *home["today"]}


def test_a_very_long_game_is_reviewed_a_part_at_a_time_and_as_you(hall, ordered):
    call, game = caller(hall), sit(Accounts(hall).by_cookie(COOKIE), "concentration")
    game.table.play(1, [*(f"guess {number}" for number in range(10_000, 13_000)), "resign"])
    first, last = (call(GETS["games/{id}/review"], id=1, first=number) for number in (0, 3000))
    assert len(json.dumps(first)) < 1_500_000
    assert [view["number"] for view in last["views"]] == [3000, 3001, 3002]
    finish(sit(game.visit, seed=1))
    *findings, sheet = call(GETS["games/{id}/review"], id=2)["page"]["blocks"]
    assert "Guest" not in str(findings)
    assert [column["name"] for column in sheet["columns"]] == ["Guest", "Clive"]
