import cProfile

import pytest

from doorprize.games.errors import Refusal
from doorprize.hall.table import records, table
from tests.support.games import press, sit, stored, view


@pytest.fixture
def pad(visit):
    return sit(visit, players=["Bo", "Cy"], real_dice=True, name="Gran")


def scores(sitting):
    return [side.score for side in view(sitting).sides]


@pytest.mark.parametrize(
    ("intent", "cause"),
    [
        ("entry 1 2 4", "That is 3 dice, but 6 were thrown"),
        ("entry lots", "is not a total"),
        ("fix 1 0 500", "Gran has not had a turn in round 1 yet"),
        ("fix 2 0 500", "There is no round 2"),
        ("fix 1 5 500", "no such player"),
        ("add bo", "Bo is playing already"),
        ("add \x1b[1m", "Give the player's name"),
        ("rename 0 CY", "on this sheet already"),
        ("order 1 1", "only once"),
        ("target -5", "Give a number such as 5000"),
        ("resume", "not over"),
        ("redo", "nothing to redo"),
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
    first = press(pad, "entry 500").game.recorded_moves
    assert press(pad, "undo").game.as_played().moves == []
    assert press(pad, "entry 500").game.as_played().moves == first != ["total 500"]


@pytest.mark.parametrize(
    ("typed", "points", "objection"),
    [
        ("450", 450, "a first bank must be at least 500"),
        ("525", 525, "steps of 50"),
        ("-500", -500, "no turn loses points"),
        ("12445", 12_445, "As a throw, that is 5 dice and not 6"),
        ("50,100", 50_100, "from one turn"),
    ],
)
def test_a_total_that_the_rules_would_not_allow_is_questioned_and_then_stands(pad, typed, points, objection):
    assert objection in pad.press(f"entry {typed}").text
    assert scores(press(pad, "no")) == [0, 0, 0]
    assert scores(press(pad, f"entry {typed}", "yes")) == [points, 0, 0]


def test_the_table_can_stop_the_questions_for_good(pad):
    always = pad.press("entry 75").choices[-1].intent
    assert scores(press(pad, always, "entry 30", "entry -5")) == [75, 30, -5]
    next_game = sit(pad.visit, press(pad, "end", "yes", "again").next_game)
    assert scores(press(next_game, "entry 75")) == [75, 0, 0]


@pytest.mark.parametrize("kept", [["entry 111234", "up"], ["entry 111234", "up", "throw"]])
def test_a_total_below_what_was_kept_is_asked_about(pad, kept):
    question = press(pad, *kept).press("entry 300")
    assert question.text == "This turn already has 1,000. Bank only 300?"
    assert scores(press(pad, question.choices[-1].intent)) == [1300, 0, 0]


def test_advice_on_a_total_under_way_writes_nothing_down(visit):
    pad = press(sit(visit, friend="Bo", real_dice=True), "entry 500", "entry 600")
    _, choices = pad.press("hint 125 1000").advice().blocks
    assert choices.rows[0][:3] == ("1 5", "150", "bank")
    assert len(pad.game.moves) == 2


@pytest.mark.parametrize(
    ("strayed", "cause"),
    [
        (["entry 525", "yes"], "not known for a score of 525"),
        (["entry 300", "yes"], "not known for a score of 300"),
        (["target 7777"], "known only for these rules' own target, of 10,000"),
        (["entry 10000", "bust", "resume"], "not known once you play on past the end"),
    ],
)
def test_advice_and_the_review_say_why_they_have_no_chances(visit, strayed, cause):
    pad = press(sit(visit, friend="Bo", real_dice=True), "meter on", *strayed, "entry 124445")
    assert view(pad).chance is None
    [advice] = pad.press("hint").advice().blocks
    assert advice.startswith("Keep")
    assert f"This is an estimate: exact chances are {cause}" in advice
    assert cause in str(reviewed(press(pad, "end", "yes")).page(0))


def reviewed(pad):
    job = pad.review(lambda review: review)
    return job.then(job.work())


def test_the_review_is_of_the_game_as_corrected(visit):
    turns = ["entry 600", "entry 124445", "right", "throw", "entry 23466", "bust"]
    slipped = press(
        sit(visit, friend="Bo", real_dice=True), "entry 5550", *turns, "fix 1 0 550", "end", "yes"
    )
    right = press(sit(visit, friend="Bo", real_dice=True), "entry 550", *turns, "end", "yes")
    assert reviewed(slipped).as_json() == reviewed(right).as_json()
    assert reviewed(right).players[0].decisions == 1


def test_chances_follow_a_change_of_order(visit):
    swapped = press(sit(visit, friend="Bo", real_dice=True), "order 1 0", "entry 9000", "entry 124445")
    plain = press(sit(visit, friend="Cy", real_dice=True), "entry 9000", "entry 124445")
    assert swapped.press("hint").advice() == plain.press("hint").advice()


@pytest.mark.parametrize("opponent", ["perfect", "classic"])
def test_a_computer_plays_on_whatever_is_written_down(visit, opponent):
    pad = sit(visit, opponent=opponent, real_dice=True)
    press(pad, "checks off", "entry -9999", "target 0", "entry 77777", "yes", "entry 3", "target 60001")
    assert pad.game.over
    assert pad.game.state.sides[1].turns >= 3


def test_a_full_sheet_can_still_be_ended(pad, monkeypatch):
    monkeypatch.setattr(table, "MOST_MOVES", 2)
    with pytest.raises(Refusal, match="End it from the menu"):
        press(pad, "bust", "bust", "bust")
    assert press(pad, "end", "yes").game.over


def calls_made_by(work):
    """Count every call of a function, which unlike a time is the same on each run."""
    profile = cProfile.Profile()
    profile.runcall(work)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("intent", ["entry 550", "bust", "undo", "skip", "add Ed", "fix 8 1 600"])
def test_a_press_costs_no_more_after_3000_entries_than_after_32(visit, intent):
    def cost(entries):
        pad = sit(visit, players=["Bo", "Cy", "Di"], real_dice=True)
        pad.table.play(0, ["target 0", *["total 500"] * entries])
        latest_round = intent.replace("fix 8", f"fix {entries // 4}")
        press(pad)
        return calls_made_by(lambda: (pad.press(latest_round), pad.flow.as_json(pad.frame().view)))

    cost(32)  # This fills the caches.
    assert cost(3000) <= 1.15 * cost(32)
