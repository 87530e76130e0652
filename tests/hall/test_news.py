from doorprize.hall.lobby.greeting import greeting, news
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people import directory
from doorprize.hall.people.visit import Visit
from tests.support.games import sit, solve_boxes


def test_a_caller_hears_what_happened_since_they_last_played(hall, clock):
    ann, bo, cy = (Visit.caller(hall, name) for name in ("Ann", "Bo", "Cy"))
    solve_boxes(sit(cy, "concentration"), 3)
    solve_boxes(sit(bo, "daily"), 12)
    solve_boxes(sit(ann, "concentration"), 2)
    assert greeting(ann) == []
    solve_boxes(sit(bo, "concentration"), 12)
    Invitations(hall).invite(cy, others=[Wanted("Ann")], days=3)
    clock.pass_days(1)
    assert greeting(ann) == [
        "Cy challenges you: Greed for 2, with 3 days for each turn.",
        "Yesterday's daily board was won by Bo, in 12 tries.",
        "Bo beat your best score at Concentration: 4,250 to 1,000.",
    ]
    assert news(ann) == greeting(ann)[1:]
    assert news(bo) == ["Yesterday's daily board was won by you, in 12 tries."]
    sit(ann)
    assert len(greeting(ann)) == 2


def test_an_account_that_hides_is_named_in_nobody_elses_greeting(hall, clock):
    ann, bo = (Visit(hall, "server", name, name.lower()) for name in ("Ann", "Bo"))
    solve_boxes(sit(ann, "concentration"), 2)
    solve_boxes(sit(bo, "concentration"), 12)
    solve_boxes(sit(bo, "daily"), 12)
    clock.pass_days(1)
    assert len(news(ann)) == 2
    directory.set_hidden(bo, True)
    assert news(ann) == []
    assert news(bo) == ["Yesterday's daily board was won by you, in 12 tries."]
