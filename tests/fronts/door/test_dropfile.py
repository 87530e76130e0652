"""Drop files laid out as each host writes them."""

import json
import os
from datetime import datetime

import pytest

from doorprize.fronts.door import dropfile
from doorprize.games.errors import Refusal
from tests.support.names import NAMES, NEW_EMOJI, fitting

NOW = datetime.fromisoformat("2026-01-15T20:00:00Z").timestamp()
FIELDS = ("alias", "user_number", "node", "minutes_left", "ansi", "cols", "rows")


def sparse(length, **lines):
    """Make a file's lines, all "0" except those given by number, as in l7="Renée"."""
    return [lines.get(f"l{number}", "0") for number in range(1, length + 1)]


def door32(**lines):
    return sparse(
        11, **{"l5": "7", "l6": "Real Name", "l7": "Renée", "l9": "42", "l10": "1", "l11": "3"} | lines
    )


def door_sys(length=52, **lines):
    usual = {
        "l1": "COM1:",
        "l4": "3",
        "l10": "Real Name",
        "l14": "hunter2",
        "l19": "42",
        "l20": "GR",
        "l21": "24",
        "l26": "7",
        "l36": "Renée",
    }
    return sparse(length, **usual | lines)


def dorinfo(first, last, length=13):
    return sparse(length, l7=first, l8=last, l10="2", l12="42", l13="-1")


def bbsdev(**lines):
    usual = {
        "l1": "1.0",
        "l2": "stdio",
        "l3": "",
        "l4": "Renée",
        "l5": "7",
        "l6": "132",
        "l7": "37",
        "l8": "Y",
        "l11": "",
        "l18": "3",
    }
    return sparse(19, **usual | lines)


USUAL = ("Renée", 7, 3, 42, True, None, None)
HOSTS = {
    "DOOR32": ("door32.sys", door32(), USUAL),
    "WWIV counts seconds": ("door32.sys", door32(l4="WWIV 5.9.0", l9="2550"), USUAL),
    "others may have many minutes": (
        "DOOR32.SYS",
        door32(l9="32699"),
        ("Renée", 7, 3, 32699, True, None, None),
    ),
    "a blank alias, and RIP": ("DOOR32.SYS", door32(l6="Renée", l7="", l10="3"), USUAL),
    "DOOR.SYS": ("DOOR.SYS", door_sys(), (*USUAL[:6], 24)),
    "Synchronet's chat handle": (
        "DOOR.SYS",
        door_sys(l10="Renée", l23=" " * 26, l36="Chat"),
        (*USUAL[:6], 24),
    ),
    "31 lines": ("door.sys", door_sys(31, l20="NG"), ("Real Name", 7, 3, 42, False, None, 24)),
    "31 lines, padded": ("DOOR.SYS", door_sys(31) + [""] * 21, ("Real Name", 7, 3, 42, True, None, 24)),
    "31 lines, and remarks": (
        "DOOR.SYS",
        [*door_sys(31), "", "", ";a", ";b", "; c"],
        ("Real Name", *USUAL[1:6], 24),
    ),
    "an alias like a remark": ("DOOR.SYS", door_sys(l36=";-)"), (";-)", *USUAL[1:6], 24)),
    "an alias in colour": ("DOOR32.SYS", door32(l7="\x1b[1;31mRenée\x1b[0m"), USUAL),
    "no limit": ("DOOR32.SYS", door32(l9="2147483647"), ("Renée", 7, 3, None, True, None, None)),
    "the alias twice": ("DORINFO1.DEF", dorinfo("Renée", "Renée"), ("Renée", None, 1, 42, True, None, None)),
    "the alias whole": ("dorinfo0.def", dorinfo("A B", ""), ("A B", None, 10, 42, True, None, None)),
    "a hexadecimal node": ("DORINFOB.DEF", dorinfo("A", "B", 12), ("A B", None, 11, 42, True, None, None)),
    "a lettered node": ("DORINFOB.DEF", dorinfo("A", "B"), ("A B", None, 12, 42, True, None, None)),
    "CHAIN": (
        "Chain.txt",
        sparse(30, l1="7", l2="Renée", l9="80", l10="25", l14="1", l16="    2550.00"),
        ("Renée", 7, None, 42, True, 80, 25),
    ),
    "BBSDEV, no limit": ("BBSDEV.DRP", bbsdev(), ("Renée", 7, 3, None, True, 132, 37)),
    "BBSDEV, a deadline": (
        "BBSDEV.DRP",
        [*bbsdev(l1="1.3", l5="u-7", l11="2026-01-15T20:42:59Z"), "more"],
        ("Renée", None, 3, 42, True, 132, 37),
    ),
    "BBSDEV, too late": ("BBSDEV.DRP", bbsdev(l11="2026-01-15T19:00:00Z"), ("Renée", 7, 3, 0, True, 132, 37)),
}
SAVED = [
    ("cp437", "\r\n", "\r\n"),
    ("utf-8", "\n", ""),
    ("cp437", "\r\n", "\r\n\x1ajunk"),
    ("utf-16", " \r\n", "\r\n"),
    ("utf-8-sig", "\r", "\r"),
]


@pytest.mark.parametrize("host", HOSTS)
def test_it_reads_the_same_however_it_was_saved(tmp_path, host):
    name, lines, expected = HOSTS[host]
    for encoding, line_end, file_end in SAVED:
        (tmp_path / name).write_bytes((line_end.join(lines) + file_end).encode(encoding))
        for given in (tmp_path, tmp_path / name, tmp_path / name.swapcase()):
            caller = dropfile.read(dropfile.find(given), NOW)
            assert tuple(getattr(caller, field) for field in FIELDS) == expected


# For each kind of file: its name, its lines for an alias, and the lines that must be a number or a known word.
KINDS = {
    "DOOR32": ("DOOR32.SYS", lambda alias: door32(l7=alias), {1, 2, 5, 9, 10, 11}),
    "DOOR": ("DOOR.SYS", lambda alias: door_sys(l36=alias), {4, 19, 20, 21, 26}),
    "DOOR, short": ("DOOR.SYS", lambda alias: door_sys(31, l10=alias), {4, 19, 20, 21, 26}),
    "DOOR, Synchronet": (
        "DOOR.SYS",
        lambda alias: door_sys(l10=alias, l23="A" + " " * 25, l36="Chat"),
        {4, 19, 20, 21, 26},
    ),
    "DORINFO": ("DORINFO1.DEF", lambda alias: dorinfo(alias, alias), {10, 12}),
    "CHAIN": ("CHAIN.TXT", lambda alias: sparse(30, l2=alias), {1, 9, 10, 14, 16}),
    "BBSDEV": ("BBSDEV.DRP", lambda alias: bbsdev(l4=alias), {1, 2, 6, 7, 8, 11, 18}),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp437"])
def test_an_alias_comes_through_whole(tmp_path, kind, encoding):
    name, lines_for, _ = KINDS[kind]
    for alias in fitting(NAMES, encoding):
        (tmp_path / name).write_bytes("\r\n".join(lines_for(alias)).encode(encoding))
        assert dropfile.read(tmp_path / name, NOW).alias == alias


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("alias", "encoding"), [("Bo ★", "utf-8"), ("Åke", "cp437")])
def test_an_odd_byte_on_another_line_changes_nothing(tmp_path, kind, alias, encoding):
    name, lines_for, strict = KINDS[kind]
    lines = [line.encode(encoding) for line in lines_for(alias)]
    others = [at for at, line in enumerate(lines) if line.isascii() and at + 1 not in strict]
    for at in others:
        for odd in (b"\x82", b"\0", b"\x1a", b"\xff", b"\xe2\x98", "é".encode()):
            spoilt = lines.copy()
            spoilt[at] = lines[at][:1] + odd + lines[at][1:]
            (tmp_path / name).write_bytes(b"\r\n".join(spoilt) + b"\r\n")
            assert dropfile.read(tmp_path / name, NOW).alias == alias, (at + 1, odd)


def test_a_byte_order_mark_and_an_odd_byte_together(tmp_path):
    path = tmp_path / "DOOR32.SYS"
    path.write_bytes("\r\n".join(door32(l7="Bo ★")).encode("utf-8-sig").replace(b"Real", b"Ren\x82e"))
    assert dropfile.read(path, NOW).alias == "Bo ★"


@pytest.mark.parametrize(
    "end", ["\x1a", "\x1ajunk", "\x1a\r\n", "\r\n\x1a\x1a", "\r\n\r\n\x1a\r\n1\r\n2"], ids=repr
)
def test_a_ctrl_z_after_the_last_line_ends_the_file(tmp_path, end):
    path = tmp_path / "DOOR32.SYS"
    path.write_bytes(("\r\n".join(door32()) + end).encode())
    assert dropfile.read(path, NOW).node == 3


def test_an_earlier_callers_lines_after_a_ctrl_z_are_passed_over(tmp_path):
    lines = door_sys(l10="Bo", l32="\x1a", l36="Earlier Caller")
    path = tmp_path / "DOOR.SYS"
    path.write_bytes("\r\n".join(lines).encode())
    assert dropfile.read(path, NOW).alias == "Bo"


def test_an_alias_with_an_empty_key_gives_way_to_the_real_name(tmp_path):
    path = tmp_path / "DOOR32.SYS"
    path.write_bytes("\r\n".join(door32(l7=NEW_EMOJI)).encode())
    assert dropfile.read(path, NOW).alias == "Real Name"


@pytest.mark.parametrize(
    ("name", "lines", "line"),
    [
        ("DOOR32.SYS", door32()[:5], 6),
        ("DOOR32.SYS", door32(l9="soon"), 9),
        ("DOOR32.SYS", door32(l6="", l7="\x1b[0m"), 7),
        ("DOOR.SYS", door_sys(l20="hunter2"), 20),
        ("DOOR.SYS", ["Real Name", "1200", "42", "ANSI", "hunter2"], 6),
        ("BBSDEV.DRP", bbsdev(l1="2.0"), 1),
        ("BBSDEV.DRP", bbsdev(l11="noon"), 11),
    ],
)
def test_a_bad_file_has_its_line_named_but_never_quoted(cli, tmp_path, home, name, lines, line):
    (tmp_path / name).write_text("\n".join(lines))
    status, out, error = cli("door", tmp_path / name)
    assert (status, out) == (2, "")
    assert f"line {line} " in error
    assert "hunter2" not in error + (home / "door.log").read_text()


def test_in_a_folder_an_earlier_callers_file_is_passed_over(tmp_path):
    for name in ("DOOR32.SYS", "DOOR.SYS", "DORINFO1.DEF"):
        (tmp_path / name).touch()
    assert dropfile.find(tmp_path).name == "DOOR32.SYS"
    os.utime(tmp_path / "DOOR32.SYS", (0, 0))
    assert dropfile.find(tmp_path / "XTRN.DAT").name == "DOOR.SYS"
    with pytest.raises(Refusal, match="holds no CHAIN"):
        dropfile.find(tmp_path / "CHAIN.TXT")


@pytest.mark.parametrize(
    ("lines", "options", "expected"),
    [
        (
            {"l1": "2", "l2": "23"},
            [],
            {"line": "telnet-socket", "handle": 23, "screen": "ansi", "charset": "cp437", "mouse": False},
        ),
        ({"l1": "2", "l2": "-1"}, [], {"line": "stdio"}),
        ({"l1": "0", "l2": "6"}, [], {"line": "stdio"}),
        ({"l1": "0", "l2": "6"}, ["--socket"], {"line": "socket", "handle": 6}),
        (
            {"l10": "0"},
            ["--port", "2000", "--utf8"],
            {"ansi": False, "line": "port", "port": 2000, "screen": "plain", "charset": "utf-8"},
        ),
    ],
)
def test_check_says_how_it_would_talk_and_touches_nothing(cli, tmp_path, home, lines, options, expected):
    (tmp_path / "door32.sys").write_text("\n".join(door32(**lines)))
    report = json.loads(cli("door", tmp_path, "--check", *options)[1])
    assert report.items() >= (dict(zip(FIELDS, USUAL, strict=True)) | expected).items()
    assert not list(home.iterdir())
