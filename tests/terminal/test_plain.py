import re

import pytest

from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from tests.support.games import stored, stored_moves


def said(visit, *lines, columns=999, rows=24, **options):
    talk = start.begin(visit, Front(Profile(columns, rows), "plain", **options), 0)
    talk.receive("".join(f"{line}\r\n" for line in lines).encode(), 0)
    while talk.job:
        talk.finish_job(talk.job.work(), 0)
    return talk.output().decode()


def test_greed_with_its_assists(visit, rig):
    rig("124445", "146")
    text = said(visit, "greed", "", "throw", "4", "keep 4 4 4 bank", "t", "left bank", "no", "right", "bank")
    for words in (
        "three 4s for 400 (up), ace for 100 (left) and five for 50 (right)",
        "Keep at least one",
        "in 4 not all do",
        "at least 500. You need 100 more",
        "a 4 matches them",
        "still 50 points on the table",
        "You bank 550",
        "Billy throws",
    ):
        assert words in text
    assert stored_moves()[:5] == ["throw 124445", "keep 444", "throw 146", "keep 14", "bank"]
    assert "\x1b" not in text


def test_coaching_and_the_review(visit, rig):
    rig("124445")
    text = said(
        visit, "greed perfect", "meter", "tutor", "", "hint", "15t", "no", "resign", "yes", "review", "check"
    )
    for words in (
        "chance of winning: 48.8%",
        "Chance to win",
        "Tutor:",
        "Percy wins",
        "from start to end",
        "Check the dice",
    ):
        assert words in text


def test_concentration_names_each_slice(visit, ordered):
    text = said(visit, "c", "chart", "a b", "q", "open C", "hint", "yes", "guess 01234", "40213", "replay")
    for words in (
        "Open two boxes",
        "4  sail, two posts, crossbar, right post, right spike",
        "Under A, in column 1, row 1: sail.",
        "Q is 450, C is 100. No match.",
        "Column 1: 1 or 4.",
        "does not start with 0",
        "Score: 880",
        "6. 40213 is right!",
    ):
        assert words in text


def test_a_callers_line_echoes_and_rubs_out(visit):
    text = said(visit, "scorx\bes", "back", "histry", echo=True)
    assert "menu> scorx\b \bes\r\n" in text
    assert "Hall of fame" in text
    assert "Did you mean" in text
    assert "\n" not in text.replace("\r\n", "")


def test_long_output_is_paged_and_wrapped_at_words_on_a_callers_line(visit):
    text = said(visit, "q", "instructions", "", "", "q", columns=40, rows=12, echo=True)
    pages = text.partition("menu> ")[2].split("Enter for more, or q> ")
    assert len(pages) == 4
    assert "Race to 10,000 points with six dice.\r\nThrow, and keep" in pages[0]
    assert all(len(line) < 40 for page in pages for line in page.split("\r\n"))
    assert [page.count("\n") for page in pages[1:3]] == [12, 12]


@pytest.mark.parametrize(
    ("lines", "score", "last"),
    [
        (["greed", ""], "Ann 0, ", "You throw 1 2 4 4 4 5."),
        (["c", "", "k"], "K is open: 300.", "K is 300."),
    ],
)
def test_score_and_repeat_and_no_hash_unasked(visit, rig, ordered, lines, score, last):
    rig("124445")
    *_, repeated, scored, _ = (text := said(visit, *lines, "repeat", "score")).split("> ")
    assert (last in repeated, score in scored) == (True, True)
    assert not re.search("[0-9a-f]{64}", text)


def test_a_line_is_taken_whole_or_not_at_all(visit):
    link = "dice=5&three_busts=500&opening=0&minimum_bank=0&three_pairs=750&target=5000"
    assert "First to 5,000" in said(visit, f"greed casual {link}", "score")
    assert "over 600 characters" in (text := said(visit, "concentration " + " " * 600 + "x"))
    assert "game 2" not in text


def test_words_after_a_menu_item_keep_their_letter_case_and_none_is_dropped(visit):
    assert "Kept as Aunt May." in said(visit, "rules", "dice five", "keep Aunt May")
    assert "two choices for rules" in said(visit, "greed farkle tavern")
    assert "two choices for rules" in said(visit, "greed farkle dice=5")
    assert "two choices for rules" in said(visit, "greed target=500 dice=5")
    assert "no choice 'dice=5'" in said(visit, "race dice=5")
    assert stored("SELECT * FROM games") == []


def test_turning_off_a_hint_that_is_off_costs_nothing(visit):
    for game in ("greed", "concentration"):
        assert "Take a hint?" not in said(visit, game, "", "hint off")
