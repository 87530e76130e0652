from doorprize.hall.table import chance
from doorprize.terminal.plain.menu import menu
from doorprize.terminal.plain.talk import Talk
from tests.support.games import ORDERED, stored_moves


def said(visit, *lines, **options):
    talk = Talk(visit, menu, **options)
    talk.receive("".join(f"{line}\r\n" for line in lines).encode(), 0)
    return talk.output().decode()


def test_greed_with_its_assists(visit, rig):
    rig("124445", "146")
    text = said(visit, "greed", "", "throw", "4", "keep 4 4 4 bank", "t", "left bank", "no", "right", "bank")
    for words in (
        "three 4s for 400 (up), ace for 100 (left) and five for 50 (right)",
        "Take at least one",
        "in 4 not all do",
        "You need 500 to open: 100 more",
        "a 4 matches them",
        "still 50 points on the table",
        "You bank 550",
        "Classic throws",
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
        "Perfect wins",
        "from start to end",
        "Dice check",
    ):
        assert words in text


def test_concentration_names_each_slice(visit, monkeypatch):
    monkeypatch.setattr(chance, "deal", lambda secret: ORDERED)
    text = said(visit, "c", "", "a b", "q", "open C", "hint", "guess 01234", "40213", "replay")
    for words in (
        "Twenty-five boxes",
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
    text = said(visit, "scorx\bes", "nonsense", echo=True)
    assert "menu> scorx\b \bes\r\n" in text
    assert "Hall of fame" in text
    assert "Did you mean" in text
    assert "\n" not in text.replace("\r\n", "")
