"""Every front draws the same dialogs, and what each uses is what is on its screen."""

import json

import pytest

from doorprize.dialogs import routes
from doorprize.dialogs.context import Context
from doorprize.games.catalogue import USUAL
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people import house_rules
from doorprize.hall.people.accounts import Accounts
from doorprize.hall.people.visit import Visit
from tests.support.dialogs import FullScreenDialogs, PageDialogs, SiteDialogs, TypedDialogs
from tests.support.games import press, resign, sit, step, stored, stored_moves
from tests.support.process import until

FRONTS = ["full screen", "typed lines", "page", "site"]
with_other_people = pytest.mark.parametrize("front", FRONTS[:3], indirect=True)


@pytest.fixture(params=FRONTS)
def front(request, hall, player):
    """The player's window, at Home."""
    player.stored()
    if request.param == "page":
        page = request.getfixturevalue("open_page")(at_home=False, reduced_motion="reduce")
        window = PageDialogs(page)
    elif request.param == "site":
        window = SiteDialogs(request.getfixturevalue("alone"))
    else:
        window = (FullScreenDialogs if request.param == "full screen" else TypedDialogs)(hall)
    yield window
    window.close()
    if request.param == "page":  # The browser logs every refusal.
        page.faults[:] = [fault for fault in page.faults if "400" not in str(fault)]


def sees(front, words):
    until(lambda: words.lower() in front.text.lower(), lambda: f"{words}\n{front.text}")


def latest_game():
    """Its players, with their programs; its target; and its aids."""
    [(game, rules, aids)] = stored("SELECT id, rules, aids FROM games ORDER BY id DESC LIMIT 1")
    seats = stored("SELECT name, program FROM seats WHERE game = ? ORDER BY seat", game)
    return seats, json.loads(rules or "{}").get("target"), aids


def kept(player):
    return house_rules.kept(player, USUAL)


def test_every_dialog_is_drawn_with_all_that_it_offers(front, player, hall):
    resign(sit(player, "concentration"))
    context = Context(player, Accounts(hall))
    for address in (
        *(
            "/greed",
            "/race",
            "/greed/people",
            "/invite",
            "/invite/race",
            "/pad",
            "/join",
            "/rules",
            "/waiting",
        ),
        *(
            "/account",
            "/account/name",
            "/account/sign-in",
            "/account/code",
            "/rules/open",
            "/rules/share?base=zilch",
        ),
        *(() if isinstance(front, SiteDialogs) else ("/people", "/news")),
        *("/practice", "/history", "/scores", "/scores/daily", "/help", "/help/race"),
    ):
        front.open(address)
        dialog = routes.show(context, address)
        if hasattr(dialog, "work"):
            dialog = dialog.then(dialog.work())
        sees(front, getattr(dialog, "page", dialog).title or dialog.title)
        offered = [*getattr(dialog, "items", ()), *getattr(dialog, "fields", ())[:1]]
        for part in offered:
            assert getattr(part, "spread_out", False) or part.label.lower() in front.text.lower(), address


def test_names_outlast_a_side_trip_to_the_rules_and_all_of_it_is_played(front):
    front.open("/pad")
    front.fill("Player 1", "Nana")
    front.fill("Player 2", "Steady")
    front.press("Add a player")
    front.fill("Player 3", "Bo")
    front.press("Change")
    front.back()
    front.press("Change")
    front.fill("Points to win", "5000")
    front.press("Use these")
    assert (front.value("Player 1"), front.value("Rules")) == ("Nana", "Your house rules")
    front.press("Start")
    assert latest_game() == ([("Nana", None), ("Steady", None), ("Bo", None)], 5000, "")


def test_a_refused_rule_stops_keep_and_a_mended_one_is_kept(front, player):
    front.open("/rules")
    front.fill("Points to win", "375")
    front.fill("Keep these rules as", "Ours")
    front.press("Keep")
    sees(front, "The nearest is 400")
    assert kept(player) == {}
    front.fill("Points to win", "400")
    front.press("Keep")
    sees(front, "You can now choose Ours")
    assert kept(player) == {"Ours": "base=greed&target=400"}
    front.fill("Points to win", "375")
    front.press("Keep")
    sees(front, "Fix this first")


def test_the_same_rules_kept_twice_are_forgotten_by_the_name_on_the_screen(front, player):
    front.open("/rules?target=3000")
    for name in ("Second", "Zed"):
        front.fill("Keep these rules as", name)
        front.press("Keep")
    front.press("Forget Zed")
    assert list(kept(player)) == ["Second"]


def test_rules_played_from_the_editor_do_not_become_the_usual_ones(front):
    front.open("/rules")
    front.fill("Points to win", "3000")
    front.press("Play")
    front.press("Play")
    assert latest_game()[1] == 3000
    for address in ("/greed", "/pad"):
        front.open(address)
        assert front.value("Rules") == "Greed"


@pytest.fixture
def tutor_game(player):
    step(sit(player, opponent="casual", aids=["tutor"]))


def test_without_the_tutor_an_unfinished_tutor_game_is_not_resumed(tutor_game, front):
    front.open("/greed")
    front.switch("Tutor")
    front.press("Play")
    assert stored("SELECT aids, unranked FROM games ORDER BY id") == [("tutor", "coached"), ("", "")]


def test_the_opponent_and_rules_that_were_chosen_are_offered_again(front):
    front.open("/greed")
    front.choose("Opponent", "Steady Eddie")
    front.choose("Rules", "Tavern")
    front.press("Play")
    assert latest_game()[:2] == ([("Guest", None), ("Steady", "steady")], 4000)
    front.open("/greed")
    assert front.value("Rules") == "Tavern"


def test_home_offers_an_unfinished_race_and_keeps_a_score_pad_apart(front, player):
    sit(player, "concentration-race", opponent="sharp")
    sit(player, friend="Bo", real_dice=True)
    front.open("/history")
    front.open("/")
    sees(front, "Race v Sharp")
    sees(front, "Your score pad")
    assert "Resume Greed" not in front.text


@with_other_people
def test_one_form_invites_by_link_by_name_and_any_computer_in_the_order_shown(front, hall):
    bo = Visit(hall, "server", "Bo", "bo")
    bo.stored()
    front.open("/invite")
    front.fill("Your name", "Ann")
    front.choose("Player 2", "Reckless Rex (computer)")
    front.press("Add a player")
    front.choose("Player 3", "A player by name")
    front.fill("Name 3", "bo")
    front.press("Add a player")
    front.choose("Time for each turn", "7 days")
    front.press("Invite them")
    sees(front, "Waiting for Bo and 1 more player")
    [invitation] = Invitations(hall).open_to(bo)
    assert ([seat.name for seat in invitation.seats], invitation.days) == (["Ann", "Reckless", "Bo", ""], 7)
    front.press("Cancel the invitation")
    assert Invitations(hall).open_to(bo) == []


@with_other_people
def test_joining_by_a_code_that_is_first_mistyped_and_never_as_you(front, hall):
    ann = Visit(hall, "server", "Ann", "ann")
    code = Invitations(hall).invite(ann, others=[Wanted()], days=3).code
    front.open("/join")
    for typed, words in (("BBBBBB", "No open invitation has that code"), (code.lower(), "Ann invites you")):
        front.fill("Code", typed)
        front.press("Go on")
        sees(front, words)
    for name, words in (("You", "would be confused by the name"), ("Cy", "Ann starts")):
        front.fill("Your name", name)
        front.press("Join the game")
        sees(front, words)
    assert latest_game()[0] == [("Ann", None), ("Cy", None)]


@with_other_people
def test_taking_a_name_signing_out_and_signing_in(front):
    front.open("/account")
    front.press("Sign up")
    front.fill("Name", "Ann")
    front.fill("Password", "a long secret")
    front.press("Sign up")
    sees(front, "You are signed in as Ann")
    front.open("/account")
    front.press("Sign out")
    sees(front, "You are signed out")
    front.open("/account/sign-in")
    for password, words in (
        ("a wrong secret", "do not match"),
        ("a long secret", "You are signed in as Ann"),
    ):
        front.fill("Name", "ann")
        front.fill("Password", password)
        front.press("Sign in")
        sees(front, words)


def test_a_first_game_of_concentration_shows_the_digits_unasked_and_only_once(front):
    in_a_terminal = {FullScreenDialogs: "Enter go on", TypedDialogs: "top to bottom"}
    chart = in_a_terminal.get(type(front), "these shapes")
    front.open("/concentration")
    front.press("Play")
    sees(front, chart)
    front.open("/game/1")
    sees(front, "Concentration")
    assert chart not in front.text


@pytest.mark.parametrize("front", ["full screen", "page"], indirect=True)
def test_a_refused_new_password_is_all_that_must_be_typed_again(front):
    front.open("/account/name")
    front.fill("Name", "Bo")
    front.fill("Password", "the first secret")
    front.press("Sign up")
    sees(front, "Bo")
    front.open("/account/password")
    front.fill("Present password", "the first secret")
    front.fill("New password", "abc")
    front.press("Change password")
    sees(front, "A password needs 8")
    front.fill("New password", "the second secret")
    assert "A password needs 8" not in front.text
    front.press("Change password")
    sees(front, "Your password is changed")


def test_the_table_is_changed_in_mid_game(front, player):
    press(sit(player, players=["Bo", "Cy"], real_dice=True, name="Ann"), "entry 550")
    front.open("/sheet/latecomer?game=1")
    front.fill("Name", "Steady")
    front.press("Add")
    front.open("/sheet/players?game=1")
    front.press("Cy")
    front.fill("Name", "Cyril")
    front.choose("Plays", "First")
    front.press("Save")
    front.open("/sheet/player?game=1&seat=1")
    front.press("Leaves")
    front.open("/sheet/target?game=1")
    front.fill("Points to win", "5555")
    front.press("Save")
    assert stored_moves()[1:] == ["add Steady", "rename 2 Cyril", "order 2 0 1 3", "resign 1", "target 5555"]


def test_a_family_starts_again_from_the_pads_menu(front, player):
    press(sit(player, friend="Bo", real_dice=True, name="Ann"), "entry 550", "end", "yes")
    front.open("/pad")
    sees(front, "Games won: Ann 1")
    front.press("Ann and Bo")
    assert latest_game()[0] == [("Bo", None), ("Ann", None)]
