import pytest
from hypothesis import given
from hypothesis import strategies as st

from doorprize.terminal.kit.keys import Click, KeyDecoder

SEQUENCES = {
    b"\x1b[A": ["up"], b"\x1bOB": ["down"], b"\x1b[1;5C": ["right"], b"\x1b[K": ["end"], b"\x1b[V": ["pageup"],
    b"\x1b[U": ["pagedown"], b"\x1b[6~": ["pagedown"], b"\x1b[11~": ["f1"], b"\r\n": ["enter"], b"\r\0": ["enter"],
    b"\x08\x7f": ["backspace"] * 2, "é".encode(): ["é"], b"\x1b[<0;5;3M\x1b[<0;5;3m": [Click(4, 2)],
    b"\x1b[24;80R": [], b"\x1b[=67;84;101c": [], b"\x1b[M aq": [], b"\x1b[[A": [], b"\x1b\x1b[D": ["escape", "left"],
    "\u00a0\u202f\u3000".encode(): [" "] * 3,
}  # fmt: skip


@given(st.lists(st.sampled_from(list(SEQUENCES))), st.integers(1, 7))
def test_keys_read_the_same_however_they_are_split(sequences, size):
    data = b"".join(sequences)
    decoder = KeyDecoder()
    keys = [key for at in range(0, len(data), size) for key in decoder.feed(data[at : at + size])]
    assert keys == [key for sequence in sequences for key in SEQUENCES[sequence]]


def test_a_lone_escape_waits_and_a_late_arrow_is_not_typing():
    decoder = KeyDecoder()
    assert decoder.feed(b"\x1b") == []
    assert decoder.give_up() == ["escape"]
    assert decoder.feed(b"[A") == ["up"]


@pytest.mark.parametrize(
    "junk", [b"\x1b[" + b"1;" * 10_000 + b"\0", b"\xff\xfe\x00"], ids=["endless", "not text"]
)
def test_junk_does_not_block_the_next_key(junk):
    decoder = KeyDecoder()
    assert decoder.feed(junk) + decoder.feed(b"x") == ["x"]
