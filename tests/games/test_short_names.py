import pytest
from hypothesis import given
from hypothesis import strategies as st

from doorprize.games.short_names import shortened
from doorprize.terminal.kit.text import width


@pytest.mark.parametrize(
    ("names", "room", "expected"),
    [
        (("Uncle Bob", "Uncle Bill", "Dad"), 6, ("Un.Bob", "U.Bill", "Dad")),
        (("Christopher A", "Christopher B", "Christina"), 7, ("Chris.A", "Chris.B", "Chr.ina")),
        (("Uncle Bartholomew", "Uncle Barnaby"), 12, ("Uncle Barth.", "Uncle Barna.")),
        (("Grandmother", "Grandfather"), 5, ("G.mot", "G.fat")),
        (("Christopher", "Chris"), 5, ("C.top", "Chris")),
        (("Player 1", "Player 2"), 4, ("Pl.1", "Pl.2")),
    ],
)
def test_names_are_shortened_where_they_are_alike(names, room, expected):
    assert shortened(names, room) == expected


@given(
    st.lists(
        st.text("ab. 1語", min_size=1, max_size=14).map(str.strip).filter(bool), max_size=8, unique=True
    ),
    st.integers(4, 12),
)
def test_they_always_fit_and_always_differ(names, room):
    short = shortened(tuple(names), room)
    assert len(set(short)) == len(names)
    assert all(0 < width(name) <= room for name in short)
