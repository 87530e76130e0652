from doorprize.hall import admin
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from tests.support.games import sit, solve_boxes
from tests.support.screen import Desk


def test_open_scores_follow_a_new_season(hall, ordered):
    bo = Visit.caller(hall, "Bo")
    solve_boxes(sit(bo, "concentration"), 3)
    desk = Desk(bo).press("s")
    assert "[All time]" in desk.text
    with Hall(hall.settings, hall.clock) as command:
        admin.start_season(command, "door")
    assert "[Season 2]" in desk.wait(1).text
    assert "the best scores" not in desk.text
