import pytest

from doorprize.games.errors import Refusal
from doorprize.hall.table import records
from tests.support.games import press, sit, stored, view


@pytest.fixture
def pad(visit):
    return sit(visit, players=["Bo", "Cy"], real_dice=True, name="Gran")


def scores(sitting):
    return [side.score for side in view(sitting).sides]


@pytest.mark.parametrize(
    ("intent", "cause"),
    [
        ("entry 450", "first bank must be at least 500"),
        ("entry 520", "steps of 50"),
        ("entry 124", "That is 3 dice, but 6 were thrown"),
        ("throw", "Enter the 6 dice"),
        ("hint", "Advice needs the throw"),
        ("undo", "nothing to take back"),
    ],
)
def test_a_slip_is_refused(pad, intent, cause):
    with pytest.raises(Refusal, match=cause):
        pad.press(intent)


def test_each_entry_can_be_taken_back_even_the_last_of_the_game(pad, visit):
    entries = [
        ["entry 10,000"],
        ["entry 124445"],
        ["up", "throw"],
        ["entry 115"],
        ["all", "bank", "yes"],
        ["bust"],
    ]
    before = []
    for entry in entries:
        before.append(pad.game.state)
        press(pad, *entry)
    assert (view(pad).banner, scores(pad), visit.unfinished()) == ("GRAN WINS!", [10_000, 650, 0], [])
    for state in reversed(before):
        assert press(pad, "undo").game.state == state
    assert (sit(visit, visit.unfinished()[0].id).game.state, stored("SELECT * FROM results")) == (
        before[0],
        [],
    )


def test_its_record_has_only_what_stands_and_is_never_called_verified(pad, visit):
    record = press(pad, "entry 500", "entry 600", "undo", "bust").table.record()
    assert (record["moves"], record["players"]) == (["total 500", "bust"], ["Gran", "Bo", "Cy"])
    assert records.replayed(record).summary()["scores"] == [500, 0, 0]
    with pytest.raises(Refusal, match="real dice"):
        records.verify(record)
    honest = press(sit(visit), "resign", "yes").table.record()
    assert "no throw behind it" in records.verify(honest | {"moves": ["total 10000"]}).says


def test_an_ordinary_game_takes_no_entry(visit):
    game = sit(visit)
    for intent in ("entry 10000", "bust", "total 10000", "undo"):
        with pytest.raises(Refusal):
            game.press(intent)


def test_a_game_for_two_entered_throw_by_throw_is_reviewed_without_its_slips(visit):
    pad = sit(visit, friend="Bo", real_dice=True)
    press(
        pad, "entry 124445", "right", "throw", "undo", "left", "right", "throw", "entry 2346", "entry 10000"
    )
    done = pad.review(lambda review: review)
    review = done.then(done.work())
    assert [str(mistake.played) for mistake in review.players[0].mistakes] == ["keep 1 5 and throw"]
    assert review.chances[-1] == pytest.approx(
        review.chances[0] + review.players[0].luck - review.players[1].luck - review.players[0].error
    )


def test_a_computer_throws_its_own_dice_and_the_same_again_after_a_slip(visit):
    pad = sit(visit, opponent="classic", real_dice=True)
    first = press(pad, "entry 500").game.as_played().moves
    assert press(pad, "undo").game.as_played().moves == []
    assert press(pad, "entry 500").game.as_played().moves == first != ["total 500"]
