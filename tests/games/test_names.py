"""What a name keeps, and which names are the same."""

import random
import re
import unicodedata

import pytest

from doorprize.games import names
from tests.support.names import CODER, FAMILY, NAMES, NEW_EMOJI, SCOTLAND

CODES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]|\x01.|\x03\d|\|\d\d|@X[0-9A-Fa-f]{2}")


def clean_in_1_1_0(name):
    text = unicodedata.normalize("NFC", " ".join(CODES.sub("", name[:320]).split()))
    kept = "".join(char for char in text if unicodedata.category(char)[0] != "C")
    flat = re.sub(r"([\u0300-\u036f]{2})[\u0300-\u036f]+", r"\1", kept)
    return " ".join(flat.split())[:40].rstrip()


def key_in_1_1_0(name):
    return unicodedata.normalize("NFKC", clean_in_1_1_0(name).casefold())


def test_a_name_is_kept_whole():
    assert [names.clean(name) for name in NAMES] == NAMES


@pytest.mark.parametrize(
    ("given", "name"),
    [
        (f"\u202e\u2066Bo\u200e\u200f\u061c {CODER}\u2069\x07\ue000\ufeff", f"Bo {CODER}"),
        ("\u200dBo \u200c Jo\u200d \u200d", "Bo Jo"),
        ("👩\u200d\u200d\u200d💻", CODER),
        ("Bo\U000e0068\U000e0069\U000e007f", "Bo"),
        (SCOTLAND[:-1], "🏴"),
        ("x" + "\u0301\u200d" * 9 + "y", "x\u0301\u0301\u200dy"),
        ("x" * 38 + CODER[:2], "x" * 38 + "👩"),
        ("x" * 38 + CODER, "x" * 38 + "👩💻"),
        ("x" * 36 + SCOTLAND, "x" * 36 + "🏴"),
        ("\u200d", ""),
        ("\u200c \u200d\ufe0f", ""),
        (SCOTLAND[1:], ""),
        ("\u3164\u200d\u3164", ""),
        (NEW_EMOJI, NEW_EMOJI),
    ],
    ids=ascii,
)
def test_what_joins_nothing_is_dropped(given, name):
    assert names.clean(given) == name


def test_a_cut_leaves_nothing_dangling():
    assert names.cut(f"Bo {FAMILY}", 7) == "Bo 👨\u200d👩"
    assert names.cut(f"Bo {SCOTLAND}", 7) == "Bo 🏴"
    assert names.cut(f"Bo {SCOTLAND}", 3) == "Bo"


def test_invisible_characters_make_no_second_account():
    alike = ["Ann", "A\u200dnn", "An\u200cn", "Ann\U000e0067"]
    assert {names.key(names.clean(name)) for name in alike} == {"ann"}


def test_every_name_has_the_key_that_release_1_1_0_stored():
    pieces = [
        *NAMES,
        *"e |04@X\u200c\u200d\u200d\u0301\u0323\ufe0f\u202e\x01\t\u1100\u1161ß",
        *SCOTLAND,
        "x" * 30,
    ]
    luck = random.Random(1)
    for _ in range(4000):
        given = "".join(luck.choices(pieces, k=luck.randint(1, 8)))
        name = names.clean(given)
        assert names.key(given) == key_in_1_1_0(given)
        assert len(name) <= names.LONGEST
        assert not name.endswith(tuple(names.JOINERS))
        if name:  # Most names are cleaned on the way in, and their keys are made later.
            assert names.key(name) == key_in_1_1_0(clean_in_1_1_0(given)), ascii(given)


@pytest.mark.parametrize(
    "given", ["|\u200d04Ann", "e\u200d\u0301", "\u1100\u200d\u1161" + "x" * 50], ids=ascii
)
def test_a_joiner_inside_a_code_or_a_letter_changes_no_key(given):
    assert names.key(names.clean(given)) == key_in_1_1_0(clean_in_1_1_0(given))
