from itertools import pairwise

import pytest

from doorprize.games.errors import Refusal
from doorprize.games.greed.computer.opponents import CLASSIC, TEMPERS
from doorprize.games.page import Grid, Heading
from doorprize.hall import admin
from doorprize.hall.hall import Hall
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores import daily, leaders, proof, statistics
from doorprize.hall.scores.history import history
from tests.support.games import finish, press, resign, sit, solve_boxes, step, stored, stored_moves, view


def grids(page):
    """Return the rows of each table on a page, by the heading above it."""
    found = {}
    for heading, grid in pairwise(page.blocks):
        if isinstance(heading, Heading) and isinstance(grid, Grid):
            found[heading.text] = [tuple(row) for row in grid.rows]
    return found


def test_greeds_tables_count_a_resignation_as_a_loss(hall, visit, rig):
    rig(*["111111"] * 5, "223346")
    seat = sit(visit)
    step(seat)
    for then in ("throw", "throw", "throw", "throw", "bank"):
        press(seat, "all", then)
    resign(sit(visit))
    finish(sit(visit, seed=1))
    assert grids(leaders.hall_of_fame(hall, "local")) == {
        "Greed: against each opponent": [("Classic Clive", "Ann", "1", "2", "50%")],
        "Greed: the biggest turn": [("Ann", "10,000", "Classic Clive")],
        "Greed: the quickest win": [("Ann", "1", "Classic Clive")],
    }


def test_months_past_winners_and_removals(hall, clock):
    ann, bo = Visit.caller(hall, "Ann"), Visit.caller(hall, "Bo")
    best = solve_boxes(sit(ann, "concentration"), 12)
    solve_boxes(sit(ann, "concentration"), 1)
    clock.pass_days(31)
    solve_boxes(sit(bo, "concentration"), 3)
    assert grids(leaders.this_month(hall, "door"))["Concentration: the best scores"] == [("Bo", "1,100", "1")]
    fame = grids(leaders.hall_of_fame(hall, "door"))
    assert fame["Concentration: the best scores"] == [("Ann", "4,250", "2"), ("Bo", "1,100", "1")]
    assert fame["Concentration: the fewest tries"] == [("Ann", "1"), ("Bo", "3")]
    assert fame["Past winners"] == [("March 2026", "Concentration", "Ann", "4,250 points")]
    assert grids(leaders.hall_of_fame(hall, "local")) == {}

    admin.remove_score(hall, best.table.id)
    admin.remove_player(hall, admin.find_player(hall, None, "BO"))
    assert grids(leaders.hall_of_fame(hall, "door"))["Concentration: the best scores"] == [
        ("Ann", "950", "1")
    ]
    assert stored("SELECT count(*) FROM games") == [(2,)]


def test_statistics_show_improvement_and_every_face_thrown(visit):
    for seed, bot in enumerate([TEMPERS["cautious"]] * 2 + [CLASSIC] * 2):
        job = finish(sit(visit, seed=seed), bot).review(id)
        job.then(job.work())
    page = statistics.statistics(visit)
    assert "you are improving" in str(page)
    throws = [move for game in range(1, 5) for move in stored_moves(game) if move.startswith("throw")]
    _, own_sixes, computers_sixes = grids(page)["How the dice fell"][5]
    sixes_shown = int(own_sixes.split()[0]) + int(computers_sixes.split()[0])
    assert sixes_shown == "".join(throws).count("6")


def deal(seat):
    return seat.table.game.moves[0]


def test_the_daily_board_is_the_same_for_all_and_new_each_day(hall, visit, clock):
    today = deal(sit(visit, "daily"))
    assert deal(sit(Visit.caller(hall, "Bo"), "daily")) == today
    clock.pass_days(1)
    assert deal(sit(visit, "daily")) != today
    assert deal(sit(Visit(hall, "server"), "daily")) == today


def test_another_installation_has_another_board(hall, visit, monkeypatch, tmp_path):
    monkeypatch.setenv("DOORPRIZE_HOME", str(tmp_path / "other"))
    with Hall(hall.settings, hall.clock) as other:
        assert deal(sit(Visit.local(other), "daily")) != deal(sit(visit, "daily"))


def test_the_day_is_that_of_the_installations_zone(hall, clock):
    with Hall(hall.settings._replace(time_zone="Pacific/Auckland"), clock) as east:
        assert (hall.calendar.today(), east.calendar.today()) == ("2026-03-10", "2026-03-11")


def test_one_go_and_nothing_revealed_until_the_day_is_over(visit, clock):
    seat = sit(visit, "daily")
    resign(seat)
    assert sit(visit, "daily").table.id == seat.table.id
    assert (view(seat).answer, seat.table.revealed, set(view(seat).slices)) == (None, None, {None})
    with pytest.raises(Refusal, match="withheld"):
        seat.table.record()
    clock.pass_days(1)
    assert view(sit(visit, 1)).answer in seat.table.record()["moves"][0]


def test_ranked_by_fewest_tries_and_not_if_finished_late(hall, visit, clock):
    solve_boxes(sit(Visit.caller(hall, "Slow"), "daily"), 12)
    solve_boxes(sit(Visit.caller(hall, "Quick"), "daily"), 9)
    caller = Visit.caller(hall, "Late")
    late = sit(caller, "daily")
    clock.pass_days(1)
    solve_boxes(late)
    assert [row[1:3] for row in grids(daily.daily_page(caller))["Daily board: yesterday, 2026-03-10"]] == [
        ("Quick", "9"),
        ("Slow", "12"),
    ]
    assert daily.streaks(caller, "concentration") == (0, 0)


def test_streaks_and_lines_to_share(visit, clock):
    for gap in (0, 1, 1, 2, 1):
        clock.pass_days(gap)
        seat = solve_boxes(sit(visit, "daily"), 11)
    assert seat.daily_lines == ["doorprize daily 2026-03-15", "Solved in 11 tries, streak 2", "■" * 11 + "!"]
    clock.pass_days(2)
    assert daily.streaks(visit, "concentration") == (0, 3)
    assert sit(visit, 3).daily_lines[1] == "Solved in 11 tries, streak 3"


def test_giving_up_ends_a_streak_at_once_and_the_days_end_is_told(visit, clock):
    solve_boxes(sit(visit, "daily"), 12)
    clock.now += 86400 + 3 * 3600 + 30 * 60
    assert daily.streaks(visit, "concentration") == (1, 1)
    resign(sit(visit, "daily"))
    assert daily.streaks(visit, "concentration") == (0, 1)
    assert daily.daily_page(visit).blocks[0] == "New games come in 8 h 30 min."


def test_equal_results_share_a_place_and_your_own_is_always_shown(hall, ordered):
    for number, pairs in enumerate([0, 9, 9, *[10] * 9, 12]):
        last = Visit.caller(hall, f"Caller {number}")
        solve_boxes(sit(last, "daily"), pairs)
    page = daily.daily_page(last)
    rows = grids(page)["Daily board: today, 2026-03-10"]
    assert [row[0] for row in rows] == ["1", "1", *["3"] * 8, "12"]
    assert rows[-1][1] == "Caller 12"
    assert "12 players found the number. Your place is 12." in page.blocks
    assert stored("SELECT unranked FROM games WHERE id = 1") == [("a blind guess",)]


def test_statistics_keep_other_rules_apart(visit, rig):
    resign(sit(visit))
    rig("111111")
    resign(press(sit(visit, rules="farkle", friend="Bo"), "throw", "all", "bank"))
    tables = grids(statistics.statistics(visit))
    assert (tables["Farkle"][0][-1], tables["Greed"][0][-1]) == ("3,000", "-")


def test_statistics_say_what_their_rows_and_tries_are(visit):
    solve_boxes(sit(visit, "daily"), 12)
    solve_boxes(sit(visit, "concentration"), 12)
    page = statistics.statistics(visit)
    assert [row[0] for row in grids(page)["Concentration"]] == ["Ordinary games", "Daily board"]
    assert "A try is one pair of boxes opened. A wrong guess counts as three tries." in page.blocks


@pytest.mark.parametrize(
    ("kind", "title"), [("greed", "Check the dice"), ("concentration", "Check the deal")]
)
def test_the_check_shows_the_hash_at_once_and_the_secret_at_the_end(visit, kind, title):
    seat = sit(visit, kind, seed=1)
    before = proof.dice_check(seat.table, on_trust=False)
    resign(seat)
    after = proof.dice_check(seat.table, on_trust=False)
    assert before.title == f"{title}: game 1"
    assert seat.table.commitment in before.blocks
    assert seat.table.revealed not in str(before)
    assert seat.table.revealed in after.blocks
    assert after.blocks[0].startswith("Checked, and all is well")


def test_history_names_the_rules_the_opponent_and_the_ranking(hall):
    ann, invitations = Visit(hall, "server", "Ann"), Invitations(hall)
    sit(ann, opponent="perfect", rules="farkle")
    invitations.join(Visit(hall, "server"), invitations.invite(ann).code, "Bo")
    assert [(each.title, each.ranking) for each in history(ann)[0]] == [
        ("Live Greed v Bo", "ranked"),
        ("Farkle v Perfect Percy", "unranked: house rules"),
    ]
