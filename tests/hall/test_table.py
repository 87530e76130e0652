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
from tests.support.games import finish, solve_boxes, step, stored, stored_moves


@pytest.fixture
def elsewhere(hall):
    """The same player in another process."""
    with Hall(hall.settings, hall.clock) as other:
        yield lambda: Visit.local(other)


def test_there_is_no_backing_out_after_seeing_the_dice(visit, elsewhere, rig):
    rig("124445")
    step(seat := visit.greed())
    assert elsewhere().greed().view() == seat.view()
    assert seat.view().dice == (1, 2, 4, 4, 4, 5)


def test_the_same_box_is_open_on_resuming(visit, elsewhere):
    (seat := visit.concentration()).open(1, "k")
    assert elsewhere().concentration().view().open == seat.view().open != {}


def test_a_move_is_never_played_twice(visit, elsewhere):
    here = visit.concentration()
    there = elsewhere().concentration()
    here.open(1, "A")
    for seat in (here, there):
        with pytest.raises(Stale):
            seat.open(1, "B")
    assert there.view() == here.view()
    assert stored_moves()[1:] == ["open A"]


def test_a_failed_batch_takes_its_moves_back(visit):
    seat = visit.concentration()
    with pytest.raises(OSError, match="disk"), visit.hall.batch():
        seat.open(1, "A")
        raise OSError("disk")
    assert seat.table.game.moves == stored_moves() == stored_moves()[:1]


def test_the_person_starts_first_and_the_alternation_is_remembered(visit, elsewhere):
    starters = []
    for each in (visit, elsewhere(), elsewhere()):
        seat = each.greed()
        starters.append(seat.view().names[0])
        seat.resign(seat.table.number)
    assert starters == ["Ann", "Classic", "Ann"]


def test_one_games_rules_do_not_leak_into_the_next(visit, elsewhere):
    farkle = visit.greed(rules=PRESETS["farkle"])
    assert visit.greed().rules == STANDARD
    assert elsewhere().seat(farkle.table.id).rules == PRESETS["farkle"]
    assert elsewhere().greed(rules=PRESETS["farkle"]).table.id == farkle.table.id


def test_only_standard_unaided_games_are_ranked(visit, rig):
    rig("124445")
    hinted, boxes = visit.greed("cautious"), visit.concentration()
    step(hinted)
    hinted.hint()
    boxes.hint()
    (metered := visit.greed("reckless")).meter(0)
    seats = [
        hinted,
        boxes,
        metered,
        visit.greed(seed=0),
        visit.concentration(seed=0),
        visit.greed(friend="Bo"),
    ]
    seats += [
        visit.greed(rules=read_rules({"target": 4000})),
        visit.greed(rules=read_rules({"target": 10_000})),
    ]
    assert [seat.table.row.unranked for seat in seats] == [
        *["coached"] * 3,
        "seeded",
        "seeded",
        "two at one keyboard",
        "house rules",
        "",
    ]


def test_an_unfinished_game_keeps_its_secrets(visit):
    assert visit.greed().table.record()["secret"] is None
    with pytest.raises(Refusal, match="not over"):
        visit.concentration().table.record()


def test_the_hash_shown_first_is_that_of_the_secret_shown_last(visit):
    shown = (seat := visit.greed()).table.commitment
    assert sha256(bytes.fromhex(finish(seat).table.revealed)).hexdigest() == shown


def test_realms_and_other_players_games_are_apart(hall, visit):
    game = solve_boxes(visit.concentration()).table.id
    caller = Visit.caller(hall, "Ann")
    assert caller.concentration().table.id != game
    assert Visit.caller(hall, " ANN ").player.id == caller.player.id != visit.player.id
    with pytest.raises(NoSuchGame):
        caller.seat(game)


def test_nothing_is_stored_for_a_guest_who_never_plays(hall):
    Visit(hall, "server").prefer("tutor", "on")
    assert stored("SELECT * FROM players") == []


def test_a_full_disk_in_mid_batch_fails_the_whole_batch(hall):
    seats = [Visit.caller(hall, f"Caller {n}").concentration() for n in range(20)]
    hall.store.run("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="full"), hall.batch():
        for guess, seat in product(range(10_000, 10_050), seats):
            with suppress(StoreError, Refusal):  # as the server's clerk does, to go on to the next player
                seat.guess(seat.table.number, str(guess))
    assert (
        [len(seat.table.game.moves) for seat in seats]
        == [len(stored_moves(n)) for n in range(1, 21)]
        == [1] * 20
    )


def test_a_guest_whose_entry_was_rolled_back_does_not_become_the_next_player(hall):
    guest = Visit(hall, "server")
    with pytest.raises(OSError, match="disk"), hall.batch():
        guest.greed()
        raise OSError("disk")
    other = Visit(hall, "server").concentration()
    assert guest.stored().id != other.table.seats[0].player
