"""A server that has been asleep gives the time back before it answers anyone."""

from functools import partial

import pytest

from doorprize.fronts.server.clerk import Clerk
from doorprize.hall.lobby import deadlines
from doorprize.hall.lobby.agenda import agenda
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people.visit import Visit
from tests.support.games import sit

HOUR = 3600


def a_turn_of(hall, days):
    """Begin a game in which it is Ann's move, and return her visit."""
    deadlines.note_open(hall, "server")
    ann, bo = (Visit(hall, "server", name, name.lower()) for name in ("Ann", "Bo"))
    bo.stored()
    invitation = Invitations(hall).invite(ann, others=[Wanted(player="Bo")], days=days)
    game = Invitations(hall).join(bo, invitation.code).game
    sit(bo, game)
    sit(ann, game)
    return ann


@pytest.mark.parametrize(("days", "hours_asleep"), [(1, 10), (1, 30), (7, 100)])
def test_the_first_answer_after_the_clock_jumps_shows_the_deadline_put_off(
    hall, clock, run_scene, days, hours_asleep
):
    look = partial(agenda, a_turn_of(hall, days))

    async def scene(skip):
        clerk = Clerk(hall)  # No upkeep is running, so nothing else could notice the jump.
        before = await clerk.run(look)
        clock.now += hours_asleep * HOUR
        after = await clerk.run(look)
        await clerk.stop()
        return before, after

    [before], [after] = run_scene(scene)
    assert before.note.startswith("Your move, ")
    assert after.note == before.note
