import pytest
from hypothesis import given
from hypothesis import strategies as st

from doorprize.games.concentration.digits import fitting
from doorprize.games.concentration.game import Concentration, deal
from doorprize.games.concentration.state import LETTERS, VALUES, deal_move
from doorprize.games.errors import IllegalMove, Refusal, UnreadableMove
from doorprize.games.game import Viewer
from tests.support.games import ORDERED, boxes


def test_the_example_in_the_rules():
    game = boxes("KL", "AC", "YS", "guess 11111", "guess 40213")
    assert game.summary() == {
        "over": True,
        "points": 800,
        "non_matches": 6,
        "bonus": 750,
        "cleared": "KLSY",
        "score": 1430,
    }
    assert game.state.tries == 6
    assert game.view(9, Viewer()).sums == [
        ("Points", "800"),
        ("Non-matches 6 x 20", "-120"),
        ("Bonus left", "+750"),
        ("Score", "1,430"),
    ]


def test_the_first_box_is_shown_and_costs_nothing():
    game = boxes("K")
    assert (game.view(2, Viewer()).open, game.state.bonus) == ({10: "300"}, 1000)


@pytest.mark.parametrize("pair", ["YS", "SY"])
def test_the_wild_card_pays_the_other_box_and_leaves_its_twin(pair):
    assert boxes(pair).summary() | {"bonus": 0} == {
        "over": False,
        "points": 500,
        "non_matches": 0,
        "bonus": 0,
        "cleared": "SY",
        "score": None,
    }


@pytest.mark.parametrize("order", [LETTERS[:24], "YA" + LETTERS[2:24]])
def test_the_last_box_clears_itself_for_nothing(order):
    state = boxes(order).state
    assert (len(state.cleared), state.points, state.bonus, state.over) == (25, 3900, 400, False)


def test_the_bonus_stops_at_zero_and_the_score_may_be_negative():
    assert boxes("AC" * 25, "guess 40213").state.bonus == 0
    assert boxes("AC" * 25, "guess 40213").state.score == -500


def test_a_guess_leaves_an_open_box_open():
    assert boxes("A", "guess 12345", "B").state.points == 50


def test_giving_up_shows_the_number_and_scores_nothing():
    game = boxes("AB", "resign")
    assert (game.state.score, game.view(4, Viewer()).answer, game.summary()["cleared"]) == (
        None,
        "40213",
        "AB",
    )
    assert "40213" not in repr(game.view(4, Viewer(withheld=True)))


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["A", "open A"], "already open"),
        (["AB", "open B"], "already cleared"),
        (["guess 1234"], "five digits"),
        (["guess ४०२१३"], "five digits"),
        (["guess 01234"], "start with 0"),
        (["guess 12345", "guess 12345"], "already tried"),
        ([ORDERED], "one deal"),
        (["resign", "open A"], "over"),
    ],
)
def test_refusals_cost_nothing(moves, cause):
    game = boxes(*moves[:-1])
    before = game.state
    with pytest.raises(IllegalMove, match=cause):
        game.play(moves[-1])
    assert game.state == before


@pytest.mark.parametrize("move", ["", "open", "open Z", "open AB", "open A B", "flip A", "resign 0", "deal"])
def test_unreadable_moves(move):
    with pytest.raises(UnreadableMove):
        boxes().play(move)


@pytest.mark.parametrize(
    "move", ["open A", ORDERED.replace("wild", "50"), ORDERED[:-5], ORDERED.replace("40213", "04213")]
)
def test_a_game_begins_with_a_sound_deal(move):
    with pytest.raises(IllegalMove):
        Concentration(["Ann"]).play(move)


def test_deals_that_differ_only_in_the_unseen_give_the_same_views():
    # 4 and 9 have the same slice in the second row, which F and G uncover.
    values = [50, 100, 150, 200, 250, 300, 300, *VALUES[12:], 50, 100, 150, 200, 250]
    one = boxes("AB", "FG", "C", "guess 55555", deal=deal_move("40213", values))
    other = boxes("AB", "FG", "C", "guess 55555", deal=deal_move("99876", values[:7] + values[:6:-1]))
    assert [one.view(n, Viewer()) for n in range(8)] == [other.view(n, Viewer()) for n in range(8)]


@given(
    st.binary(),
    st.lists(st.sampled_from([*(f"open {letter}" for letter in LETTERS), "guess 12345"]), min_size=150),
)
def test_random_games_keep_the_laws(secret, moves):
    game = boxes(deal=deal(secret))
    for move in moves:
        try:
            game.play(move)
        except Refusal:
            continue
        state, view = game.state, game.view(len(game.moves), Viewer())
        assert len(state.cleared) in (2 * (state.pairs - state.misses), 25)
        assert state.open not in state.cleared
        assert len(view.open) + len(view.pair) <= 2
        assert all(int(digit) in fits for digit, fits in zip(state.number, fitting(view.slices), strict=True))


def test_a_guess_that_was_taken_back_may_be_made_again():
    game = boxes("guess 11111", "guess 22222")
    then = game.state
    game.rewind(2)
    game.replay(["guess 33333", "guess 22222"])
    assert (list(then.wrong), list(game.state.wrong)) == (["11111", "22222"], ["11111", "33333", "22222"])
