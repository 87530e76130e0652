"""The first release's routes keep their keys. `routes-1.0.0.json` is what `tour` gave against that release."""

import json
from pathlib import Path

from tests.support.server import Client, RiggedServer


def keys(value, path=""):
    if isinstance(value, list):
        return {key for item in value for key in keys(item, f"{path}[]")}
    if not isinstance(value, dict):
        return set() if value is None else {path}
    return {
        key for name, item in value.items() for key in keys(item, f"{path}.{'*' if name.isdigit() else name}")
    }


def tour(server):
    found, ann, bo = {}, Client(server), Client(server)

    def call(route, body=None, by=ann, **parts):
        answer = by(route.format(**parts), body)
        found.setdefault(f"{'GET' if body is None else 'POST'} {route}", set()).update(keys(answer))
        return answer

    def move(game, do, **more):
        return call("games/{id}/moves", {"seen": game["view"]["number"], "do": do, **more}, id=game["id"])

    call("register", {"name": "Ann", "password": "a long secret"})
    call("preferences", {"name": "meter", "value": "on"})
    game = move(
        call("games/{id}", id=call("games", {"game": "greed", "opponent": "cautious"})["id"]), "throw"
    )
    call("games/{id}/hint", {}, id=1)
    move(game, "bank", keep="1444")
    move(move(game, "bank", keep="1444", sure=True), "resign")
    move(game, "throw")
    game = call("games/{id}", id=call("games", {"game": "daily"})["id"])
    call("me")
    for letter in "ABCK":
        game = move(game, "open", what=letter)
    call("games/{id}/hint", {}, id=2)
    move(game, "guess", what="40213")
    for route in ("games/{id}", "games/{id}/review", "games/{id}/check"):
        for number in (1, 2):
            call(route, id=number)
    for route in ("games", "games/1/record", "tables/statistics", "help/farkle", "help/concentration"):
        call(route)
    call("advice", {"dice": "124445", "seat": "first"})
    code = call("invitations", {})["code"]
    game = call("games/{id}", id=call("invitations/{code}/join", {}, bo, code=code)["id"])
    call("invitations/{code}", code=code)
    move(move(game, "throw"), "resign")
    for by in (ann, bo):
        call("games/{id}/rematch", {}, by, id=3)
    call("sign-out", {})
    return found


def test_no_key_has_gone(home, rig, ordered):
    rig("124445", "223346", "122346")
    with RiggedServer(home, terminals=False) as server:
        now = tour(server)
    then = json.loads(Path(__file__).with_name("routes-1.0.0.json").read_text())
    assert {route: gone for route, old in then.items() if (gone := set(old.split()) - now[route])} == {}
