"""The score pad's ledger, against plain lists and against the ordinary game."""

import json
import pickle
import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from doorprize.games.errors import Refusal
from doorprize.games.game import Viewer
from doorprize.games.greed.game import Greed
from doorprize.games.greed.pad.flow import PadFlow
from doorprize.games.greed.pad.game import Pad
from doorprize.games.greed.pad.typed import read_total
from doorprize.games.greed.rules.ruleset import PRESETS, STANDARD
from doorprize.games.greed.rules.state import moves_of
from doorprize.hall.table import chance, records

ENDINGS = ("equal-turns", "last-chance", "at-once")


def pad(*moves, players="ABC", **rules):
    game = Pad(list(players), replace(STANDARD, **rules))
    game.replay(moves)
    return game


def written(game):
    """List the sheet's entries as (round, seat, points), after checking its running totals."""
    sheet = game.score_sheet(len(game.moves)).whole()
    totals = {column.seat: 0 for column in sheet.columns}
    entries = []
    for row in sheet.rows:
        for column, cell in zip(sheet.columns, row.cells, strict=True):
            if cell and cell.entry:
                totals[column.seat] += cell.entry.points
                entries.append((row.round_number, column.seat, cell.entry.points))
            assert not cell or cell.total == totals[column.seat]
    assert totals == {column.seat: column.score for column in sheet.columns}
    return sorted(entries)


def through_a_record(game):
    record = records.of(game, None, **game.record_keys) | {"moves": game.recorded_moves}
    return records.replayed(records.parse_record(json.dumps(record)))


points = st.one_of(st.integers(-2000, 4000), st.integers(1, 40).map(lambda steps: 50 * steps))
seats = st.integers(0, 4)
moves = st.one_of(
    points.map("write {}".format),
    points.map("write {}".format),
    st.builds(
        "fix {} {} {}".format, st.integers(1, 4), seats, st.one_of(points, st.sampled_from(["bust", "none"]))
    ),
    st.sampled_from(["bust", "skip", "undo", "undo", "redo", "add Late", "end", "discard", "resume"]),
    st.sampled_from(["order 2 0 1", "order 3 1 0 2", "target 0", "target 1234", "rename 1 Zed"]),
    st.builds("{} {}".format, st.sampled_from(["resign", "rejoin"]), seats),
)


@pytest.mark.parametrize("ending", ENDINGS)
@given(st.lists(moves, min_size=15, max_size=70))
def test_any_run_of_changes_gives_the_sums_of_a_plain_list(ending, run):
    game = pad(target=3000, ending=ending)
    paper, earlier, undone = [], [], []
    for move in run:
        turn = game.ledger.round_number, game.state.seat
        stored_before = list(game.moves)
        try:
            game.play(move)
        except Refusal:
            assert game.moves == stored_before
            continue
        assert game.moves == [*stored_before, move]

        verb, *words = move.split()
        if verb == "undo":
            undone.append(paper)
            paper = earlier.pop()
        elif verb == "redo":
            earlier.append(paper)
            paper = undone.pop()
        else:
            earlier.append(paper)
            undone = []
        if verb in ("write", "bust"):
            paper = [*paper, (*turn, int(words[0]) if words else 0)]
        elif verb == "fix":
            place = int(words[0]), int(words[1])
            paper = [entry for entry in paper if entry[:2] != place]
            paper += [] if words[2] == "none" else [(*place, 0 if words[2] == "bust" else int(words[2]))]
        assert written(game) == sorted(paper)
        game.view(len(game.moves), Viewer((0, 1))).as_json()

    sums = [sum(entry[2] for entry in paper if entry[1] == seat) for seat in range(len(game.names))]
    for again in (game, through_a_record(game), game.as_played(), pickle.loads(pickle.dumps(game))):
        assert (again.summary()["scores"], again.names, written(again)) == (sums, game.names, sorted(paper))
        assert again.summary() == game.summary()


@pytest.mark.parametrize("seed", range(24))
def test_with_no_change_to_the_table_it_goes_as_any_game_does(seed):
    """So a pad that an earlier release stored has the same turns, scores and ending."""
    luck = random.Random(seed)
    rules = replace(
        luck.choice(list(PRESETS.values())), target=2500, ending=ENDINGS[seed % 3], piggyback=seed % 2 == 0
    )
    names = list("ABCDE"[: luck.randint(2, 5)])
    game, on_the_pad = Greed(names, rules), Pad(names, rules)
    while not game.over:
        tried = [luck.choice(["throw", "throw", "throw", "inherit", "inherit", "bust", "total 500"])]
        if game.state.dice:
            choice = luck.choice(game.state.position.choices)
            tried = moves_of(choice.keep, choice.then)
        with suppress(Refusal):
            game.submit(
                [f"resign {luck.randrange(5)}"] if luck.random() < 0.02 else tried, chance.new_secret(seed)
            )
        on_the_pad.replay(game.moves[len(on_the_pad.moves) :])
        assert on_the_pad.summary() == game.summary()
        assert on_the_pad.state.inheritance == game.state.inheritance
        assert written(on_the_pad) == written(game)


def movers(game, *moves):
    """Play these moves, and name whoever is to move after each. A dot is the end."""
    names = ""
    for move in moves:
        game.play(move)
        names += "." if game.over else game.names[game.to_move]
    return names


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["bust", "add D", "bust", "bust", "bust"], "BBCDA"),
        (["skip", "skip", "skip"], "BCA"),
        (["order 2 1 0", "bust", "bust", "bust"], "CBAC"),
        (["bust", "order 2 0 1", "bust", "bust", "bust"], "BBCCA"),
        (["throw 111234", "order 2 1 0", "bust", "bust"], "AACB"),
        (["bust", "resign 0", "rejoin 0", "bust", "bust"], "BBBCA"),
        (["resign 0", "rejoin 0", "bust", "bust"], "BBCA"),
        (["total 10000", "add D", "bust", "bust", "bust"], "BBCD."),
        (["total 10000", "bust", "bust", "fix 1 0 1000", "bust"], "BC.AB"),
        (["total 500", "bust", "bust", "bust", "fix 1 0 10000", "bust", "bust"], "BCABBC."),
        (["total 10000", "bust", "bust", "resume", "bust", "bust", "bust", "end"], "BC.ABCA."),
        (["target 75", "write 75", "bust", "bust"], "ABC."),
        (["target 0", "total 50000", "bust", "bust"], "ABCA"),
        (["bust", "end", "fix 1 1 500", "resume"], "B..C"),
    ],
)
def test_whose_turn_it_is(moves, expected):
    assert movers(pad(), *moves) == expected


def test_a_correction_that_reaches_the_target_owes_a_turn_only_to_those_who_have_not_had_one_since():
    game = pad("bust", "total 1000", "bust", ending="last-chance")
    assert movers(game, "fix 1 1 10000", "bust") == "A."


def test_a_correction_leaves_a_later_penalty_as_it_is_written():
    game = pad(*["bust"] * 6, "fix 1 0 500", players="AB", three_busts=500)
    assert [entry for entry in written(game) if entry[1] == 0] == [(1, 0, 500), (2, 0, 0), (3, 0, -500)]
    assert written(game.as_played()) == written(game)
    assert "Round 3's penalty stands" in game.view(7, Viewer()).says


def test_a_penalty_never_raises_a_score_that_is_below_the_lowest():
    game = pad("write -9000", *["bust"] * 6, players="AB", three_busts=500)
    assert game.state.scores[0] == -9000


def test_the_sheet_says_who_leads_and_what_each_needs_in_the_last_round():
    game = pad("bust", "total 9000", "total 500", "bust", "bust", "bust", "total 10000", players="ABC")
    columns = game.score_sheet(len(game.moves)).columns
    assert [(column.leads, column.to_move, column.needs) for column in columns] == [
        (True, False, 0),
        (False, True, 1050),
        (False, False, 9550),
    ]


def test_a_discarded_game_has_no_winner_and_can_be_brought_back():
    game = pad("total 10000", "bust", "bust", "discard")
    assert (game.summary()["winner"], game.view(4, Viewer()).banner) == (None, "NO WINNER")
    game.play("resume")
    assert game.summary()["winner"] == 0


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("50 100", 150),
        ("50 100 150", 300),
        ("50+100+150", 300),
        (" 50 + 100 + ", 150),
        ("50, 100", 150),
        ("50,100,150", 300),
        ("1,000+50", 1050),
        ("1.500", 1500),
        ("1 500", 1500),
        ("10 000", 10_000),
        ("1000-500", 500),
        ("\u2212500", -500),
        ("Farkle", 0),
        ("zilch", 0),
    ],
)
def test_a_total_is_read_as_people_type_it(typed, total):
    assert read_total(typed) == total


@pytest.mark.parametrize("typed", ["", "+", "5o", "1.5", "50*2", "9" * 10, "999999999+1", "1+" * 99])
def test_what_is_no_total_is_refused(typed):
    with pytest.raises(Refusal, match="total"):
        read_total(typed)


def test_a_record_whose_total_breaks_the_rules_names_the_move():
    with pytest.raises(Refusal, match="Move 1, 'total 555': That total is 555"):
        records.replayed({"game": "greed", "players": ["A", "B"], "moves": ["total 555"]})


def test_a_name_in_a_records_move_is_only_text():
    record = {"game": "greed", "players": ["A", "B"], "moves": ["add \x1b[2JCy\x07", "skip"]}
    assert records.replayed(record).names == ("A", "B", "Cy")
    with pytest.raises(Refusal, match="'latecomers' is 9"):
        records.replayed(record | {"latecomers": 9})
    with pytest.raises(Refusal, match="Move 1, 'fix 1': That move is written as 'fix ROUND SEAT POINTS'"):
        records.replayed(record | {"moves": ["fix 1"]})
    with pytest.raises(Refusal, match="real dice"):
        records.verify(record)


def test_the_last_player_cannot_leave():
    flow = PadFlow(pad("total 500", "resign 1", players="AB"), Viewer(seats=(0, 1)))
    with pytest.raises(Refusal, match="A is the only player left"):
        flow.press("remove 0")


def test_a_letter_that_only_looks_like_ours_makes_no_move():
    """Unicode counts the long s as an s when it ignores case."""
    assert written(pad("total 500", "FIX 1 0 BUST")) == [(1, 0, 0)]
    with pytest.raises(Refusal, match="That move is written as"):
        pad("total 500", "fix 1 0 bu\u017ft")


def test_advice_is_refused_on_more_dice_than_the_rules_have():
    flow = PadFlow(pad(dice=5), Viewer(seats=(0, 1, 2)))
    assert flow.press("hint 12345").advice
    with pytest.raises(Refusal, match="That is 6 dice, but these rules have 5"):
        flow.press("hint 123456")
