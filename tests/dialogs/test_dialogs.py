"""The dialogs as data, with no front."""

import re
from pathlib import Path
from urllib.parse import urldefrag

import pytest

import doorprize
from doorprize.dialogs import routes
from doorprize.dialogs.context import Context
from doorprize.dialogs.model import Choice
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people import house_rules
from doorprize.hall.people.visit import Visit
from doorprize.hall.streams import Change
from tests.support.games import press, resign, sit, stored

SOURCE = Path(doorprize.__file__).parent


def options(form, name):
    return [option.label for field in form.fields if field.name == name for option in field.options]


def test_home_starts_the_game_that_it_describes(visit):
    context = Context(visit)
    form = routes.show(context, "/greed")
    routes.submit(context, "/greed", "play", form.values | {"player2": "perfect", "rules": "farkle"})
    resign(sit(visit, 1))
    assert (
        routes.show(context, "/").cards[0].play.note == "You play against Perfect Percy, under Farkle rules"
    )
    routes.submit(context, "/", "greed", {})
    assert sit(visit, 2).title == "Farkle"
    assert stored("SELECT program FROM seats WHERE game = 2 AND program IS NOT NULL") == [("perfect",)]


@pytest.mark.parametrize("form", ["/greed", "/pad/new"])
@pytest.mark.parametrize("name", ["No #1", "10%25", "Gran's rules"])
def test_change_opens_kept_rules_whatever_they_are_called(visit, form, name):
    context = Context(visit)
    house_rules.keep(visit, GAMES["greed"], name, GAMES["greed"].edit("greed", {"target": "2600"}))
    editor = routes.submit(context, form, "change", routes.show(context, form).values | {"rules": name})
    as_a_browser_sends_it = urldefrag(editor.address).url
    assert routes.show(context, as_a_browser_sends_it).values["from"] == name


def test_a_choice_that_is_not_on_offer_any_more_is_never_replaced_in_silence(visit):
    context = Context(visit)
    values = routes.show(context, "/greed").values | {"rules": "Forgotten in another tab"}
    assert "not on offer now" in routes.submit(context, "/greed", "play", values).problem
    assert visit.unfinished() == []


def test_a_door_offers_no_score_pad_and_no_game_at_one_keyboard(hall):
    context = Context(Visit.caller(hall, "Ann"))
    assert "Score pad" not in [link.label for link in routes.show(context, "/").links]
    with pytest.raises(Refusal, match="no score pad"):
        routes.show(context, "/pad")
    for address in ("/greed", "/race", "/invite", "/greed/people"):
        form = routes.show(context, address)
        assert not {"A person", "All on this device"} & {*options(form, "player2"), *options(form, "where")}
    assert "Live" not in options(routes.show(context, "/invite"), "days")


@pytest.mark.parametrize("address", ["/greed", "/race", "/invite", "/pad", "/rules"])
@pytest.mark.parametrize("nonsense", ["", "nonsense", "9" * 30, "\x00"])
def test_a_form_shows_only_what_it_offers_whatever_it_is_sent(hall, address, nonsense):
    context = Context(Visit(hall, "server"))
    for name in routes.show(context, address).values:
        try:
            form = routes.show(context, address, routes.show(context, address).values | {name: nonsense})
        except Refusal:
            continue
        assert all(field.chosen for field in form.fields if isinstance(field, Choice))


def test_a_new_variant_reaches_every_menu_from_its_listing(visit, monkeypatch):
    race = GAMES["concentration-race"]
    relay = race._replace(
        title="Relay", short_name="relay", game=type("Relay", (race.game,), {"kind": "relay"})
    )
    monkeypatch.setitem(GAMES, "relay", relay)
    context = Context(visit)
    card = routes.show(context, "/").cards[-1]
    assert (card.title, card.looks) == ("Relay", "concentration")
    assert "Relay" in options(routes.show(context, "/invite"), "game")
    assert "Relay" in [tab.label for tab in routes.show(context, "/help").tabs]
    form = routes.show(context, card.options.address)
    assert routes.submit(context, form.address, "play", form.values).address == "/game/1"


def test_only_the_races_own_folder_and_the_catalogue_name_it():
    files = [path for path in SOURCE.rglob("*") if path.suffix in (".py", ".js") and "race" not in path.parts]
    naming = [
        path.name
        for path in files
        if re.search(r"""["'/](concentration-)?race\b|\bRACE\b""", path.read_text())
    ]
    assert naming == ["catalogue.py"]


def test_a_players_stream_tells_of_their_own_games_and_invitations_alone(hall):
    ann, bo, cy = (Visit(hall, "server", name, name.lower()) for name in ("Ann", "Bo", "Cy"))
    heard = {visit.stored().id: [] for visit in (ann, bo, cy)}
    for player, changes in heard.items():
        hall.streams.listen(lambda change, changes=changes: changes.append(change), player, "")
    code = Invitations(hall).invite(ann, others=[Wanted(player="Bo")], days=3).code
    assert list(heard.values()) == [[Change(with_others=True)], [Change(with_others=True)], []]
    press(sit(ann, Invitations(hall).join(bo, code).game), "throw")
    assert (heard[bo.player_id][-1], heard[cy.player_id]) == (Change(1, 1, with_others=True), [])


def test_rules_with_a_refused_change_are_not_said_to_be_kept(visit):
    context = Context(visit)
    form = routes.show(context, "/rules")
    form = routes.submit(context, form.address, "keep", form.values | {"target": "2600", "name": "Gran"})
    assert [field.note for field in form.fields if field.name == "name"] == ["Kept as Gran."]
    form = routes.submit(context, form.address, "keep", form.values | {"target": "375"})
    assert [field.note for field in form.fields if field.name == "name"] == ["Your changes are not kept yet."]


def test_a_guests_name_that_is_too_long_is_refused_and_not_cut(hall):
    with pytest.raises(Refusal, match=r"20 characters at most\. That has 22"):
        Invitations(hall).invite(Visit(hall, "server"), others=[Wanted()], name="Grandmother Wilhelmina")
