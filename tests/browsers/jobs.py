"""The main things that people do on the page. They run in order, in one browser, and later ones use earlier games."""

import re
import tempfile
from pathlib import Path

from selenium.webdriver import Keys

from doorprize.games.concentration.game import deal
from tests.support.games import answer

from .program import SECRET

OFFER = r".* \+[\d,]+"  # such as "three 4s +400"
BANK = r"Bank [\d,]+"
MOST_TAPS_IN_A_GAME = 300


def _take_a_step(player):
    """Bank as soon as that is allowed. Return the name that was tapped, or None if the game is over."""

    def best_choice():
        if "Skip" in player.text(".actions"):
            player.press("x")
        choices = player.choices()
        for wanted in ("Review", "Yes", OFFER, BANK, r"Throw \d"):
            if any(re.fullmatch(wanted, choice) for choice in choices):
                return wanted
        return None

    wanted = player.until(best_choice, "a move to make")
    if wanted == "Review":
        return None
    player.tap(wanted)
    return wanted


def _play_until(player, last_step):
    for _ in range(MOST_TAPS_IN_A_GAME):
        if _take_a_step(player) == last_step:
            return
    raise AssertionError("The game goes on and on.")


def greed_to_a_bank_and_a_reload(player):
    player.open()
    player.look("home")
    player.tap("Play Greed")
    player.look("greed-start")
    player.tap("Throw 6")
    player.find(OFFER)
    player.look("greed-thrown")
    player.tap(OFFER)
    player.look("greed-kept")
    _play_until(player, BANK)
    player.sees(r"^[1-9]", ".total")
    player.find(r"Throw \d")
    scores = player.text(".total")

    player.open()
    player.reload()
    player.tap("Resume.*")
    player.sees(f"^{scores}$", ".total")


def a_hint(player):
    _play_until(player, OFFER)
    player.tap("Hint")
    player.look("question")
    player.tap("Yes")
    player.sees(r"Chance to win.*\d%", "dialog")
    player.look("hint")
    player.tap("Close", "This game")
    player.look("menu")
    player.tap("Settings")
    player.look("settings")
    player.tap("Close", "How to play")
    player.sees("three", "dialog")
    player.look("greed-help")


def a_review(player):
    player.tap("Close", "This game", "Give up", "Yes")
    player.find("Review")
    player.sees(".", ".ending .verdict")
    player.look("greed-lost")
    player.tap("Review", "Next move", "Next move")
    player.sees("Move 3 of")
    player.look("review")


def concentration_to_a_right_guess(player):
    number, pairs = answer(deal(SECRET))
    player.open()
    player.tap("Play Concentration")
    player.sees("9", "dialog .chart")
    player.look("digits")
    player.tap("To the game")
    for letter in "".join(pairs[:3]) + pairs[3][0]:
        player.tap(f"{letter}: closed")
    player.look("concentration")
    player.tap(f"{pairs[3][1]}: closed", *number, "Guess")
    player.sees(f"{number} is right")
    player.look("concentration-solved")

    player.open("race")
    player.look("race-setup")
    player.tap("Play", "A: closed")
    player.look("race")


def the_score_pad(player):
    player.open("pad")
    player.type("Player 1", "Gran")
    player.type("Player 2", "Bo")
    player.look("pad-setup")
    player.tap("Start", r"\+500", r"\+50", "Bank 550", r"\+600", "Bank 600", "Bust")
    player.look("pad")
    player.tap("Correct round 1, Gran.*", "Any number", "7", "5", "0")
    player.look("pad-correcting")
    player.tap("Change to 750")
    player.sees("^750 600$", "tfoot .total")
    player.tap("Dice", "Add a 1", "Add a 5")
    player.look("pad-dice")
    player.tap("This game", "End.*", "Yes")
    player.sees("Gran", ".ending")
    player.look("pad-results")

    game = re.search(r"game/\d+", player.driver.current_url)[0]
    player.open(f"{game}/sheet")
    player.sees("^750 600$", "tfoot .total")
    player.look("sheet")
    player.tap("Share a picture")
    assert player.downloaded().startswith(b"\x89PNG"), "The sheet's picture is not a PNG."


def the_sprint(player):
    player.open()
    player.tap("Sprint")
    _play_until(player, BANK)
    player.sees("turn 2 of 10")
    player.look("sprint")
    player.tap("This game", "Give up", "Yes")
    player.find("Review")
    player.look("sprint-results")


def house_rules(player):
    player.open("rules")
    player.type("Points to win", "1000" + Keys.ENTER)
    player.sees("1,000", "form > .prompt")
    player.tap("Dice alike")
    player.look("rules")
    player.tap("Play")
    player.sees("A new game.*Points to win: 1,000")
    player.tap("Play")
    _play_until(player, None)
    player.tap("Play again")  # Whoever starts wins on these dice, and the players take it in turns to start.
    _play_until(player, BANK)
    _play_until(player, None)
    player.look("greed-won")


def the_other_screens(player):
    screens = "greed invite practice practice/progress history scores scores/daily scores/families"
    for path in f"{screens} scores/statistics scores/rivals help help/concentration".split():
        _visit(player, path)
    player.open("practice")
    player.tap("The digits")
    player.find("Digit chart")
    player.look("lesson")


def _visit(player, path):
    player.open(path)
    player.until(lambda: player.text("h1") not in ("", "One moment"), path)
    assert player.text("h1") != "Sorry", player.text()
    player.look(path.replace("/", "-"))


def two_players_who_talk(player, friend):
    player.open("account/name")
    player.type("Name", "Ann")
    player.type("Password", "a long secret")
    player.look("sign-up")
    player.tap("Sign up")
    player.sees("Ann")
    player.open("invite")
    player.tap("Invite them")
    code = player.sees(r"\S+", ".code")[0]
    player.until(lambda: player.ask("return document.querySelector('.qr svg')"), "the QR code")
    player.look("invitation")

    friend.open(f"join/{code}")
    friend.type("Your name", "Bo")
    friend.look("join")
    friend.tap("Join the game", "Say something")
    friend.type("Your message", "Good luck, Ann")
    friend.tap("Send")
    player.sees("Bo.*: Good luck, Ann", ".chat")
    player.look("talk-closed")
    friend.look("talk-open")

    player.rest()
    first, second = (player, friend) if "Throw 6" in player.choices() else (friend, player)
    _play_until(first, BANK)
    second.sees("[1-9]", ".total")
    for path in ("people", "news", "account", "account/alerts"):
        _visit(player, path)


def a_backup(player):
    player.open("device")
    player.tap("Download a backup")
    player.sees("in your Downloads")  # Until then, the last download is an earlier job's.
    player.look("device")
    with tempfile.TemporaryDirectory() as folder:
        backup = Path(folder, "backup.db")
        backup.write_bytes(player.downloaded())
        player.field("Restore a backup").send_keys(str(backup))
        games = player.sees(r"(\d+ games) will replace", "dialog")[1]
        player.look("restore")
        player.tap("Restore")
        player.sees(f"You now have {games} here")
    _visit(player, "device/move")


EVERYWHERE = [
    greed_to_a_bank_and_a_reload,
    a_hint,
    a_review,
    concentration_to_a_right_guess,
    the_score_pad,
    the_sprint,
    house_rules,
    the_other_screens,
]
