"""Sending alerts. The only service that is ever posted to is the tests' own stand-in."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from doorprize.config.settings import ServerSettings, Settings
from doorprize.fronts.server import onlookers, remote
from doorprize.fronts.server.push import dispatcher, endpoints, keys
from doorprize.fronts.server.push.courier import PATIENCE, seconds_to_wait
from doorprize.fronts.server.shared import Shared
from doorprize.games.errors import Refusal
from doorprize.hall.alerts import subscriptions
from doorprize.hall.hall import Hall
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.people.accounts import Accounts
from tests.fronts.server.test_remote import Wire
from tests.support.fronts import invitation_code, joined_game
from tests.support.games import resign, sit, stored
from tests.support.process import until
from tests.support.push import NO_ANSWER, SILENCE, Receiver, encoded
from tests.support.server import Client, RiggedServer

BUST = "223346"
HOSTS_OWN = ["push.example.org", "push.example.net:8443"]


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/abc",
        "https://web.push.apple.com/abc",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2bb%2f%3d",
        "https://push.example.org/abc",
        "https://push.example.net:8443/abc",
    ],
)
def test_the_guard_lets_a_known_service_through_unchanged(endpoint):
    assert str(endpoints.checked_url(endpoint, HOSTS_OWN)) == endpoint


def test_the_guard_refuses_every_other_address():
    for endpoint in [
        "",
        "http://fcm.googleapis.com/a",
        "http://push.example.org/a",
        "//fcm.googleapis.com/a",
        "https:///fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com:port/a",
        "https://push.example.net/a",
        "https://under.push.example.org/a",
        "https://ann@fcm.googleapis.com/a",
        "https://fcm.googleapis.com@example.com/a",
        "https://example.com\\@fcm.googleapis.com/a",
        "https://example.com#.push.apple.com/a",
        "https://example.com?.push.apple.com/a",
        "https://example.com%2f.push.apple.com/a",
        "https://fcm.googleapis.com.example.com/a",
        "https://fcm.googleapis.com./a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.cοm/a",
        "https://fcm.googleapis.com/a\r\nHost: example.com",
        "https://localhost/a",
        "https://192.0.2.1/a",
        "https://[2001:db8::1]/a",
        "https://fcm.googleapis.com/" + "a" * endpoints.LONGEST,
    ]:
        with pytest.raises(Refusal):
            endpoints.checked_url(endpoint, HOSTS_OWN)


def test_a_browsers_keys_must_be_usable():
    good = Receiver("").subscription
    keys.check_browsers_keys(good["p256dh"], good["auth"])
    off_the_curve = encoded(b"\4" + bytes(64))
    for public_key, secret in [(off_the_curve, good["auth"]), ("é", good["auth"]), (good["p256dh"], "short")]:
        with pytest.raises(Refusal):
            keys.check_browsers_keys(public_key, secret)


def test_retry_after_is_seconds_or_a_date():
    headers = ["120", "Thu, 01 Jan 1970 00:05:00 GMT", "9" * 5000, "", "soon", "-1"]
    assert [seconds_to_wait(header, 100) for header in headers] == [120, 200, 7 * 86400, None, None, None]


def test_a_real_server_sends_one_push_for_a_turn_across_a_restart(home, push_service, rig):
    with RiggedServer(home, terminals=False, push_services=[push_service.name]) as site:
        ann, bo = Client(site), Client(site)
        first, second = (joined_game(bo, invitation_code(ann, days="3")) for _ in range(2))
        key = bo("alerts/key")["key"]
        subscription = push_service.new_subscription()
        bo(
            "alerts/start",
            subscription | {"endpoint": subscription["endpoint"].replace("https", "http")},
            400,
        )
        bo("alerts/start", subscription)
        rig(BUST, BUST)
        ann.press(first, "throw")
        until(lambda: push_service.requests)
        site.stop(kill=True)
        site.start()
        ann.press(second, "throw")
        until(
            lambda: (
                len(push_service.requests) > 1
                and not stored("SELECT 1 FROM alerted WHERE token LIKE 'owed%'")
            )
        )
        assert site.stop() == 0
        assert "token" not in site.log.read_text()
    one, two = push_service.pushes
    body = "Greed v Guest 1, 3 days left"
    assert one.message == {"title": "Your move", "body": body, "address": f"/game/{first}", "calls": 1}
    assert two.message == one.message | {"address": f"/game/{second}", "calls": 2}
    assert one.signed_by == two.signed_by == key
    assert int(one.headers["TTL"]) == pytest.approx(3 * 86400, abs=60)
    assert (one.headers["Urgency"], len(one.headers["Topic"])) == ("normal", 32)
    assert one.headers["Topic"] != two.headers["Topic"]


@pytest.fixture
def hall(clock, push_service):
    push_service.clock = clock
    with Hall(Settings(server=ServerSettings(push_services=(push_service.name,))), clock) as opened:
        yield opened


class Scene:
    """Ann is to move against Bo, who has alerts on."""

    def __init__(self, hall, push_service, rig):
        self.hall = hall
        self.ann, self.bo = map(Accounts(hall).by_cookie, ["ann", "bo"])
        self.game = Invitations(hall).join(self.bo, Invitations(hall).invite(self.ann, days=3).code).game
        subscriptions.subscribe(self.bo, *push_service.new_subscription().values())
        rig(BUST)

    @asynccontextmanager
    async def serving(self, skip):
        self._skip = skip
        self.shared = Shared(self.hall)
        self._alerts = dispatcher.Dispatcher(self.shared)
        self._alerts.start()
        await asyncio.sleep(0)
        yield
        await self.settle()
        for task in list(self.shared.tasks):
            task.cancel()
        await self._alerts.close()
        await self.shared.clerk.stop()
        self.hall.streams.observers.clear()

    async def ann_busts(self):
        sit(self.ann, self.game).press("throw")
        await self.settle()

    async def pass_time(self, seconds):
        self.hall.clock.now += seconds
        # Otherwise the server would seem to have slept.
        self.hall.store.realms.note_open("server", self.hall.clock())
        self._skip(seconds)
        await self.settle()

    async def settle(self):
        """Wait until the dispatcher has done all that is due."""
        for _ in range(5):
            self._skip(dispatcher.PAUSE)
            await self.shared.clerk.run(lambda: None)
        while self._alerts._on_their_way:
            await asyncio.sleep(0.001)


@pytest.fixture
def scene(hall, push_service, rig):
    return Scene(hall, push_service, rig)


@pytest.mark.parametrize(
    ("status", "requests", "is_kept"),
    [
        (201, 1, True),
        (404, 1, False),
        (410, 1, False),
        (403, 1, True),
        (307, 1, True),
        (NO_ANSWER, 1, True),
        (503, 2, True),
    ],
)
def test_what_follows_each_answer(scene, push_service, run_scene, status, requests, is_kept):
    async def play(skip):
        push_service.answers = [(status, {"Location": f"https://{push_service.name}/elsewhere"})]
        async with scene.serving(skip):
            await scene.ann_busts()
            await scene.pass_time(100)
            await scene.pass_time(100)

    run_scene(play)
    assert push_service.titles == ["Your move"] * requests
    assert subscriptions.is_subscribed(scene.bo) == is_kept


def test_a_busy_service_is_left_alone_for_as_long_as_it_asks_even_across_a_restart(
    scene, push_service, run_scene
):
    async def play(skip):
        push_service.answers = [(429, {"Retry-After": "600"})]
        async with scene.serving(skip):
            await scene.ann_busts()
        async with scene.serving(skip):
            await scene.pass_time(550)
            assert len(push_service.requests) == 1
            await scene.pass_time(60)

    run_scene(play)
    assert push_service.titles == ["Your move"] * 2


def test_a_silent_service_is_given_up_and_holds_up_no_move(scene, push_service, run_scene, caplog):
    async def play(skip):
        push_service.answers = [(SILENCE, {})]
        async with scene.serving(skip):
            sit(scene.ann, scene.game).press("throw")
            while not push_service.requests:
                await asyncio.sleep(0.001)
            await scene.shared.clerk.run(lambda: sit(scene.bo, scene.game).press("throw"))
            await scene.pass_time(PATIENCE + 1)

    run_scene(play)
    assert caplog.messages == [f"An alert to {push_service.name} failed: TimeoutError"]


def test_a_service_whose_certificate_is_not_trusted_is_sent_nothing_until_it_is(
    scene, push_service, run_scene, monkeypatch
):
    async def play(skip):
        with monkeypatch.context() as untrusting:
            untrusting.delenv("SSL_CERT_FILE")
            async with scene.serving(skip):
                await scene.ann_busts()
        assert push_service.requests == []
        async with scene.serving(skip):
            await scene.pass_time(100)

    run_scene(play)
    assert push_service.titles == ["Your move"]


def test_a_service_that_the_host_has_since_unlisted_is_not_posted_to(scene, push_service, run_scene):
    async def play(skip):
        scene.hall.settings = Settings()
        async with scene.serving(skip):
            await scene.ann_busts()

    run_scene(play)
    assert (push_service.requests, subscriptions.is_subscribed(scene.bo)) == ([], False)


def test_a_player_in_a_terminal_is_sent_only_the_reminder_after_they_leave(scene, push_service, run_scene):
    async def play(skip):
        async with scene.serving(skip):
            terminal = remote.Remote(scene.shared, Wire())
            terminal.start(remote.Client("127.0.0.1", "xterm", scene.bo, encrypted=True))
            await scene.settle()
            await scene.ann_busts()
            terminal.hang_up()
            await scene.pass_time(100)
            await scene.pass_time(2.5 * 86400)
            await scene.pass_time(100)

    run_scene(play)
    assert push_service.titles == ["Time is running out for your move"]


@pytest.mark.parametrize(("comes_back", "titles"), [(True, []), (False, ["Your move"])])
def test_a_page_has_a_moment_between_two_sockets(scene, push_service, run_scene, comes_back, titles):
    async def play(skip):
        async with scene.serving(skip):
            scene.shared.onlookers.note("first", scene.bo.player_id)
            scene.shared.onlookers.note_closed("first")
            await scene.ann_busts()
            if comes_back:
                scene.shared.onlookers.note("second", scene.bo.player_id)
            await scene.pass_time(onlookers.MOMENT)

    run_scene(play)
    assert push_service.titles == titles


def test_a_result_is_sent_though_a_hidden_tab_has_fetched_it(scene, push_service, run_scene):
    async def play(skip):
        async with scene.serving(skip):
            resign(sit(scene.ann, scene.game))
            sit(scene.bo, scene.game)

    run_scene(play)
    assert push_service.titles == ["Your game was called off"]
