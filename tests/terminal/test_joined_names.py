"""Names with joiners, flags and new emoji can be typed, and are drawn in line."""

import re

import pytest

from doorprize.fronts.door.bulletins import write_bulletins
from doorprize.hall.people.visit import Visit
from doorprize.terminal.kit.keys import KeyDecoder
from doorprize.terminal.kit.text import cells, clip, encode, pad, width, wrap
from tests.support.games import sit, solve_boxes
from tests.support.names import CODER, FAMILY, JOINED, NEW_EMOJI, SCOTLAND


@pytest.mark.parametrize("name", JOINED, ids=ascii)
def test_a_name_can_be_typed_a_byte_at_a_time(name):
    decoder = KeyDecoder()
    assert [key for byte in name.encode() for key in decoder.feed(bytes([byte]))] == list(name)


def test_direction_marks_cannot_be_typed():
    assert KeyDecoder().feed("\u202ea\u200f\u200b".encode()) == ["a"]


def test_the_parts_of_an_emoji_are_drawn_side_by_side():
    assert cells(CODER) == ["👩", "", "💻", ""]
    assert cells(SCOTLAND) == ["🏴", ""]
    assert cells(NEW_EMOJI) == [NEW_EMOJI, ""]
    assert encode("Auf\u200clage", "cp437") == b"Auflage"


@pytest.mark.parametrize("name", JOINED, ids=ascii)
def test_a_name_fills_its_column_exactly(name):
    assert b"?" not in encode(name, "utf-8")
    for room in range(3, 12):
        column = pad(clip(name, room), room)
        assert width(column) == len(encode(column, "cp437")) == room


def test_a_long_word_is_wrapped_with_nothing_repeated():
    assert wrap(FAMILY * 2, 7) == ["👨👩👧", "👦👨👩", "👧👦"]


def test_a_bulletin_keeps_its_columns(hall, home, ordered):
    for alias in ("Ann", "Auf\u200clage", f"Bo {CODER}"):
        solve_boxes(sit(Visit.caller(hall, alias), "concentration"))
    write_bulletins(hall)
    lines = (home / "bulletins/scores.asc").read_text("cp437").splitlines()
    rows = [line for line in lines if re.search(r"\d (Ann|Auflage|Bo \?{4}) +950", line)]
    assert len(rows) == 3
    assert len({row.index("950") for row in rows}) == 1
