"""No one loses a game unfairly, and everyone is told why it ended."""

import json
from contextlib import suppress

import pytest

from doorprize.games.errors import Refusal
from doorprize.hall import admin
from doorprize.hall.hall import Hall, StoreError
from doorprize.hall.lobby import forfeits
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores.history import history
from doorprize.hall.table.table import Stale
from tests.support.clock import stay_open
from tests.support.games import press, resign, sit, step, stored, view
from tests.support.screen import Desk


@pytest.fixture
def gather(hall, rig):
    """All present, and the first has thrown."""

    def at_one_table(*names, thrown=True, computers=(), days=0):
        host, *others = visits = [Visit(hall, "server", name, name.lower()) for name in names]
        lobby = Invitations(hall)
        wanted = [Wanted()] * len(others) + [Wanted(computer=name) for name in computers]
        code = lobby.invite(host, others=wanted, days=days).code
        game = [lobby.join(visit, code).game for visit in others][-1]
        sittings = [sit(visit, game) for visit in visits]
        for sitting in sittings:
            sitting.arrive(sitting.dice_check)
        if thrown:
            rig("124445")
            step(sittings[0])
        forfeits.tick(hall)
        return sittings

    return at_one_table


@pytest.fixture
def wait(hall, clock):
    def ticking(seconds, meanwhile=lambda: None):
        for _ in range(seconds // 2):
            clock.now += 2
            meanwhile()
            forfeits.tick(hall)

    return ticking


def go(sitting):
    sitting.leave(sitting.dice_check)


def come(sitting):
    sitting.arrive(sitting.dice_check)


def results():
    return stored("SELECT name, won FROM results JOIN players ON id = player WHERE ranked ORDER BY id")


def test_no_moving_out_of_turn_and_no_hints(gather):
    ann, bo = gather("Ann", "Bo")
    with pytest.raises(Refusal, match="not your turn"):
        press(bo, "throw")
    for aid in ("hint", "meter", "tutor"):
        with pytest.raises(Refusal, match="no hints"):
            ann.press(aid)


def test_a_dropped_line_has_its_grace_and_the_cause_is_told_everywhere(gather, wait, cli, tmp_path):
    ann, bo = gather("Ann", "Bo")
    for away in (118, 118, 120):
        assert not view(ann).over
        come(bo)
        wait(2)
        go(bo)
        assert str(ann.presence) == ""  # a reload is no news
        wait(4)
        assert str(ann.presence) == "Bo is away, and forfeits in 116 s."
        wait(away - 4)
    assert (view(bo).says, results()) == ("You forfeit: away for too long.", [("Ann", 1), ("Bo", 0)])
    assert history(bo.visit)[0][0].result == "forfeited: away for too long"
    (path := tmp_path / "game.json").write_text(json.dumps(ann.table.record()))
    assert "Bo forfeits: away for too long." in cli("replay", path)[1]


def test_a_player_whose_requests_arrive_is_there_though_their_socket_is_not(gather, wait):
    ann, bo = gather("Ann", "Bo")
    go(bo)
    wait(600, bo.frame)
    assert (ann.game.over, str(ann.presence)) == (False, "")


def test_sitting_on_a_move_forfeits_and_a_reload_buys_no_time(gather, wait):
    ann, bo = gather("Ann", "Bo")
    wait(15 * 60 + 60, lambda: (go(ann), come(ann)))
    assert (str(ann.presence), str(bo.presence)) == (
        "Move, or you forfeit in 60 s.",
        "Ann is not moving, and forfeits in 60 s.",
    )
    wait(60)
    assert view(bo).says == "Ann forfeits: too long over one move."


def test_at_a_large_table_a_phone_may_sleep_until_its_turn_and_the_rest_play_on(gather, wait):
    ann, bo, cy = gather("Ann", "Bo", "Cy")
    go(bo)
    wait(600)
    press(ann, "all", "bank")
    assert ann.game.to_move == 1
    wait(120)
    assert (view(cy).mine, view(bo).out, bo.visit.unfinished()) == (True, (1,), [])


def test_a_game_that_both_had_left_waits_and_is_at_last_called_off(gather, wait, hall, clock):
    ann, bo = gather("Ann", "Bo")
    for sitting in (ann, bo):
        go(sitting)
    wait(60)
    come(bo)
    wait(3600)
    assert (ann.game.over, str(bo.presence)) == (False, "Ann is not here. The game waits for them.")
    stay_open(hall, days=7)
    assert (view(bo).banner, "nobody came back" in view(bo).says, results()) == ("CALLED OFF", True, [])


def test_a_step_of_the_clock_forfeits_nobody(gather, wait, clock):
    ann, bo = gather("Ann", "Bo")
    go(bo)
    for jump in (300, -300, 86400):
        clock.now += jump
        wait(2)
    assert not ann.game.over


def test_a_full_disk_forfeits_nobody(gather, wait, hall, clock):
    ann, _ = gather("Ann", "Bo")
    wait(15 * 60 + 100)
    hall.store.run("PRAGMA query_only = ON")
    with pytest.raises(StoreError):
        press(ann, "all", "bank")
    for _ in range(50):
        with suppress(StoreError):
            wait(2)
    hall.store.run("PRAGMA query_only = OFF")
    wait(15 * 60)
    assert not ann.game.over


def test_a_rematch_that_starts_without_you_is_no_loss(gather, wait, hall):
    ann, bo = gather("Ann", "Bo")
    go(press(resign(ann), "again", "review"))
    come(second := sit(bo.visit, press(bo, "again").next_game))
    step(second)
    wait(124)
    assert (view(second).says, view(second).banner) == ("Ann leaves: never came to the table.", "CALLED OFF")
    assert results() == [("Ann", 0), ("Bo", 1)]


def test_with_two_people_and_a_computer_a_phone_may_sleep_until_its_turn(gather, wait):
    ann, bo = gather("Ann", "Bo", computers=["casual"])
    go(bo)
    wait(600)
    assert (ann.game.playing, str(ann.presence)) == ([0, 1, 2], "")
    press(ann, "all", "bank")
    wait(120)
    assert (ann.game.playing, view(ann).mine) == ([0, 2], True)
    assert str(step(ann).presence) == "Bo is out: away for too long."


def test_a_ban_ends_the_wait_at_once_and_removing_both_players_stops_no_other_game(gather, wait, hall):
    (ann, bo), (cy, di), (ed, flo) = gather("Ann", "Bo"), gather("Cy", "Di"), gather("Ed", "Flo")
    with Hall(hall.settings, hall.clock) as command_line:
        admin.set_banned(command_line, bo.visit.player, True)
        for sitting in (cy, di):
            admin.remove_player(command_line, sitting.visit.player)
    go(flo)
    wait(2)
    assert view(ann).says == "Bo forfeits: removed by the host."
    wait(120)
    assert ed.game.over


def test_giving_up_stays_asked_while_the_opponent_moves(gather, rig):
    ann, bo = gather("Ann", "Bo", thrown=False)
    rig("124445")
    assert "Give up? Play has not begun" in (desk := Desk(bo.visit, bo).press("g")).text
    step(ann)
    assert "Give up? It counts as a loss." in desk.wait(0).rest().text
    assert "Ann wins the game" in desk.press("y").text


def test_a_yes_to_calling_a_game_off_is_no_yes_to_losing_it(gather):
    ann, bo = gather("Ann", "Bo", thrown=False)
    press(bo, "resign")
    step(ann)
    with pytest.raises(Stale):
        bo.press("yes")


def test_anothers_resignation_does_not_spoil_a_move_in_hand(gather):
    ann, _, cy = gather("Ann", "Bo", "Cy")
    press(ann, "all")
    resign(cy)
    ann.press("bank")
    assert ann.game.state.scores == (550, 0, 0)


def test_nobody_wins_against_themselves_by_being_merged(hall, gather):
    ann, bo = gather("Ann", "Bo", days=3)
    admin.merge_players(hall, ann.visit.player, bo.visit.player)
    assert ([each.result for each in history(bo.visit)[0]], results()) == (["called off"], [])


def test_whoever_gives_up_at_a_large_table_is_not_told_that_it_is_unfinished(gather):
    ann, bo, _ = gather("Ann", "Bo", "Cy", days=3)
    resign(bo)
    assert [history(each.visit)[0][0].result for each in (ann, bo)] == ["unfinished", "gave up"]


def test_a_rename_spares_the_names_on_a_score_pad(hall):
    caller = Visit.caller(hall, "Bob")
    pad = sit(caller, friend="Bo", real_dice=True, name="Gran").table.id
    admin.rename_player(hall, caller.player, "Rob")
    assert hall.table(pad).game.names == ("Gran", "Bo")
