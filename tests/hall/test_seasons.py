import pytest

from doorprize.games.errors import Refusal
from doorprize.hall import admin
from doorprize.hall.hall import Hall
from doorprize.hall.lobby import forfeits, greeting
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores import daily, leaders, statistics, summary
from doorprize.hall.scores.history import history
from doorprize.hall.scores.pages import PAGES
from doorprize.store.results import ALL_TIME
from doorprize.terminal.kit.bulletin import MOST_ROWS, bulletin
from tests.hall.test_scores import grids
from tests.support.games import sit, solve_boxes, stored

BEST = "Concentration: the best scores"


def win(hall, name, pairs):
    """Win at Concentration as a caller, and return the game's ID. More pairs give a better score."""
    return solve_boxes(sit(Visit.caller(hall, name), "concentration"), pairs).table.id


def best(page):
    return [row[0] for row in grids(page).get(BEST, [])]


def fame(hall):
    return leaders.hall_of_fame(hall, "door")


def season_winners(hall):
    """List each past season's number, and the name of its first winner."""
    return [
        (heading.removeprefix("Season ")[0], rows[0][1])
        for heading, rows in grids(fame(hall)).items()
        if heading.startswith("Season ")
    ]


def caller(hall, name):
    return admin.find_player(hall, "door", name)


@pytest.fixture
def two_seasons(hall, clock):
    """Ann wins March and season 1, which ends in April. Cy leads season 2. Returns Ann's game."""
    anns_game = win(hall, "Ann", 12)
    clock.pass_days(31)
    win(hall, "Bo", 8)
    admin.start_season(hall, "door")
    win(hall, "Cy", 3)
    return anns_game


def test_the_tables_start_again_and_the_winners_stay(hall, two_seasons):
    month = leaders.this_month(hall, "door")
    assert (fame(hall).title, month.title) == ("Hall of fame, season 2", "April 2026, season 2")
    assert fame(hall).blocks[0] == month.blocks[0] == "Season 2 began on 10 April 2026."
    assert best(fame(hall)) == best(month) == ["Cy"]
    tables = grids(fame(hall))
    assert tables["Season 1, which ended on 10 April 2026"] == [("Concentration", "Ann", "4,250 points")]
    assert tables["Past winners"] == [("March 2026", "Concentration", "Ann", "4,250 points")]
    assert hall.store.results.best(caller(hall, "Ann").id, ALL_TIME, ["concentration"], "score") is None


def test_a_month_is_won_by_whoever_led_its_table_at_the_end(hall, clock, two_seasons):
    clock.pass_days(30)
    assert leaders.this_month(hall, "door").title == "May 2026"
    assert [(each.period, each.name) for each in leaders.past_winners(hall, "door")] == [
        ("2026-04", "Cy"),
        ("2026-03", "Ann"),
    ]


def test_another_realm_is_left_alone(hall, visit):
    solve_boxes(sit(visit, "concentration"), 5)
    win(hall, "Bo", 3)
    before = [page(visit) for page in PAGES.values()]
    admin.start_season(hall, "door")
    assert [page(visit) for page in PAGES.values()] == before
    with hall.store.transaction():
        hall.store.results.recount(visit.player.id)
    assert [page(visit) for page in PAGES.values()] == before
    assert "season" not in str(before).lower()


def test_a_player_keeps_all_that_is_theirs(hall):
    bo = Visit.caller(hall, "Bo")
    solve_boxes(sit(bo, "concentration"), 12)
    solve_boxes(sit(bo, "daily"), 11)
    in_play = sit(bo, "concentration")

    def theirs():
        return (
            history(bo, 10),
            statistics.statistics(bo),
            daily.daily_page(bo),
            daily.streaks(bo, "concentration"),
        )

    before = theirs()
    admin.start_season(hall, "door")
    assert theirs() == before
    assert leaders.NOTHING_THIS_SEASON in fame(hall).blocks
    solve_boxes(in_play, 3)
    assert grids(fame(hall))[BEST] == [("Bo", "1,100", "1")]


def test_a_recount_changes_nothing(hall, clock, two_seasons):
    for days in (1, 30):  # One more season ends in April, and another in May.
        clock.pass_days(days)
        win(hall, "Bo", 1)
        admin.start_season(hall, "door")
        win(hall, "Ann", 2)
    before = stored("SELECT * FROM tallies")
    with hall.store.transaction():
        for name in ("Ann", "Bo", "Cy"):
            hall.store.results.recount(caller(hall, name).id)
    assert stored("SELECT * FROM tallies") == before
    assert season_winners(hall) == [("3", "Ann"), ("2", "Cy"), ("1", "Ann")]


def test_removing_a_score_passes_the_season_to_the_next_best(hall, two_seasons):
    admin.remove_score(hall, two_seasons)
    assert (season_winners(hall), best(fame(hall))) == ([("1", "Bo")], ["Cy"])


def test_banning_renaming_and_removing_reach_past_seasons(hall, two_seasons):
    admin.set_banned(hall, caller(hall, "Ann"), True)
    assert season_winners(hall) == [("1", "Bo")]
    admin.set_banned(hall, caller(hall, "Ann"), False)
    admin.rename_player(hall, caller(hall, "Ann"), "Annie")
    assert season_winners(hall) == [("1", "Annie")]
    admin.remove_player(hall, caller(hall, "Annie"))
    assert season_winners(hall) == [("1", "Bo")]


def test_merging_keeps_each_result_in_its_season(hall, two_seasons):
    for name in ("Ann", "Bo"):
        admin.merge_players(hall, caller(hall, name), caller(hall, "Cy"))
    assert season_winners(hall) == [("1", "Cy")]
    for page in (fame(hall), leaders.this_month(hall, "door")):
        assert grids(page)[BEST] == [("Cy", "1,100", "1")]


def test_a_season_is_not_ended_on_its_first_day_or_with_empty_tables(hall, clock, two_seasons):
    with pytest.raises(Refusal, match="began today"):
        admin.start_season(hall, "door")
    clock.pass_days(1)
    assert admin.start_season(hall, "door") == 3
    clock.pass_days(1)
    solve_boxes(sit(Visit.caller(hall, "Bo"), "daily"), 11)
    with pytest.raises(Refusal, match="Nobody is on the door tables"):
        admin.start_season(hall, "door")
    assert stored("SELECT number FROM seasons") == [(1,), (2,)]


def test_nobody_is_told_that_last_seasons_score_beat_theirs(hall):
    ann = Visit.caller(hall, "Ann")
    in_play = sit(ann, "concentration")
    win(hall, "Bo", 12)
    admin.start_season(hall, "door")
    solve_boxes(in_play, 3)
    assert greeting.news(ann) == []


def test_a_guest_is_promised_a_place_only_for_this_seasons_games(hall):
    guest = Visit(hall, "server")
    solve_boxes(sit(guest, "concentration"), 12)
    account = Visit(hall, "server")
    account.become(hall.store.players.add("server", "Bo", "bo"))
    solve_boxes(sit(account, "concentration"), 3)
    admin.start_season(hall, "server")
    assert "Sign up" not in str(PAGES["Hall of fame"](guest))
    solve_boxes(sit(guest, "concentration"), 1)
    page = str(PAGES["Hall of fame"](guest))
    assert "You have 1 ranked game," in page
    assert "No ranked games" not in page


def test_the_bulletin_has_room_for_seasons_and_months(hall, clock):
    for name in ("Ann", "Bo", "Cy", "Di"):
        win(hall, name, 3)
        clock.pass_days(31)
        admin.start_season(hall, "door")
    brief = summary.hall_of_fame(hall, "door")
    [panel] = brief.panels
    assert (brief.title, panel.title) == ("Hall of fame, season 5", "Past winners")
    assert [row[1:] for row in panel.rows] == [
        ("Di", "Season 4"),
        ("Di", "Jun"),
        ("Cy", "May"),
        ("Bo", "Apr"),
    ]
    full = bulletin(brief._replace(panels=[panel._replace(note="A note.")] * 9), "", ["Updated"])
    assert len(full) == MOST_ROWS
    assert "Updated" in str(full[-1])


def test_a_running_server_tells_its_open_screens(hall):
    win(hall, "Ann", 3)
    told = []
    forfeits.tick(hall)
    hall.streams.listen(told.append, None, "a guest")
    with Hall(hall.settings, hall.clock) as command:
        admin.start_season(command, "door")
    forfeits.tick(hall)
    assert told
