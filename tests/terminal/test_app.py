import random
import re

import pyte
import pytest

from doorprize.games.concentration.flow import MISS_SECONDS
from doorprize.hall.people.visit import Visit
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Painter
from doorprize.terminal.targets import OpenGame
from tests.support.games import press, sit, solve_boxes
from tests.support.screen import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP, Desk, Glass

PAGE_DOWN = "\x1b[6~"
ODD_NAMES = ["\x1b[2J\x1b[31mAnn", "骰子女王" * 10, "🎲🎲 Zoë", "שלום עולם", "|04@X0F@HANGUP@", "W" * 99]


def test_the_menu_starts_a_chosen_opponent_and_remembers_it(visit):
    desk = Desk(visit).press("g")
    assert "fears a bust. Next rival for you." in desk.text  # That is Beginner Billy.
    assert "Percy" in desk.press(*[RIGHT] * 6, ENTER).text
    assert "Resume Greed v Perfect Percy (ranked)" in Desk(visit).text
    assert "Knows the odds" in Desk(visit).press("n").text


def test_a_stray_escape_never_quits(visit):
    desk = Desk(visit).press(ESCAPE, ESCAPE, ESCAPE)
    assert (desk.app.done, desk.press("q").app.done) == (False, True)


@pytest.mark.parametrize("kind", ["greed", "concentration"])
def test_escape_opens_and_closes_the_menu_in_play_and_at_the_end(visit, kind):
    desk = Desk(visit, sit(visit, kind))
    for keys in ((), (ESCAPE, "g", "y")):
        before = desk.press(*keys).text
        assert "Esc go on" in desk.press(ESCAPE).text
        assert desk.press(ESCAPE).text == before


def test_history_leads_back_to_a_game(visit):
    solve_boxes(sit(visit, "concentration"))
    desk = Desk(visit).press("h")
    assert "Concentration scored 950" in desk.text
    assert "move 2 of 2" in desk.press(ENTER, "s", RIGHT, RIGHT, RIGHT).text


def test_it_sits_in_the_middle_of_a_larger_window_where_clicks_still_land(visit):
    desk = Desk(visit, columns=121, rows=44)
    x, y = Desk(visit).glass.find("Scores")
    assert desk.glass.find("Scores") == (x + 21, y + 10)
    assert "HALL OF FAME" in desk.click("Scores").text


def test_a_small_window_is_told_so_and_takes_no_blind_keys(visit):
    desk = Desk(visit)
    desk.app.resize(60, 20)
    assert "too small: 60 x 20" in desk.press("s").text
    desk.app.resize(80, 24)
    assert "Welcome" in desk.wait(0).text


def test_without_colour_a_pick_still_shows(visit, rig):
    rig("124445")
    desk = Desk(visit, sit(visit), colour=False).press(DOWN, LEFT)
    assert "kept (2)" in desk.text
    assert set(re.findall(rb"\x1b\[([\d;]*)m", desk.sent)) <= {b"0", b"0;1", b"0;7"}


@pytest.mark.parametrize("name", ODD_NAMES, ids=ascii)
@pytest.mark.parametrize("charset", ["utf-8", "cp437"])
def test_odd_names_move_nothing_else_on_the_screen(hall, name, charset):
    plain, odd = (Visit.caller(hall, each) for each in ("Bo", name))
    rows = []
    for visit in (plain, odd):
        visit.prefer("talk", "off")
        glass = Desk(visit, sit(visit), charset=charset).glass
        rows.append([glass.buffer[y][x].data for y in range(22) for x in range(33 if y == 2 else 0, 80)])
    assert rows[0] == rows[1]


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_breaks_nothing_and_the_diffs_add_up_to_the_screen(visit, seed):
    luck, desk = random.Random(seed), Desk(visit, modern=bool(seed % 2))
    keys = [UP, DOWN, LEFT, RIGHT, ENTER, ENTER, ESCAPE, "\x7f", "\t", "骰", *"abcdeghmnoqstvyz123456?!. "]
    for _ in range(500):
        click = f"\x1b[<0;{luck.randint(1, 90)};{luck.randint(1, 30)}M"
        desk.type(luck.choice([*keys, click, click])).wait(luck.choice([0, 0.3, 9]))
        if desk.app.done:
            desk = Desk(visit)
    fresh = Glass(80, 24)
    pyte.Stream(fresh).feed(Painter(desk.app.profile).paint(desk.app.canvas()).decode())
    assert desk.glass.text == fresh.text
    assert desk.glass.rightmost <= 79


def test_a_small_window_offers_typed_lines_or_a_way_out(visit):
    assert Desk(visit, columns=60).press("q").app.done
    typed = start.successor(Desk(visit, sit(visit), columns=60).press("t").app, 0)
    typed.tick(0)
    assert typed.output().endswith(b"greed> ")


def test_history_goes_on_past_a_hundred_games(visit):
    with visit.hall.batch():
        for _ in range(130):
            solve_boxes(sit(visit, "concentration"))
    desk = Desk(visit).press("h")
    assert "» 130 Concentration" in desk.text
    assert "» 10 Concentration" in desk.press(*"oooo").text
    assert "» 1 Concentration" in desk.press(UP, UP).text
    assert "Older games" not in desk.text


def test_a_long_menu_keeps_its_place_after_a_look_at_one_of_its_items(visit):
    with visit.hall.batch():
        for _ in range(30):
            solve_boxes(sit(visit, "concentration"))
    desk = Desk(visit).press("h", PAGE_DOWN, DOWN, DOWN)
    before = desk.text
    assert "23 of 31" in before
    assert "» 8 Concentration" in before
    assert "HISTORY" not in desk.press(ENTER).text
    assert desk.press("q").text == before


def test_a_watcher_does_not_fall_behind_a_player_who_hurries(hall):
    player = sit(Visit(hall, "server"), "concentration", seed=1)
    watcher = Desk(Visit(hall, "server"))
    watcher.app.open(OpenGame(player.table.id, link=player.link()[0]))
    watcher.wait(0)
    for _ in range(10):
        for intent in ("tap A", "tap B"):
            press(player, intent)
            watcher.wait(0.01)
    began = watcher.now
    watcher.rest()
    assert 0 < watcher.now - began <= 2 * MISS_SECONDS
