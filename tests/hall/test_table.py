from contextlib import suppress
from hashlib import sha256
from itertools import product

import pytest

from doorprize.games.errors import Refusal
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.rules.ruleset import PRESETS, STANDARD
from doorprize.hall.hall import Hall, NoSuchGame, StoreError
from doorprize.hall.people.visit import Visit
from doorprize.hall.table.table import Stale
from tests.support.games import finish, press, resign, sit, solve_boxes, step, stored, stored_moves, view


@pytest.fixture
def elsewhere(hall):
    """The same player in another process."""
    with Hall(hall.settings, hall.clock) as other:
        yield lambda: Visit.local(other)


def test_there_is_no_backing_out_after_seeing_the_dice(visit, elsewhere, rig):
    rig("124445")
    step(seat := sit(visit))
    assert view(sit(elsewhere())) == view(seat)
    assert view(seat).dice == (1, 2, 4, 4, 4, 5)


def test_the_same_box_is_open_on_resuming(visit, elsewhere):
    press((seat := sit(visit, "concentration")), "open k")
    assert view(sit(elsewhere(), "concentration")).open == view(seat).open != {}


def test_a_move_is_never_played_twice(visit, elsewhere):
    here, same_process, there = (sit(each, "concentration") for each in (visit, visit, elsewhere()))
    press(here, "open A")
    for seat in (same_process, there):
        with pytest.raises(Stale):
            seat.press("open B")
    assert view(there) == view(same_process) == view(here)
    assert stored_moves()[1:] == ["open A"]


def test_only_a_game_just_like_it_is_resumed(visit):
    asked = [{"friend": "Bo"}, {"friend": "Cy"}, {"friend": " BO"}, {}, {"seed": 1}, {"seed": 2}, {"seed": 1}]
    assert [sit(visit, **options).table.id for options in asked] == [1, 2, 1, 3, 4, 5, 4]


def test_a_failed_batch_takes_its_moves_back(visit):
    seat = sit(visit, "concentration")
    with pytest.raises(OSError, match="disk"), visit.hall.batch():
        press(seat, "open A")
        raise OSError("disk")
    assert seat.table.game.moves == stored_moves() == stored_moves()[:1]


def test_the_person_starts_first_and_the_alternation_is_remembered(visit, elsewhere):
    starters = []
    for each in (visit, elsewhere(), elsewhere()):
        seat = sit(each)
        starters.append(view(seat).names[0])
        resign(seat)
    assert starters == ["Ann", "Clive", "Ann"]


def test_one_games_rules_do_not_leak_into_the_next(visit, elsewhere):
    farkle = sit(visit, rules=PRESETS["farkle"])
    assert sit(visit).game.rules == STANDARD
    assert sit(elsewhere(), farkle.table.id).game.rules == PRESETS["farkle"]
    assert sit(elsewhere(), rules=PRESETS["farkle"]).table.id == farkle.table.id


def test_only_standard_unaided_games_are_ranked(visit, rig):
    rig("124445")
    hinted, boxes = sit(visit, opponent="cautious"), sit(visit, "concentration")
    step(hinted)
    press(hinted, "hint", "yes")
    press(boxes, "hint", "yes")
    metered = sit(visit, opponent="reckless", aids=["meter"])
    visit.prefer("meter", "")
    seats = [
        hinted,
        boxes,
        metered,
        sit(visit, seed=0),
        sit(visit, "concentration", seed=0),
        sit(visit, friend="Bo"),
    ]
    seats += [
        sit(visit, rules=read_rules({"target": 4000})),
        sit(visit, rules=read_rules({"target": 10_000})),
    ]
    assert [seat.table.unranked for seat in seats] == [
        *["coached"] * 3,
        "seeded",
        "seeded",
        "two at one keyboard",
        "house rules",
        "",
    ]


def test_an_unfinished_game_keeps_its_secrets(visit):
    assert sit(visit).table.record()["secret"] is None
    with pytest.raises(Refusal, match="not over"):
        sit(visit, "concentration").table.record()


def test_the_hash_shown_first_is_that_of_the_secret_shown_last(visit):
    shown = (seat := sit(visit, rules="target=1000")).table.commitment
    assert sha256(bytes.fromhex(finish(seat).table.revealed)).hexdigest() == shown


def test_realms_and_other_players_games_are_apart(hall, visit):
    game = solve_boxes(sit(visit, "concentration")).table.id
    caller = Visit.caller(hall, "Ann")
    assert sit(caller, "concentration").table.id != game
    assert Visit.caller(hall, " ANN ").player.id == caller.player.id != visit.player.id
    with pytest.raises(NoSuchGame):
        sit(caller, game)


def test_nothing_is_stored_for_a_guest_who_never_plays(hall):
    Visit(hall, "server").prefer("tutor", "on")
    assert stored("SELECT * FROM players") == []


def test_a_full_disk_in_mid_batch_fails_the_whole_batch(hall):
    seats = [sit(Visit.caller(hall, f"Caller {n}"), "concentration") for n in range(20)]
    hall.store.run("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="full"), hall.batch():
        for guess, seat in product(range(10_000, 10_050), seats):
            with suppress(StoreError, Refusal):  # as the server's clerk does, to go on to the next player
                press(seat, f"guess {guess}")
    assert (
        [len(seat.table.game.moves) for seat in seats]
        == [len(stored_moves(n)) for n in range(1, 21)]
        == [1] * 20
    )


def test_a_guest_whose_entry_was_rolled_back_does_not_become_the_next_player(hall):
    guest = Visit(hall, "server")
    with pytest.raises(OSError, match="disk"), hall.batch():
        sit(guest)
        raise OSError("disk")
    other = sit(Visit(hall, "server"), "concentration")
    assert guest.stored().id != other.table.seats[0].player
