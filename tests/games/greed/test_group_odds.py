"""The estimated chances at a table of three to eight, and the opponents' end game there.

three_players.json has 200 positions from an exact solve of Greed for three, with each choice's share of first place.
"""

import json
from pathlib import Path
from statistics import mean

import pytest

import doorprize
from doorprize.config.rulebook import load_rules, solution
from doorprize.games.greed.coach.advice import advise, warning
from doorprize.games.greed.coach.chances import of_every_seat
from doorprize.games.greed.coach.group_review import review_group
from doorprize.games.greed.computer.opponents import CLASSIC, OPPONENTS, TEMPERS, opponent
from doorprize.games.greed.duel import play_out
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.house import read_rules
from doorprize.games.greed.rules.ruleset import STANDARD
from doorprize.games.greed.rules.scoring import packed
from tests.support.games import dice_of

CASES = json.loads(Path(__file__).with_name("three_players.json").read_text())
BANK_650 = doorprize.position("235666", scores=[10_050, 9750, 8400], seat=1)


def standard():
    return solution(STANDARD)


def each_case():
    """Yield each position, and a function from a choice to its exact share."""
    for case in CASES:
        position = doorprize.position(
            **{key: case[key] for key in ("dice", "scores", "seat", "turn", "held")}
        )
        exact = {(keep, then): share for keep, then, share in case["choices"]}
        yield position, {choice: exact[packed(choice.keep), choice.then] for choice in position.choices}


def game_after(seats, *moves, rules=STANDARD):
    game = Greed(list("ABCDEFGH"[:seats]), rules)
    game.replay(moves)
    return game


def test_the_advice_is_close_to_the_exact_solve_for_three():
    losses = []
    errors = []
    for position, exact in each_case():
        best, chance = advise(standard, position).choices[0]
        losses.append(max(exact.values()) - exact[best])
        errors.append(abs(chance - exact[best]))
    assert mean(losses) <= 0.00002
    assert max(losses) <= 0.005
    assert mean(errors) <= 0.001
    assert max(errors) <= 0.015


def test_the_seats_start_with_their_exact_shares():
    chances = of_every_seat(standard(), game_after(3).state)
    assert chances == pytest.approx([0.3104, 0.3324, 0.3572], abs=0.002)


def test_classic_never_gives_away_five_per_cent():
    assert max(max(exact.values()) - exact[CLASSIC(position)] for position, exact in each_case()) < 0.03


@pytest.mark.parametrize("name", OPPONENTS)
def test_no_opponent_throws_a_near_certain_win_away(name):
    choice = opponent(name, STANDARD, standard)(BANK_650)
    assert str(choice) == ("keep 6 6 6 and throw" if name == "reckless" else "keep 5 6 6 6 and bank")


def test_the_opponents_keep_their_characters_near_the_end():
    position = doorprize.position("1234", scores=[8600, 8000, 7000], seat=0, turn=350)
    assert (TEMPERS["cautious"](position).then, TEMPERS["reckless"](position).then) == ("bank", "throw")


def test_the_hint_and_the_tutor_say_that_they_are_estimates():
    advice = advise(standard, BANK_650)
    assert "estimate" in advice.reason
    assert advice.page().blocks[1].rows[0] == ("5 6 6 6", "650", "bank", "about 93%")
    assert advice.page().blocks[1].rows[1][3].endswith("% less")
    assert advice.as_json()["exact"] is False
    assert "from about 93%" in warning(standard(), BANK_650, doorprize.Choice((5,), 50, "throw"))
    assert warning(standard(), BANK_650, advice.choices[0][0]) is None


def test_under_piggybacking_the_hint_banks_that_win_too():
    rules = read_rules({"piggyback": True})
    game = game_after(3, "total 500", "total 9750", "total 5000", "total 9550", "throw 235666", rules=rules)
    advice = advise(standard, game.state.position)
    assert advice.reason.startswith("Keep 5 6 6 6 and bank.")
    assert (advice.choices, advice.exact) == ([], False)


def test_a_player_who_has_left_drops_out_of_the_chances():
    four = game_after(4, "total 2000", "total 9000", "total 500", "total 3000", "resign 1")
    three = game_after(3, "total 2000", "total 500", "total 3000")
    first, left, *rest = of_every_seat(standard(), four.state)
    assert left == 0
    assert [first, *rest] == pytest.approx(of_every_seat(standard(), three.state))


def test_the_last_two_of_a_group_have_the_chances_of_a_game_for_two():
    group = game_after(3, "total 2000", "total 500", "total 3000", "resign 1")
    first, _, second = of_every_seat(standard(), group.state)
    assert [first, second] == pytest.approx(
        of_every_seat(standard(), game_after(2, "total 2000", "total 3000").state), abs=1e-5
    )


@pytest.mark.parametrize(
    ("rules", "seats"),
    [("greed", 3), ("farkle", 4), ("tavern", 8), ({"target": 1000, "opening": 0, "three_busts": 100}, 3)],
)
@pytest.mark.thorough(except_for=["greed", "farkle"])
def test_a_review_accounts_for_every_seats_result(rules, seats):
    rules = load_rules(rules) if isinstance(rules, str) else read_rules(rules)
    table = solution(rules)
    bots = [TEMPERS["cautious"], *[opponent("perfect", rules, lambda: table)] * (seats - 1)]
    game = play_out(rules, bots, dice_of(seats))
    review = review_group(table, game, people=[0])

    for chances in zip(*review.chances, strict=True):
        assert sum(chances) == pytest.approx(1)
        assert min(chances) >= 0
    assert [chances[-1] for chances in review.chances] == [result.won for result in game.results()]
    cautious, *perfect = review.players
    assert cautious.error == pytest.approx(sum(mistake.cost for mistake in cautious.mistakes), abs=0.02)
    assert cautious.mistakes
    assert all(player.error < 1e-4 and not player.mistakes for player in perfect)


def test_the_api_advises_at_a_larger_table():
    best = doorprize.advise("235666", scores=[10_050, 9750, 8400], seat="second")[0]
    assert (best.keep, best.then, round(best.win, 2), best.exact) == ((5, 6, 6, 6), "bank", 0.93, False)
    assert doorprize.advise("124445", scores=[0, 0], seat=0) == doorprize.advise(
        "124445", you=0, them=0, seat=0
    )


@pytest.mark.parametrize(
    "wrong",
    [
        {"scores": [0, 0, 0], "seat": 3},
        {"scores": [0], "seat": 0},
        {"scores": [0] * 9, "seat": 0},
        {"scores": [0, 75, 0], "seat": 0},
        {"scores": [0, 0, 0], "seat": 0, "you": 0},
        {"scores": [0, 10_000, 0], "seat": 0},
        {"scores": "0 0 0", "seat": 0},
        {"seat": 0},
    ],
)
def test_a_table_that_no_game_could_have_is_refused(wrong):
    with pytest.raises(doorprize.Refusal):
        doorprize.advise("124445", **wrong)
