"""Score pads from one week to the next."""

import csv
import io
from xml.etree import ElementTree

import pytest

from doorprize.dialogs import routes
from doorprize.dialogs.context import Context
from doorprize.games.errors import Refusal
from doorprize.games.sheet_picture import as_svg
from doorprize.hall.lobby import links
from doorprize.hall.pads import families, files, standings
from doorprize.hall.people import merging
from doorprize.hall.people.visit import Visit
from doorprize.hall.play.sitting import Sitting
from doorprize.hall.scores.history import history
from tests.support.games import press, sit, stored


def started(visit, address, action="play", **values):
    goto = routes.submit(Context(visit), address, action, values)
    return sit(visit, int(goto.address.removeprefix("/game/")))


def smiths(visit, **values):
    return started(visit, "/pad/new", name1="Dad", name2="Nana", name3="Bo", **{"family": "Smiths"} | values)


def won_by(pad, name, points=1000):
    while pad.game.names[pad.game.to_move] != name:
        press(pad, "bust")
    return press(pad, f"entry {points}", "end", "yes")


def wins(visit):
    return {family.title: standings.wins_in_a_line(visit, family.id) for family in families.of(visit)}


def test_a_family_starts_again_in_one_press_with_its_players_and_rules(visit):
    won_by(
        press(smiths(visit, rules="farkle", target="7,777", any="on"), "add Cy", "remove 2", "target 50000"),
        "Dad",
    )
    [family, *_] = routes.show(Context(visit), "/pad").items
    assert (family.label, family.note) == ("Smiths", "A new game for Dad, Nana and Bo. Games won: Dad 1")

    game = started(visit, "/pad", family.word).game
    assert (game.names, game.title) == (("Nana", "Bo", "Dad"), "Farkle")
    assert (game.ledger.target, game.ledger.checks_totals) == (7777, False)


def test_standings_and_records_follow_corrections_and_leave_out_what_was_discarded(visit):
    first = won_by(smiths(visit), "Dad", 3000)
    won_by(smiths(visit), "Nana", 2000)
    won_by(smiths(visit), "Dad")
    press(won_by(smiths(visit), "Bo", 9000), "discard", "yes")
    assert wins(visit) == {"Smiths": "Dad 2, Nana 1"}
    assert "Biggest turn: 3,000, by Dad" in str(standings.page(visit))

    press(first, "fix 1 0 500", "fix 1 1 600")
    assert wins(visit) == {"Smiths": "Nana 2, Dad 1"}
    assert "Biggest turn: 2,000, by Nana" in str(standings.page(visit))
    assert [entry.result for entry in history(visit)[0]] == [
        "discarded",
        "Dad won with 1,000",
        "Nana won with 2,000",
        "Nana won with 600",
    ]
    assert routes.show(Context(visit), "/scores").page.title == "Families"


def test_people_with_no_family_name_are_remembered_and_can_take_one(visit):
    won_by(smiths(visit, family=""), "Bo")
    won_by(started(visit, "/pad/new", name1="bo", name2="NANA", name3="Dad"), "bo")
    won_by(started(visit, "/pad/new", name1="Ed", name2="Flo"), "Ed")
    assert [line.lower() for line in wins(visit).values()] == ["ed 1", "bo 2"]
    won_by(smiths(visit), "Bo")
    assert wins(visit) == {"Smiths": "Bo 3", "Ed and Flo": "Ed 1"}


def test_a_forgotten_family_keeps_its_games_and_is_nobody_elses_to_touch(visit, hall):
    won_by(smiths(visit), "Bo")
    [family] = families.of(visit)
    stranger = Visit(hall, "server", "Eve", "eve")
    for address, action in (
        (f"/family/forget?family={family.id}", "forget"),
        ("/sheet/latecomer?game=1", "add"),
    ):
        with pytest.raises(Refusal):
            routes.submit(Context(stranger), address, action, {"name": "Eve"})
    routes.submit(Context(visit), f"/family/forget?family={family.id}", "forget", {})
    assert (families.of(visit), history(visit)[0][0].result) == ([], "Bo won with 1,000")


def test_a_guests_families_go_with_them_when_they_sign_in(hall):
    guest, member = Visit(hall, "server"), Visit(hall, "server", "Ann", "ann")
    won_by(smiths(guest), "Bo")
    with hall.store.transaction():
        merging.merge(hall, guest.stored(), member.stored())
    assert wins(member) == {"Smiths": "Bo 1"}


def test_the_same_names_start_a_new_sheet_unless_nothing_is_written_yet(visit):
    assert smiths(visit).table.id == smiths(visit).table.id == 1
    press(sit(visit, 1), "bust")
    assert smiths(visit).table.id == 2
    press(sit(visit, friend="Bo", real_dice=True), "bust")
    assert sit(visit, friend="Bo", real_dice=True).game.moves == []


def test_a_target_that_rules_can_hold_goes_into_them(visit):
    pad = smiths(visit, target="4000")
    assert (pad.game.rules.target, pad.game.moves) == (4000, [])
    with pytest.raises(Refusal, match="nothing to take back"):
        smiths(visit, target="0").press("undo")


def test_a_person_may_be_called_after_an_opponent(visit):
    press(started(visit, "/pad/new", name1="Steady", name2="perfect"), "add Classic")
    assert stored("SELECT DISTINCT program FROM seats UNION SELECT program FROM pad_players") == [(None,)]


def test_rules_from_a_link_are_offered_on_the_pad(hall):
    context = Context(Visit(hall, "server"))
    link = "base=greed&target=4000&opening=0"
    editor = routes.show(context, f"/rules?{link}")
    form = routes.show(context, routes.submit(context, editor.address, "pad", editor.values).address)
    assert form.values["rules"] == link
    [rules] = [field for field in routes.show(context, "/pad").fields if field.name == "rules"]
    assert (rules.options[-1].value, rules.options[-1].label) == (link, "From the link that you opened")


def test_in_a_file_a_name_stays_text(visit):
    names = ["=1+1", "+44", "-x", "@a", 'a;=b,"c"', "<b>Zoë"]
    pad = sit(visit, players=names[1:], name=names[0], real_dice=True)
    table = press(pad, "entry 550", "entry -50", "yes", "bust", "skip").table

    text = files.as_csv(table)
    assert text.startswith("\ufeff")
    heading, first_round, totals = csv.reader(io.StringIO(text))
    assert heading[1:7] == ["'=1+1", "'+44", "'-x", "'@a", 'a;\'=b,"c"', "<b>Zoë"]
    assert not any(cell[0] in "=+-@" for cell in heading)
    assert first_round[:8] == ["1", "550", "-50", "bust", "", "", "", "550"]
    assert totals[:3] == ["Total", "550", "-50"]

    picture = ElementTree.fromstring(as_svg(files.as_a_picture(table)))
    assert set(names) <= set(picture.itertext())
    assert "&lt;b&gt;Zoë" in files.to_print(table)


def test_only_a_game_of_dice_has_a_sheet(visit):
    with pytest.raises(Refusal, match="no score sheet"):
        files.as_csv(sit(visit, "concentration").table)


def test_play_again_keeps_the_evenings_table_and_takes_its_followers_along(visit, hall):
    pad = won_by(press(smiths(visit), "add Cy", "remove 2"), "Dad")
    follower = Sitting(Visit(hall, "server"), 1, link=pad.link().code)
    again = sit(visit, press(pad, "again").next_game)
    assert again.game.names == ("Nana", "Cy", "Dad")
    assert links.shared_game(hall, follower.next_to_follow) == again.table.id
    assert families.of(visit)[0].players == ["Dad", "Nana", "Bo"]
    assert history(visit)[0][0].title == "Greed for Smiths"


def test_a_renamed_player_keeps_their_games_and_their_seat(visit):
    first = won_by(smiths(visit), "Dad", 3000)
    second = sit(visit, press(first, "again").next_game)
    won_by(press(second, "rename 2 Papa"), "Papa")
    assert (wins(visit), families.of(visit)[0].players) == ({"Smiths": "Papa 2"}, ["Papa", "Nana", "Bo"])
    assert "Biggest turn: 3,000, by Papa" in str(standings.page(visit))
    press(second, "rename 2 Dad")
    assert wins(visit) == {"Smiths": "Dad 2"}
