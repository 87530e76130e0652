"""Which alerts are owed, and to which browsers. Nothing is sent."""

import pytest

from doorprize.hall import admin
from doorprize.hall.alerts import outbox, subscriptions
from doorprize.hall.calendar import DAY
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people import passwords
from doorprize.hall.people.accounts import Accounts
from tests.support.games import resign, sit, stored

PASSWORD = "a long secret"


@pytest.fixture(autouse=True)
def quick_passwords(monkeypatch):
    monkeypatch.setattr(passwords, "hashed", lambda password: password)
    monkeypatch.setattr(passwords, "matches", lambda known, password: known == password)


@pytest.fixture
def ann(hall):
    return member(hall, "Ann")


@pytest.fixture
def bo(hall):
    """He has alerts on."""
    return subscribed(member(hall, "Bo"))


@pytest.fixture
def bust(rig):
    def pass_the_turn(visit, game):
        rig("223346")
        sit(visit, game).press("throw")

    return pass_the_turn


def do(job):
    job.then(job.work())


def member(hall, name):
    visit = Accounts(hall).by_cookie(name)
    do(Accounts(hall).register(visit, name, PASSWORD, ""))
    return visit


def sign_in(visit, name, new_cookie):
    do(Accounts(visit.hall).sign_in(visit, name, PASSWORD, ""))
    Accounts(visit.hall).change_cookie(visit, new_cookie)
    return visit


def subscribed(visit, endpoint="phone"):
    subscriptions.subscribe(visit, endpoint, "key", "secret")
    return visit


def challenge(host, other, days=3):
    return Invitations(host.hall).invite(host, others=[Wanted(other.name)], days=days).code


def game_of(host, other, days=3):
    return Invitations(host.hall).join(other, challenge(host, other, days)).game


def deliveries(visit, is_looking=False):
    listed = outbox.review(visit.hall, visit.player_id, is_looking=is_looking)
    return [delivery for delivery in listed if outbox.claim(visit.hall, delivery)]


def sent(visit, is_looking=False):
    return [f"{each.alert.title}: {each.alert.body}" for each in deliveries(visit, is_looking)]


def endpoints(visit):
    return [each.endpoint for each in visit.hall.store.alerts.subscriptions(visit.player_id)]


def test_an_invitation_each_turn_and_the_result_get_one_alert_each(hall, ann, bo, bust):
    code = challenge(ann, bo)
    assert sent(bo) + sent(bo) == ["Ann challenges you: Greed for 2, with 3 days for each turn"]
    game = Invitations(hall).join(bo, code).game
    for _ in range(2):
        assert sent(bo) == []
        bust(ann, game)
        assert sent(bo) + sent(bo) == ["Your move: Greed v Ann, 3 days left"]
        bust(bo, game)
    resign(sit(ann, game))
    assert sent(bo) + sent(bo) == ["You won: Greed v Ann"]


@pytest.mark.parametrize(("days", "hours_left"), [(1, 12), (3, 24)])
def test_a_turn_that_was_seen_gets_only_its_reminder_once_the_player_has_gone(
    ann, bo, clock, days, hours_left
):
    game_of(bo, ann, days)
    assert sent(bo, is_looking=True) == []
    clock.pass_days(days - hours_left / 24 - 0.01)
    assert sent(bo) == []
    clock.pass_days(0.02)
    assert sent(bo, is_looking=True) == []
    assert sent(bo) + sent(bo) == [f"Time is running out for your move: Greed v Ann, {hours_left} hours left"]


def test_a_reminder_stands_in_for_an_unsent_turn_and_only_a_pause_earns_another(hall, ann, bo, clock):
    game_of(bo, ann)
    clock.pass_days(2.5)
    assert len(sent(bo)) == 1
    with hall.store.transaction():
        hall.store.realms.put_off("server", clock(), 600)
    assert sent(bo) == []
    hall.store.write("UPDATE games SET paused_until = ?, deadline = deadline + ?", clock() + 7 * DAY, 7 * DAY)
    clock.pass_days(6.9)
    assert sent(bo) == []
    clock.pass_days(0.2)
    assert len(sent(bo)) == 1


def test_a_live_turn_is_urgent_and_has_no_reminder(ann, bo, clock):
    game_of(bo, ann, days=0)
    [delivery] = deliveries(bo)
    assert (delivery.alert.urgent, delivery.alert.seconds) == (True, 17 * 60)
    clock.pass_days(6.5)
    assert sent(bo) == []


def test_what_is_waiting_at_the_start_is_passed_over(hall, ann):
    cy = member(hall, "Cy")
    resign(sit(ann, game_of(ann, cy)))
    game_of(cy, ann)
    challenge(ann, cy)
    assert sent(subscribed(cy)) == []


def test_tokens_are_forgotten_and_an_old_result_is_not_told_again(hall, ann, bo, bust, clock):
    game = game_of(bo, ann)
    for _ in range(3):
        assert sent(bo)
        bust(bo, game)
        bust(ann, game)
    resign(sit(ann, game))
    assert sent(bo)
    assert stored("SELECT token FROM alerted") == [(f"result {game}",)]
    clock.pass_days(31)
    assert sent(bo) + sent(bo) == []
    assert stored("SELECT token FROM alerted") == []


def test_only_the_browser_that_failed_is_tried_again_and_each_wait_is_longer(hall, ann, bo, clock):
    subscribed(sign_in(Accounts(hall).by_cookie("guest"), "Bo", "second"), "laptop")
    challenge(ann, bo)
    _, failed = deliveries(bo)
    for seconds in (60, 60, 120, 240):
        outbox.put_back(hall, failed, None)
        clock.now += seconds - 1
        assert deliveries(bo) == []
        clock.now += 1
        [again] = deliveries(bo)
        assert again.subscription.endpoint == failed.subscription.endpoint
        failed = again


def test_an_alert_that_is_owed_is_dropped_once_the_player_has_moved(hall, ann, bo, bust):
    game = game_of(bo, ann)
    [waiting] = outbox.review(hall, bo.player_id, is_looking=False)
    bust(bo, game)
    assert sent(bo) == []
    assert not outbox.claim(hall, waiting)


def sign_out(visit):
    visit.sign_out()
    Accounts(visit.hall).change_cookie(visit, "new")


def change_password(visit):
    do(Accounts(visit.hall).change_password(visit, PASSWORD, "another secret"))
    Accounts(visit.hall).change_cookie(visit, "new")


ENDINGS = {
    "sign out": sign_out,
    "another signs in": lambda visit: sign_in(visit, "Ann", "new"),
    "password": change_password,
    "reset": lambda visit: admin.reset_password(visit.hall, visit.player),
    "ban": lambda visit: admin.set_banned(visit.hall, visit.player, True),
    "removal": lambda visit: admin.remove_player(visit.hall, visit.player),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_subscription_ends_with_its_sign_in_even_for_an_alert_that_is_owed(hall, ann, bo, ending):
    challenge(ann, bo)
    [waiting] = outbox.review(hall, bo.player_id, is_looking=False)
    ENDINGS[ending](bo)
    assert not outbox.claim(hall, waiting)
    outbox.Rounds(hall).players_to_review()
    assert stored("SELECT * FROM subscriptions") + stored("SELECT * FROM alerted") == []


def test_a_guest_keeps_their_alerts_on_signing_up_or_in(hall, ann):
    accounts = Accounts(hall)
    assert endpoints(sign_in(subscribed(accounts.by_cookie("one"), "phone"), "Ann", "two")) == ["phone"]
    guest = subscribed(accounts.by_cookie("three"), "laptop")
    do(accounts.register(guest, "Cy", PASSWORD, ""))
    accounts.change_cookie(guest, "four")
    assert endpoints(guest) == ["laptop"]


def test_a_browser_has_one_subscription_and_a_player_only_their_newest(hall, bo):
    assert endpoints(subscribed(bo, "again")) == ["again"]
    for number in range(9):
        subscribed(sign_in(Accounts(hall).by_cookie("guest"), "Bo", f"cookie {number}"), str(number))
    sign_in(subscribed(Accounts(hall).by_cookie("guest"), "9"), "Bo", "last cookie")
    assert sorted(endpoints(bo)) == list("0123456789")


def test_rounds_find_what_no_stream_tells_of(hall, ann, bo, clock):
    game_of(bo, ann)
    sent(bo)
    rounds = outbox.Rounds(hall)
    assert (rounds.players_to_review(), rounds.players_to_review()) == ([bo.player_id], [])
    admin.rename_player(hall, ann.player, "Anna")
    assert (rounds.players_to_review(), rounds.players_to_review()) == ([bo.player_id], [])
    clock.pass_days(2.5)
    assert rounds.players_to_review() == [bo.player_id]
