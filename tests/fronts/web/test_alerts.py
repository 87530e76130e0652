"""Being told on the page. No browser here subscribes with a real push service: that one call is replaced."""

import json

import pytest
from playwright.sync_api import expect

from tests.fronts.web.test_layout import check
from tests.fronts.web.test_page import activate, audit
from tests.support.fronts import PagesClient, invitation_code, joined_game
from tests.support.games import stored
from tests.support.page_clock import pass_time, run_until, wait_for_answers
from tests.support.process import until
from tests.support.server import Client, RiggedServer

BUST = "223346"
OFFER = "Want an alert for your turn?"
# A headless browser is never hidden, has no icon to badge, and is never heard.
WATCH_THE_PAGE = """
window.chimes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { chimes += this.frequency.value === 880; start.call(this, at); };
navigator.setAppBadge = async (count) => void (window.badge = count);
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};"""
SUBSCRIBE_WITH_THE_STAND_IN = """(({ endpoint, ...keys }) => {
  const unsubscribe = async () => localStorage.removeItem("subscribed");
  const subscription = { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscribed = applicationServerKey;
    return subscription;
  };
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
  Notification.requestPermission = async () => (localStorage.permission = "granted");
})"""


@pytest.fixture
def site(home, push_service):
    with RiggedServer(home, terminals=False, push_services=[push_service.name]) as server:
        yield server


@pytest.fixture
def bo(open_page, push_service):
    page = open_page(at_home=False, reduced_motion="reduce")
    page.context.add_init_script(WATCH_THE_PAGE)
    page.context.add_init_script(
        f"{SUBSCRIBE_WITH_THE_STAND_IN}({json.dumps(push_service.new_subscription())})"
    )
    return page


def game_with(host, page):
    game = joined_game(PagesClient(page), invitation_code(host, days="3"))
    page.goto(f"/game/{game}")
    page.locator(".play").wait_for()
    wait_for_answers(page)
    return game


def test_a_turn_marks_each_tab_and_sounds_in_one_and_a_throw_asks_nothing(site, bo, rig):
    ann = Client(site)
    game = game_with(ann, bo)
    other = bo.context.new_page()
    other.goto("/history")
    tabs = [bo, other]
    for tab in tabs:
        tab.locator(".bar").click(position={"x": 100, "y": 1})
        tab.evaluate("hide(true)")
    rig("123466", "12346", "1234", "234")
    ann.press(game, "throw")
    expect(bo.locator("#announcer")).to_contain_text("throws")
    wait_for_answers(bo)
    asked = []
    bo.on("request", lambda request: request.url.endswith("/api/me") and asked.append(request))
    for _ in range(3):
        with bo.expect_response("**/frame*"):
            ann.press(game, "keep 1", "throw")
    for tab in tabs:
        until(lambda tab=tab: tab.title().startswith("(1) "))
        expect(tab.locator("link[rel=icon]")).to_have_attribute("href", "/icon-called.svg")
    pass_time(bo)
    assert (len(asked), bo.evaluate("badge"), sum(tab.evaluate("chimes") for tab in tabs)) == (1, 1, 1)

    rig(BUST)
    PagesClient(bo).press(game, "throw")
    expect(other).to_have_title("History · doorprize")
    assert other.evaluate("badge") == 0


def test_alerts_are_offered_once_reach_only_a_hidden_page_and_end_at_signing_out(site, bo, push_service, rig):
    ann = Client(site)
    game = game_with(ann, bo)
    expect(bo.get_by_role("button", name=OFFER)).to_be_visible()
    audit(bo)
    table = bo.locator("main").bounding_box()
    activate(bo, OFFER, True)
    assert bo.locator("main").bounding_box() == table
    activate(bo, "Turn alerts on", True)
    expect(bo.get_by_text("Alerts are on in this browser.")).to_be_visible()
    activate(bo, "Close", True)

    rig(BUST, BUST, BUST)
    ann.press(game, "throw")
    until(lambda: stored("SELECT 1 FROM alerted"))
    PagesClient(bo).press(game, "throw")
    bo.evaluate("hide(true)")
    until(lambda: not stored("SELECT 1 FROM alerted"))
    wait_for_answers(bo)
    assert push_service.requests == []
    ann.press(game, "throw")
    [push] = until(lambda: push_service.pushes)
    assert push.signed_by == bo.evaluate("localStorage.subscribed")

    bo.goto("/account")
    bo.get_by_text("Be told of your turn").click()
    activate(bo, "Turn alerts off", True)
    expect(bo.get_by_text("Alerts are off in this browser.")).to_be_visible()
    assert stored("SELECT 1 FROM subscriptions") == []
    activate(bo, "Turn alerts on", True)
    expect(bo.get_by_text("Alerts are on in this browser.")).to_be_visible()
    audit(bo)

    account = PagesClient(bo)
    account.register()
    account.submit("/account/password", "change", old="a long secret", password="a longer secret")
    bo.goto("/account/alerts")
    expect(bo.get_by_text("Alerts are on in this browser.")).to_be_visible()
    bo.goto("/account")
    activate(bo, "Sign out", True)
    run_until(bo, "!localStorage.subscribed")
    expect(bo.get_by_text("You are signed out")).to_have_count(1)
    game_with(ann, bo)
    pass_time(bo)
    assert (stored("SELECT 1 FROM subscriptions"), bo.get_by_role("button", name=OFFER).count()) == ([], 0)


def test_the_offer_is_not_made_to_a_browser_that_blocks_alerts_and_can_be_declined_for_good(site, bo):
    offer = bo.get_by_role("button", name=OFFER)

    def reload_with_permission(permission):
        bo.evaluate(f"localStorage.permission = '{permission}'")
        bo.reload()
        bo.locator(".play").wait_for()
        pass_time(bo)

    game_with(Client(site), bo)
    reload_with_permission("denied")
    assert offer.count() == 0
    reload_with_permission("default")
    check(bo, "alerts-offer", ".alerts-offer button")
    activate(bo, "No alerts, thanks", True)
    expect(offer).to_have_count(0)
    assert bo.locator("dialog").count() == 0
    reload_with_permission("default")
    assert offer.count() == 0


def test_where_alerts_cannot_work_the_page_says_what_would_make_them(bo):
    bo.goto(f"/join/{invitation_code(PagesClient(bo))}")
    activate(bo, OFFER, True)
    for condition, advice in {
        "localStorage.permission = 'denied'": "Allow notifications in its settings",
        "delete window.PushManager": "Try an up-to-date",
        "Object.defineProperty(window, 'isSecureContext', { value: false })": "begins with https",
    }.items():
        bo.evaluate(f"{condition}; dispatchEvent(new Event('focus'))")
        expect(bo.locator("dialog")).to_contain_text(advice)
    bo.add_init_script(
        "navigator.standalone = false; Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })"
    )
    bo.goto("/account/alerts")
    expect(bo.locator("main")).to_contain_text("Add to Home Screen")
    assert bo.get_by_role("button", name="Turn alerts on").count() == 0


def test_the_service_worker_shows_a_push_and_a_tap_opens_its_game(site, bo):
    game = game_with(Client(site), bo)
    bo.goto("/history")
    bo.evaluate("navigator.serviceWorker.ready.then(() => {})")
    [worker] = bo.context.service_workers
    # Chromium's headless shell shows no notifications, and crashes if a worker sets a badge.
    worker.evaluate("""() => {
      registration.showNotification = async (...given) => void (self.shown = given);
      navigator.setAppBadge = async (count) => void (self.badge = count);
    }""")
    tools = bo.context.new_cdp_session(bo)
    registrations = []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"])
    )
    tools.send("ServiceWorker.enable")
    until(lambda: bo.evaluate("true") and registrations)
    message = {"title": "Your move", "body": "Greed v Ann", "address": f"/game/{game}", "calls": 1}
    push = {
        "origin": site.url,
        "registrationId": registrations[0]["registrationId"],
        "data": json.dumps(message),
    }
    tools.send("ServiceWorker.deliverPushMessage", push)
    title, options = until(lambda: worker.evaluate("self.shown"))
    assert (title, options["body"], worker.evaluate("badge")) == ("Your move", "Greed v Ann", 1)

    worker.evaluate("""() => {
      WindowClient.prototype.focus = async () => {};
      const notification = { ...shown[1], close() {} };
      dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
    }""")
    expect(bo).to_have_url(f"/game/{game}")
    expect(bo.locator(".play")).to_be_visible()
