"""Daily Greed, challenges on the same dice, and the links that carry them on a site."""

import base64
import zlib

import pytest

from doorprize.dialogs import routes
from doorprize.dialogs.context import Context
from doorprize.games.errors import Refusal
from doorprize.games.greed.rules.state import moves_of
from doorprize.games.greed.sprint import par
from doorprize.hall import admin
from doorprize.hall.calendar import DAY
from doorprize.hall.hall import Hall
from doorprize.hall.lobby import blocking, carried, contests, deadlines
from doorprize.hall.lobby.agenda import agenda
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people import directory
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import starting
from doorprize.hall.play.sitting import Sitting
from doorprize.hall.scores import daily, export, news, summary
from doorprize.terminal.kit.layout import as_text
from tests.support.games import resign, sit, step

SPRINT = "greed-sprint"


@pytest.fixture
def callers(hall):
    visits = [Visit.caller(hall, name) for name in ("Ann", "Bo", "Cy")]
    for visit in visits:
        visit.stored()
    return visits


def play_out(visit, game, *, well=False):
    table = visit.hall.table(game)
    while not table.game.over:
        moves = ["throw"]
        if table.game.state.dice:
            ranked = [each for each in par.averages(table.game.state.position) if well or each.then == "bank"]
            moves = moves_of(ranked[0].keep, ranked[0].then)
        table.play(table.number, moves)
    return table


def own_game(visit, invitation):
    return visit.hall.store.contests.game_of(invitation.contest, visit.player_id)


def challenge(host, *names):
    return Invitations(host.hall).invite(host, kind=SPRINT, others=[Wanted(name) for name in names])


def notes(visit):
    return [item.note for item in agenda(visit)]


def read(visit, address):
    return as_text(routes.show(Context(visit), address).page, room=999)


def test_a_challenge_is_played_in_one_sitting_each_and_nothing_is_told_before_ones_own_go(hall, callers):
    ann, bo, _ = callers
    invitation = challenge(ann, "Bo")
    assert notes(ann) == ["Finish your go"]
    anns = play_out(ann, own_game(ann, invitation))
    assert (notes(ann), notes(bo)) == (["Waiting for Bo"], ["Ann challenges you"])
    for leak in (anns.record, Sitting(ann, anns.id).link, lambda: Sitting(bo, anns.id)):
        with pytest.raises(Refusal):
            leak()

    Invitations(hall).join(bo, invitation.code)
    game = own_game(bo, invitation)
    assert routes.show(Context(bo), f"/versus/{game}").address == f"/game/{game}"
    assert (str(Sitting(bo, game).presence), anns.revealed) == ("", None)
    bos = play_out(bo, game, well=True)
    assert bos.game.moves[0] == anns.game.moves[0]

    own, theirs = anns.game.score, bos.game.score
    assert own < theirs
    assert notes(ann) == [f"Bo wins, with {theirs:,} to your {own:,}"]
    assert "The choices that made the most difference" in read(ann, f"/versus/{anns.id}")
    assert notes(ann) == []
    assert directory.person(bo, ann.player_id).record_in_words == "You won 1 and they won 0"
    assert hall.table(anns.id).record()["secret"]


def test_asking_again_gives_no_fresh_dice_and_there_are_no_hints(callers):
    ann = callers[0]
    first = challenge(ann, "Bo")
    assert challenge(ann, "Bo").contest == first.contest
    Invitations(ann.hall).withdraw(ann, first.code)
    assert challenge(ann, "Bo").contest == first.contest
    sitting = Sitting(ann, first.contest)
    with pytest.raises(Refusal, match="no hints"):
        sitting.press("hint")
    assert starting.start(ann, SPRINT).id != first.contest


def test_a_challenge_by_name_can_be_taken_back_but_not_for_a_better_score(hall, callers):
    ann, bo, cy = callers
    first = challenge(ann, "Bo")
    table = play_out(ann, first.contest)
    page = f"/versus/{table.id}"
    assert [button.word for button in routes.show(Context(ann), page).buttons] == ["cancel"]
    routes.submit(Context(ann), page, "cancel", {})
    assert (notes(ann), notes(bo)) == ([], [])
    assert "The challenge was cancelled." in read(ann, page)
    with pytest.raises(Refusal, match="was cancelled"):
        Invitations(hall).join(bo, first.code)
    assert challenge(ann, "Cy").contest != first.contest

    again = challenge(ann, "Cy", "Bo")
    assert own_game(ann, again) == table.id
    assert (notes(bo), hall.table(table.id).revealed) == (["Ann challenges you"], None)
    for visit in (bo, cy):
        Invitations(hall).join(visit, again.code)
        assert play_out(visit, own_game(visit, again)).game.moves == table.game.moves
    assert hall.table(table.id).revealed


def test_a_challenge_that_is_sent_again_keeps_those_who_joined_and_stays_within_its_size(
    hall, callers, clock
):
    ann, _, cy = callers
    lobby = Invitations(hall)
    first = challenge(ann, "Bo", "Cy")
    lobby.join(cy, first.code)
    lobby.withdraw(ann, first.code)
    with pytest.raises(Refusal, match="invite fewer"):
        challenge(ann, "Bo", *[""] * 5)
    again = challenge(ann, "Bo")
    assert [seat.name for seat in again.seats] == ["Ann", "Cy", "Bo"]
    lobby.withdraw(ann, again.code)
    clock.now += 8 * DAY
    assert challenge(ann, "Bo").contest != first.contest


def test_one_who_declines_spoils_it_for_nobody_and_a_forgotten_challenge_lapses(hall, callers, clock):
    ann, bo, cy = callers
    invitation = challenge(ann, "Bo", "Cy")
    table = play_out(ann, invitation.contest)
    Invitations(hall).withdraw(bo, invitation.code)
    assert (contests.yet_to_play(hall, table.row), notes(cy)) == (["Cy"], ["Ann challenges you"])
    clock.now += 8 * DAY
    assert contests.standing_in_words(hall, table.row) == "Nobody else has played these dice."
    assert table.revealed


def test_one_who_blocks_the_sender_spoils_it_for_nobody_either(callers):
    ann, bo, cy = callers
    challenge(ann, "Bo", "Cy")
    blocking.block(bo, ann.player_id, "Ann")
    assert (notes(bo), notes(cy)) == ([], ["Ann challenges you"])


def test_the_dice_stay_secret_while_a_closure_keeps_the_challenge_open(hall, callers, clock):
    ann, bo, _ = callers
    deadlines.note_open(hall, "door")
    game = play_out(ann, challenge(ann, "Bo").contest).id
    clock.now += 10 * DAY
    deadlines.note_open(hall, "door")
    assert (notes(bo), hall.table(game).revealed) == (["Ann challenges you"], None)


def test_daily_greed_has_one_go_a_streak_and_a_table_of_its_own(hall, callers, clock):
    ann, bo, _ = callers
    for _ in range(2):
        clock.now += DAY
        table = play_out(ann, starting.daily(ann, SPRINT).id)
    assert starting.daily(ann, SPRINT).id == table.id != starting.daily(ann, "concentration").id
    assert (daily.streaks(ann, SPRINT), daily.streaks(ann, "concentration")) == ((2, 2), (0, 0))
    assert daily.share(ann, table)[1].endswith("streak 2")
    assert table.revealed is None

    def shows_todays_score(shown):
        return f"{table.game.score:,}" in str(shown) or f": {table.game.score}" in str(shown)

    public = [daily.daily_page(bo), summary.this_month(hall, "door"), export.scores(hall, "door")]
    assert not any(map(shows_todays_score, public))
    assert play_out(bo, starting.daily(bo, SPRINT).id).game.moves == table.game.moves
    assert shows_todays_score(daily.daily_page(bo))
    clock.now += DAY
    assert news.edition(hall, "door").days[0].lines == [
        f"Daily Greed was won by Ann and Bo, with {table.game.score:,}."
    ]


@pytest.fixture
def devices(hall, tmp_path):
    """The one player of a site, on each of two phones."""
    with Hall(hall.settings, hall.clock, tmp_path / "other.db") as other:
        hall.public_secret = other.public_secret = "the site's"
        yield Visit.local(hall), Visit.local(other)


def link_from(visit, game):
    return "/" + routes.show(Context(visit), f"/versus/{game}").share.path


def test_on_a_site_a_link_carries_the_challenge_there_and_the_result_back(devices):
    ann, bo = devices
    anns = play_out(ann, starting.start(ann, SPRINT).id)
    routes.submit(Context(ann), f"/versus/{anns.id}", "name", {"name": "Ann"})
    link = link_from(ann, anns.id)
    assert len(link) < 300
    assert f"{anns.game.score:,}" not in routes.show(Context(bo), link).words

    game = int(routes.submit(Context(bo), link, "play", {"name": "Bo"}).address.split("/")[-1])
    bos = play_out(bo, game, well=True)
    for _ in range(2):  # Opening it again adds nobody.
        assert routes.show(Context(ann), link_from(bo, game)).address == f"/versus/{anns.id}"
    assert [entry.seat.name for entry in contests.rivals_of(ann.hall, ann.hall.table(anns.id).row)] == ["Bo"]
    assert f"Bo wins, with {bos.game.score:,} to your {anns.game.score:,}." in read(ann, f"/versus/{anns.id}")


def test_the_better_of_two_friends_with_one_name_is_the_one_to_beat(devices):
    ann, bo = devices
    bos = play_out(bo, starting.start(bo, SPRINT).id, well=True)
    link = carried.unpack(carried.pack(bo.hall, bos, "Bo"))
    link.runs.append(carried.Run("Bo", ["throw", bos.game.resignation(0)]))
    anns = play_out(ann, carried.take_up(ann, link, "Ann"))
    assert f"{bos.game.score:,}" in contests.standing_in_words(ann.hall, anns.row)


@pytest.mark.parametrize(
    "packed",
    [
        b"",
        b"[]",
        b'["greed",[["A",["resign 0"]]]]',
        b'["greed-sprint",[]]',
        b'["greed-sprint",[["A",["throw"]]]]',
        b'["greed-sprint",[["A",["throw 111111","keep 111111","bank","resign 0"]]]]',
        b'["greed-sprint",[[1,[2]]]]',
        b"[" * 10**6,
    ],
    ids=range(8),
)
def test_a_link_that_is_cut_or_made_up_is_refused(packed):
    text = base64.urlsafe_b64encode(bytes(32) + zlib.compress(packed)).decode()
    with pytest.raises(Refusal, match="not a whole challenge"):
        carried.unpack(text)


def test_a_challenge_by_link_ends_by_asking_for_the_link_to_be_sent(hall):
    guest = Visit(hall, "server")
    invitation = Invitations(hall).invite(guest, kind=SPRINT)
    play_out(guest, invitation.contest)
    assert Sitting(guest, invitation.contest).frame().actions[0].label == "send the link"
    assert routes.show(Context(guest), f"/versus/{invitation.contest}").share.code == invitation.code


def test_a_result_does_not_hide_a_new_challenge_and_the_host_can_take_a_win_out_of_the_news(hall, callers):
    ann, bo, _ = callers
    game = Invitations(hall).join(bo, Invitations(hall).invite(ann, others=[Wanted("Bo")], days=3).code).game
    sittings = {each.seat: each for each in (sit(ann, game), sit(bo, game))}
    for _ in range(14):
        step(sittings[hall.table(game).game.to_move])
    resign(sit(ann, game))
    challenge(ann, "Bo")
    assert notes(bo)[0] == "Ann challenges you"
    assert len(notes(bo)) == 2

    assert "Bo beat Ann" in str(news.edition(hall, "door"))
    admin.remove_score(hall, game)
    assert "Bo beat Ann" not in str(news.edition(hall, "door"))
