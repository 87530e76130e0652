"""The sprint: its dice, par, and its review."""

import json
from statistics import mean, stdev

import pytest

from doorprize.games.catalogue import GAMES
from doorprize.games.chance import drawer
from doorprize.games.errors import Refusal
from doorprize.games.game import Viewer
from doorprize.games.greed.rules.position import Position
from doorprize.games.greed.rules.state import moves_of
from doorprize.games.greed.sprint import par, rules
from doorprize.games.greed.sprint.game import Sprint
from doorprize.games.greed.sprint.review import SprintReview, side_by_side
from doorprize.hall.table import chance, records

BEST_AVERAGE_TURN = 494.777268
BUST = "throw 223346"


def timid(position):
    return max((choice for choice in position.choices if choice.then == "bank"), key=lambda each: each.points)


def best(position):
    return next(iter(par.averages(position)))


def sprint(seed, choose=timid, name="Ann"):
    secret = chance.new_secret(seed)
    game = Sprint([name])
    game.learn_the_secret(secret)
    while not game.over:
        choice = choose(game.state.position) if game.state.dice else None
        game.submit(moves_of(choice.keep, choice.then) if choice else ["throw"], secret)
    return game


def after(*moves):
    game = Sprint(["Ann"])
    game.replay(moves)
    return game


def first_throws(game):
    return [move for move, state in zip(game.moves, game.states, strict=False) if not state.throws]


def test_each_throw_is_drawn_from_the_stream_of_its_turn_and_its_number():
    game = sprint(1, best)
    turn, throw = 1, 0
    for move, before, state in zip(game.moves, game.states, game.states[1:], strict=False):
        if move.startswith("throw"):
            throw += 1
            draw = drawer(chance.new_secret(1), f"turn {turn} throw {throw}")
            assert move == "throw " + "".join(sorted(str(1 + draw(6)) for _ in range(before.hand.dice)))
        if state.sides[0].turns == turn:
            turn, throw = turn + 1, 0
    assert turn == 11


def test_one_turns_choices_change_no_other_turns_dice():
    assert first_throws(sprint(2)) == first_throws(sprint(2, best))
    assert sprint(2).moves != sprint(2, best).moves


def test_there_is_no_opening_and_no_target_and_the_tenth_turn_ends_it():
    six_aces = ["throw 111111", "keep 111111", "bank"]
    game = after("throw 223356", "keep 5", "bank", *six_aces * 8, "throw 122346", "keep 1")
    assert game.summary() == {"over": False, "score": 16_050, "turns": 9, "turn_points": 100}
    game.replay(["throw 22346"])
    assert game.summary() == {"over": True, "score": 16_050, "turns": 10, "turn_points": 0}
    assert game.results()[0][:3] == ("greed-sprint", 1, 16_050)


@pytest.mark.parametrize("moves", [["total 500"], ["bust"], ["resign 1"], ["inherit"], [BUST] * 11])
def test_moves_that_a_sprint_cannot_have(moves):
    with pytest.raises(Refusal):
        after(*moves)


def test_giving_up_leaves_no_score():
    game = after("throw 111234", "keep 111", "bank", "resign 0")
    assert (game.results()[0][1:3], game.view(4, Viewer((0,))).banner) == ((0, None), "GIVEN UP")
    assert SprintReview(game).error(0) is None


def test_par_averages_the_best_turn_that_there_is():
    scores = [par.play(chance.new_secret(seed)).states[-1].sides[0].score for seed in range(150)]
    assert abs(mean(scores) - 10 * BEST_AVERAGE_TURN) < 3 * stdev(scores) / len(scores) ** 0.5


def test_playing_as_par_does_ends_level_with_par_and_gives_nothing_away():
    game = sprint(3, best)
    assert game.against_par() == "level with par"
    assert SprintReview(game).given_away == 0
    assert SprintReview(game).verdict(0) == "The best turn was 1,100. Every choice was the best one!"


def test_the_review_gives_whole_points_and_calls_nobody_the_winner():
    review = SprintReview(sprint(3, timid))
    sheet, _, heading, mistakes, *_ = review.page(0).blocks
    assert [(column.place, column.leads) for column in sheet.columns] == [(None, False)] * 2
    assert heading.text.endswith(f": {round(review.given_away):,} in all")
    assert [row[-1] for row in mistakes.rows] == [f"{each.cost:.0f}" for each in review.mistakes]


def test_a_view_shows_par_only_for_turns_that_are_finished():
    game = sprint(3)
    for number, state in enumerate(game.states):
        own, pars = game.view(number, Viewer((0,))).sides
        assert pars.turns == own.turns == state.sides[0].turns
        assert {column.rounds_past for column in game.score_sheet(number).columns} == {own.turns}


def test_the_cost_of_a_choice_is_exact():
    """With one die left and 300 at stake, a throw scores a third of the time, and six fresh dice follow."""
    position = Position(rules=rules.RULES, seat=0, you=0, them=0, turn=200, held=None, dice=(1, 2))
    fresh = {
        total: par.averages(
            Position(rules=rules.RULES, seat=0, you=0, them=0, turn=total - 100, held=None, dice=(1,))
        )
        for total in (350, 400)
    }
    by_throwing = sum(max(averages.values()) for averages in fresh.values()) / 6
    assert sorted(par.averages(position).values()) == pytest.approx(sorted([300, by_throwing]))

    game = after("throw 122346", "keep 1", "bank", *[BUST] * 9)
    [mistake] = SprintReview(game).as_json()["mistakes"]
    assert (mistake["better"], round(mistake["cost"], 1)) == ({"keep": [1], "then": "throw"}, 288.8)


def test_a_huge_turn_is_banked():
    position = Position(rules=rules.RULES, seat=0, you=0, them=0, turn=90_000, held=None, dice=(1,))
    assert best(position).then == "bank"


def test_side_by_side_tells_where_one_banked_and_the_other_threw_on():
    start = ["throw 444236", "keep 444"]
    ann = after(*start, "bank", *[BUST] * 9)
    bo = after(*start, "throw 236", *[BUST] * 9)
    bo.names = ("Bo",)
    assert (
        "Turn 1: the throw was 2 3 4 4 4 6. You kept 4 4 4 and banked 400. Bo kept 4 4 4, threw on, and bust."
        in side_by_side([ann, bo])
    )


def test_the_lines_to_share_hold_no_dice():
    result, marks = GAMES["greed-sprint"].daily.share(sprint(3))
    assert (result, marks) == ("3,650, 350 more than par", "▄▄█▄▄█▄▄▄▄")


def test_a_record_replays_verifies_and_is_reviewed(cli, tmp_path):
    game = sprint(3)
    record = records.of(game, chance.new_secret(3))
    path = tmp_path / "sprint.json"
    path.write_text(json.dumps(record))
    assert json.loads(cli("replay", path, "--json")[1]) == {
        "over": True,
        "score": 3650,
        "turns": 10,
        "turn_points": 0,
    }
    assert json.loads(cli("review", path, "--json")[1])["par"] == 3300
    assert cli("verify", path)[0] == 0

    record["moves"][0] = "throw 112346"
    path.write_text(json.dumps(record))
    assert cli("verify", path)[0] == 1
    path.write_text(json.dumps({**record, "secret": None}))
    assert json.loads(cli("review", path, "--json")[1])["par"] is None
    assert "Ann scores 3,650." in cli("replay", path, "--plain")[1]
