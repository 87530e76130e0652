import json

import pytest

from doorprize.games.errors import Refusal
from doorprize.hall.table import records
from tests.support.games import ORDERED, finish, sit, solve_boxes

GREED = {
    "format": 1,
    "game": "greed",
    "players": ["Renée", "Bo"],
    "moves": ["throw 443244", "keep 4444", "throw 15", "keep 15", "bank"],
}


def load(**changes):
    return records.replayed(records.parse_record(json.dumps(GREED | changes)))


def test_a_record_shows_an_opponent_by_name_but_in_json_and_on_a_score_pad(cli, tmp_path):
    path = tmp_path / "game.json"
    record = GREED | {"players": ["Casual", "Bo"], "opponents": ["casual", None]}
    path.write_text(json.dumps(record))
    assert "Kaz banks 600" in cli("replay", path, "--plain")[1]
    assert json.loads(cli("review", path, "--json")[1])["players"][0]["name"] == "Casual"
    path.write_text(json.dumps(record | {"real_dice": True}))
    assert "Casual banks 600" in cli("replay", path, "--plain")[1]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "game.json"
    path.write_bytes(json.dumps(GREED, indent=1, ensure_ascii=False).replace("\n", line_end).encode(encoding))
    game = records.replayed(records.read_record(path))
    assert (game.names, game.state.scores) == (("Renée", "Bo"), (600, 0))


def test_however_it_was_typed():
    typed = '{“Format”: "1", "GAME ": " Greed", "players": ["\\u001b[31mAnn", ""],'
    typed += ' "moves": [" THROW 2,3,4,4,4,4", "Keep  4 4 4 "]}'
    game = records.replayed(records.parse_record(typed))
    assert (game.names, game.state.turn) == (("Ann", "Player 2"), 400)


def test_a_record_carries_its_rules():
    assert load(rules="farkle").state.scores == (1150, 0)
    assert load(rules={"base": "greed", "target": 600, "ending": "at-once"}).over


def test_opponents_and_forfeits_that_are_not_known_are_passed_over():
    game = load(opponents=[["odd"], "classic"], forfeits={"0": ["odd"]})
    assert list(game.programs) == [None, "classic"]
    assert game.forfeits == {}


def test_a_game_in_memory_keeps_its_secret_until_it_is_over():
    assert records.of(load(), None)["real_dice"] is True
    assert records.of(load(), b"secret")["secret"] is None
    finished = load(rules={"target": 600, "ending": "at-once"})
    assert records.of(finished, b"secret")["secret"] == b"secret".hex()


def test_concentration():
    game = load(game="concentration", players=["Ann"], moves=[ORDERED, "open a", "open B"])
    assert game.summary()["cleared"] == "AB"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "format 1, not 2"),
        ({"game": "gred"}, "Did you mean 'greed'"),
        ({"players": ["Ann"]}, "2 to 8 players, not 1"),
        ({"moves": "bank"}, "list of strings"),
        ({"moves": ["throw 123456", 5]}, "Move 2, 5, is not a string"),
        ({"moves": ["throw 123456", "keep 2"]}, "Move 2, 'keep 2'"),
        ({"Moves": []}, "twice"),
        ({"rules": "/etc/passwd"}, "no rules preset"),
    ],
)
def test_a_wrong_record(changes, cause):
    with pytest.raises(Refusal, match=cause):
        load(**changes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON"),
        ("[]", "JSON object"),
        ("{}", "no 'format'"),
        ("[" * 10**5, "nested"),
        ("[" * 30 + "]" * 30, "nested"),
        ("1" * 5000, "too long"),
        (" " * (2**20 + 1), "too large"),
    ],
    ids=lambda text: text[:10],
)
def test_a_file_that_is_no_record(tmp_path, text, cause):
    path = tmp_path / "game.json"
    path.write_text(text)
    with pytest.raises(Refusal, match=f"game.json.*{cause}"):
        records.read_record(path)


def test_one_die_changed_anywhere_fails_verification(visit):
    record = finish(sit(visit, rules="target=2000", seed=1)).table.record()
    assert records.verify(record).sound
    for place, move in enumerate(record["moves"]):
        if move.startswith("throw"):
            moves = list(record["moves"])
            moves[place] = move[:-1] + str(int(move[-1]) % 6 + 1)
            verdict = records.verify(record | {"moves": moves})
            assert not verdict.sound
            assert f"Move {place + 1}" in verdict.says
    assert "does not match the hash" in records.verify(record | {"secret": "0" * 64}).says
    with pytest.raises(Refusal, match="over"):
        records.verify(record | {"moves": [*record["moves"], "bank"]})


def test_a_deal_is_verified(visit):
    record = solve_boxes(sit(visit, "concentration"), 2).table.record()
    assert records.verify(record).sound
    assert not records.verify(record | {"moves": [ORDERED]}).sound


@pytest.mark.parametrize(("secret", "cause"), [(None, "no secret"), ("xyz", "64 hexadecimal")])
def test_nothing_to_verify_against(secret, cause):
    with pytest.raises(Refusal, match=cause):
        records.verify(GREED | {"secret": secret})


def test_real_dice_and_bare_totals_are_never_verified(visit):
    record = finish(sit(visit, rules="target=2000", seed=1)).table.record()
    assert "no throw behind it" in records.verify(record | {"moves": ["total 500"]}).says
    with pytest.raises(Refusal, match="real dice"):
        records.verify(record | {"real_dice": True})


def test_a_misspelt_key_never_changes_the_rules():
    with pytest.raises(Refusal, match="Did you mean 'rules'"):
        load(rule="farkle")


def test_whole_numbers_may_be_written_with_a_point():
    text = """{"format": 1.0, "game": "greed", "players": ["A", "B", "C"], "latecomers": 1.0,
               "rules": {"dice": 5.0}, "moves": ["add C", "throw 12346"]}"""
    game = records.replayed(records.parse_record(text))
    assert (game.names, game.rules.dice) == (("A", "B", "C"), 5)
