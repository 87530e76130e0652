"""The bulletins, as a caller reads them."""

import re

import pytest

from doorprize.fronts.door.bulletins import write_bulletins
from doorprize.hall.people.visit import Visit
from tests.support.games import sit, solve_boxes

each_file = pytest.mark.parametrize("name", ["scores.ans", "scores.asc", "halloffame.ans", "halloffame.asc"])


def read_bulletin(hall, name):
    """Write the bulletins, and return the text of one without its colours."""
    paths = {path.name: path for path in write_bulletins(hall)}
    return re.sub(r"\x1b\[[\d;]+m", "", paths[name].read_bytes().decode("cp437"))


@each_file
def test_with_no_scores_there_is_an_invitation_and_no_table(hall, name):
    text = read_bulletin(hall, name)
    assert "Greed" not in text
    assert "yours could be the first name" in text


@each_file
def test_empty_tables_are_left_out(hall, name):
    solve_boxes(sit(Visit.caller(hall, "Bo"), "concentration"), 9)
    text = read_bulletin(hall, name)
    assert "1 Bo" in text
    assert not re.search("Greed|Race|Daily|winners|nobody|first name", text)


@each_file
def test_headings_stand_apart_and_each_names_its_game(hall, name):
    solve_boxes(sit(Visit.caller(hall, "Bo"), "concentration"), 9)
    text = read_bulletin(hall, name)
    assert re.search(r"(?i)best score ─+  \w", text)
    assert text.count("Concentration") == 2
