"""People, blocks, open invitations, pauses, talk and the news."""

import json

import pytest

from doorprize.games.errors import Refusal
from doorprize.hall import admin
from doorprize.hall.calendar import DAY
from doorprize.hall.hall import Hall
from doorprize.hall.lobby import blocking, deadlines, pauses
from doorprize.hall.lobby.agenda import agenda
from doorprize.hall.lobby.calls import calls
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people import directory, merging
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import talking
from doorprize.hall.play.sitting import Sitting
from doorprize.hall.scores import news
from doorprize.hall.scores.statistics import statistics
from tests.support.games import press, resign, sit

PUBLIC = Wanted(public=True)
BUST = "223346"


def account(hall, name, realm="server"):
    visit = Visit(hall, realm, name, name.lower())
    visit.stored()
    return visit


@pytest.fixture
def people(hall):
    return [account(hall, name) for name in ("Ann", "Bo", "Cy")]


@pytest.fixture
def callers(hall):
    return [account(hall, name, "door") for name in ("Ann", "Bo", "Cy")]


def seated(host, *others, wanted=None, name=""):
    """Start a game over days, and return everyone's sitting at it."""
    lobby = Invitations(host.hall)
    code = lobby.invite(host, others=[wanted or Wanted()] * len(others), days=3).code
    games = [lobby.join(other, code, name).game for other in others]
    return [Sitting(visit, games[-1]) for visit in (host, *others)]


def first_beats_second(sittings, rig):
    rig(BUST)
    press(sittings[0], "throw")
    sittings[1].frame()
    resign(sittings[1])


def labels(visit):
    return [person.label for person in directory.people(visit)]


def notes(visit):
    return [item.note for item in agenda(visit)]


def heard(sitting):
    return [str(message) for message in sitting.talking.read()]


def headlines(hall, realm):
    return {day.name: day.lines for day in news.edition(hall, realm).days}


def test_people_lists_those_who_are_on_first_with_the_record_against_each(hall, people, rig, clock):
    ann, bo, cy = people
    first_beats_second(seated(ann, bo), rig)
    clock.now += 3 * DAY
    hall.streams.listen(print, cy.player_id, "")
    assert [(each.name, each.summary) for each in directory.people(ann)] == [
        ("Cy", "On now. You have not played each other yet."),
        ("Bo", "Here 3 days ago. You won 1 and they won 0."),
    ]
    assert ("Ann", "1", "0", "1") in [
        row for block in statistics(bo).blocks for row in getattr(block, "rows", ())
    ]


def test_a_guest_is_listed_only_for_those_who_played_them_and_can_be_challenged(hall, people, rig):
    ann, bo, _ = people
    guest = Visit(hall, "server")
    first_beats_second(seated(ann, guest, name="Di"), rig)
    assert labels(ann)[0] == "Di (guest)"
    assert "Di (guest)" not in labels(bo)
    with pytest.raises(Refusal, match="not listed"):
        Invitations(hall).invite(bo, others=[Wanted(player_id=guest.player_id)], days=1)
    Invitations(hall).invite(ann, others=[Wanted(player_id=guest.player_id)], days=1)
    assert "Ann challenges you" in notes(guest)


def test_a_hidden_account_is_seen_only_by_its_rivals_and_never_as_on(hall, people):
    ann, bo, cy = people
    seated(ann, bo)
    directory.set_hidden(ann, True)
    hall.streams.listen(print, ann.player_id, "")
    assert labels(cy) == ["Bo"]
    assert directory.person(bo, ann.player_id).whereabouts == ""
    with pytest.raises(Refusal):
        directory.person(cy, ann.player_id)


def test_realms_do_not_see_each_other(people, callers):
    with pytest.raises(Refusal):
        directory.person(callers[0], people[1].player_id)


def test_a_caller_is_on_until_they_hang_up_or_their_door_falls_silent(callers, clock):
    ann, bo, cy = callers
    directory.note_on_the_line(bo)
    directory.note_on_the_line(cy)
    directory.note_on_the_line(cy, is_on=False)
    assert [each.name for each in directory.people(ann) if each.is_on] == ["Bo"]
    clock.now += directory.ON_FOR + 1
    assert not any(each.is_on for each in directory.people(ann))


def test_a_merged_player_keeps_their_rivals_and_stays_blocked(hall, people, rig):
    ann, bo, cy = people
    first_beats_second(seated(ann, bo), rig)
    blocking.block(ann, bo.player_id, "Bo")
    with hall.store.transaction():
        merging.merge(hall, bo.player, cy.player)
    [rival] = directory.people(ann)
    assert (rival.name, rival.record.won, rival.is_blocked) == ("Cy", 1, True)


def test_an_open_invitation_goes_to_the_first_who_takes_it(hall, callers, people):
    ann, bo, cy = callers
    lobby = Invitations(hall)
    code = lobby.invite(ann, others=[PUBLIC], days=3).code
    lobby.invite(ann, others=[Wanted("Cy")], days=3)
    assert [len(lobby.free_to_take(visit, 9)) for visit in (ann, bo, people[1])] == [0, 1, 0]
    assert lobby.join(bo, code).game
    assert lobby.free_to_take(cy, 9) == []


def test_open_invitations_are_limited_and_a_live_one_needs_its_host(hall, people):
    ann, bo, _ = people
    lobby = Invitations(hall)
    lobby.invite(ann, others=[PUBLIC])
    assert lobby.free_to_take(bo, 9) == []
    hall.streams.listen(print, ann.player_id, "")
    assert len(lobby.free_to_take(bo, 9)) == 1
    lobby.invite(ann, others=[PUBLIC], days=1)
    with pytest.raises(Refusal, match="Cancel one first"):
        lobby.invite(ann, others=[PUBLIC], days=3)
    with pytest.raises(Refusal, match="Sign up first"):
        lobby.invite(Visit(hall, "server"), others=[PUBLIC])


def test_a_block_stops_talk_challenges_open_seats_and_rematches(hall, people, rig):
    ann, bo, cy = people
    lobby = Invitations(hall)
    table = seated(ann, bo, cy)
    finished = seated(ann, bo)
    first_beats_second(finished, rig)
    lobby.invite(bo, others=[Wanted("Ann")], days=1)
    code = lobby.invite(ann, others=[PUBLIC], days=1).code
    table[1].talking.say("Before")

    blocking.block(ann, bo.player_id, "Bo")
    table[1].talking.say("After")
    assert not any("challenges" in note or "message" in note for note in notes(ann))
    assert (heard(table[0]), heard(table[2])) == ([], ["Bo: Before", "Bo: After"])
    assert lobby.free_to_take(bo, 9) == []
    for attempt in (
        lambda: lobby.invite(bo, others=[Wanted("Ann")], days=7),
        lambda: lobby.join(bo, code),
        lambda: press(finished[1], "again"),
    ):
        with pytest.raises(Refusal, match=r"blocked|not taking challenges"):
            attempt()

    blocking.unblock(ann, bo.player_id)
    assert lobby.join(bo, code).game


def test_a_turn_calls_under_one_token_however_many_moves_it_has(hall, people, rig):
    ann, bo, _ = people
    first, second = seated(ann, bo)
    [token] = calls(hall, ann.player_id).tokens
    rig("112346", "22346", BUST)
    press(first, "throw")
    assert (calls(hall, ann.player_id).tokens, calls(hall, bo.player_id).tokens) == ([token], [])
    hall.table(1).play(1, ["keep 1", "throw"])
    second.frame()
    press(second, "throw")
    assert len({token, *calls(hall, ann.player_id).tokens}) == 2


def test_a_pause_needs_everyone_and_then_nobody_can_be_late_until_it_is_over(hall, callers, clock, rig):
    ann, bo, cy = callers
    first, *_ = seated(ann, bo, cy)
    table = first.table
    pauses.ask_or_agree(hall, table, 1, 14)
    assert notes(cy) == ["Bo asks for a pause"]
    with pytest.raises(Refusal, match="not the pause"):
        pauses.ask_or_agree(hall, table, 0, 7)
    pauses.ask_or_agree(hall, table, 0, 14)
    assert not table.row.paused_until
    pauses.ask_or_agree(hall, table, 2, 14)
    assert "paused until" in notes(ann)[0]

    rig(BUST)
    press(first, "throw")  # A move in the pause does not start the next player's clock.
    days_survived = 0
    while len(table.people_playing) == 3:
        clock.now += DAY
        deadlines.end_overdue(hall, "door")
        days_survived += 1
    assert days_survived == 14 + 3


def test_one_no_ends_the_asking_and_a_shorter_pause_cuts_none_short(hall, people):
    table = seated(*people[:2])[0].table
    pauses.ask_or_agree(hall, table, 0, 28)
    pauses.refuse_or_withdraw(hall, table, 1)
    assert (pauses.request(table), table.row.paused_until) == (None, 0)
    assert notes(people[0]) == ["Your move, 3 days left. No pause was agreed"]
    table.play(0, ["throw"])
    assert "pause" not in notes(people[0])[0]
    for days in (28, 7):
        for seat in (0, 1):
            pauses.ask_or_agree(hall, table, seat, days)
    assert table.row.paused_until == hall.clock() + 28 * DAY


def test_a_message_waits_across_a_restart_and_is_told_of_until_it_is_read(hall, people):
    ann, bo, _ = people
    seated(ann, bo)[0].talking.say("  Your\tgo \x1b[31m|04soon\u202e \x07")
    with Hall(hall.settings, hall.clock) as restarted:
        bo = account(restarted, "Bo")
        assert notes(bo) == ["Ann's move, 3 days left. 1 new message"]
        assert heard(Sitting(bo, 1)) == ["Ann: Your go soon"]
        assert notes(bo) == ["Ann's move, 3 days left"]


def test_a_last_word_after_the_ending_is_told_of(people, rig):
    ann, bo, _ = people
    sittings = seated(ann, bo)
    first_beats_second(sittings, rig)
    sittings[0].frame()
    assert notes(ann) == []
    sittings[1].talking.say("Good game!")
    assert notes(ann) == ["You won. 1 new message"]


def test_talk_is_kept_from_watchers_and_records(people):
    ann, bo, cy = people
    first, _ = seated(ann, bo)
    first.talking.say("Our secret")
    watcher = Sitting(cy, 1, link=first.link().code)
    assert heard(watcher) == []
    with pytest.raises(Refusal, match="only for the game's players"):
        watcher.talking.say("Hello")
    assert "secret" not in json.dumps(first.table.record()).replace('"secret"', "")


def test_the_limits_on_talk(people, clock, monkeypatch):
    first, second = seated(*people[:2])
    say = first.talking.say
    for refused, cause in (("x" * 141, "140 characters"), (" \u200b ", "nothing to send")):
        with pytest.raises(Refusal, match=cause):
            say(refused)
    for number in range(10):
        say(f"{number}")
        say(f"{number}")  # Sent twice, it counts once.
    with pytest.raises(Refusal, match="10 messages a minute"):
        say("More")
    clock.now += 60
    say("x" * 140)
    assert len(heard(second)) == 11
    monkeypatch.setattr(talking, "MOST_IN_A_GAME", 11)
    with pytest.raises(Refusal, match="is full"):
        say("More")


def test_muting_and_the_hosts_switch(hall, people):
    ann, bo, _ = people
    first, second = seated(ann, bo)
    second.talking.set_muted(True)
    first.talking.say("Hello?")
    assert (heard(second), "message" in notes(bo)[0]) == ([], False)
    second.talking.set_muted(False)
    assert heard(second) == ["Ann: Hello?"]

    hall.settings = hall.settings._replace(talk=False)
    assert heard(second) == []
    assert "messages" not in [action.intent for action in Sitting(ann, 1).flow.menu()]
    with pytest.raises(Refusal, match="switched off"):
        first.talking.say("Anyone?")


def test_what_a_removed_player_said_goes_with_them(hall, people):
    first, second = seated(*people[:2])
    first.talking.say("Mine")
    second.talking.say("Rude")
    admin.remove_player(hall, people[1].player)
    assert heard(first) == ["You: Mine"]


def test_a_doors_news_tells_who_beat_whom_day_by_day_under_todays_names(hall, callers, rig, clock):
    ann, bo, cy = callers
    first_beats_second(seated(ann, bo), rig)
    clock.now += DAY
    for _ in range(2):
        first_beats_second(seated(cy, ann), rig)
    admin.rename_player(hall, bo.player, "Bob")
    assert headlines(hall, "door") == {
        "Today": ["Cy beat Ann at Greed, 2 times."],
        "Yesterday": ["Ann beat Bob at Greed."],
    }
    assert headlines(hall, "server") == {}


def test_a_servers_private_games_and_hidden_players_stay_out_of_the_news(hall, people, rig):
    ann, bo, cy = people
    first_beats_second(seated(ann, cy), rig)
    assert headlines(hall, "server") == {}
    first_beats_second(seated(ann, bo, wanted=PUBLIC), rig)
    assert headlines(hall, "server") == {"Today": ["Ann beat Bo at Greed."]}
    directory.set_hidden(bo, True)
    assert headlines(hall, "server") == {"Today": ["Ann beat someone at Greed."]}
    admin.set_banned(hall, ann.player, True)
    assert headlines(hall, "server") == {}


def test_a_record_is_news_only_if_it_beats_one_and_only_while_it_is_ranked(hall, callers, rig):
    def big_turn_then_give_up(visit, dice):
        sitting = sit(visit)
        rig(dice, BUST)
        press(sitting, "throw")
        sitting.table.play(1, [f"keep {dice[:3]}", "bank"])
        sitting.frame()
        resign(sitting)
        return sitting.table.id

    ann, bo, cy = callers
    big_turn_then_give_up(ann, "666234")
    big_turn_then_give_up(cy, "555234")
    assert headlines(hall, "door") == {}
    game = big_turn_then_give_up(bo, "111234")
    assert headlines(hall, "door") == {"Today": ["Bo set a new record at Greed: a turn of 1,000."]}
    admin.remove_score(hall, game)
    assert headlines(hall, "door") == {}


def test_the_news_comes_a_week_at_a_time(hall, callers, rig, clock):
    for _ in range(9):
        clock.now += 2 * DAY
        first_beats_second(seated(*callers[:2]), rig)
    latest = news.edition(hall, "door")
    rest = news.edition(hall, "door", latest.earlier)
    assert (len(latest.days), len(rest.days), rest.earlier) == (7, 2, None)
