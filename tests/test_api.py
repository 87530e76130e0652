import pickle

import pytest

import doorprize
from doorprize.hall.table import records


def test_the_public_names():
    promised = {
        "Advice",
        "Choice",
        "DuelResult",
        "Game",
        "Position",
        "Refusal",
        "advise",
        "duel",
        "opponent",
        "score",
    }
    assert promised <= set(doorprize.__all__)
    assert all(getattr(doorprize, name) for name in doorprize.__all__)


def test_score():
    assert [doorprize.score("4444"), doorprize.score([2, 3, 6], held=3), doorprize.score("223344")] == [
        450,
        50,
        0,
    ]
    assert (
        doorprize.score("223344", rules="farkle")
        == doorprize.score("223344", rules={"three_pairs": 1500})
        == 1500
    )
    with pytest.raises(doorprize.Refusal, match="1 to 6"):
        doorprize.score([11, 1])


def test_a_game_can_be_had_again_and_its_record_verifies():
    games, bot = [doorprize.Game(seed=1), doorprize.Game(seed=1)], doorprize.opponent("classic")
    for game in games:
        while not game.over:
            game.play(bot(game.position))
    assert games[0].record() == games[1].record()
    assert records.verify(games[0].record()).sound
    assert games[0].scores[games[0].winner] >= 10_000


def test_a_bot_cannot_cheat():
    with pytest.raises(doorprize.Refusal, match=r"one of position\.choices"):
        doorprize.duel(
            lambda position: doorprize.Choice((1, 1, 1, 1, 1, 1), 10_000, "bank"), "classic", seed=1
        )


def test_a_refused_play_uses_up_no_throw():
    game, bot = doorprize.Game(seed=1), doorprize.opponent("classic")
    with pytest.raises(doorprize.Refusal):
        game.play(doorprize.Choice((), 0, "throw"))
    while not game.over:
        game.play(bot(game.position))
    assert records.verify(game.record()).sound


def test_then_is_read_in_any_case_and_never_guessed_at(rig):
    rig("111234")
    game = doorprize.Game(seed=1)
    with pytest.raises(doorprize.Refusal, match="'throw' or 'bank'"):
        game.play(doorprize.Choice((1, 1, 1), 1000, "pass"))
    game.play(doorprize.Choice((1, 1, 1), 1000, "Bank"))
    assert game.scores == (1000, 0)


def test_dice_as_a_number_and_a_seat_as_a_position_has_it():
    now = doorprize.Game(seed=1).position
    assert doorprize.score(124445) == 550
    assert doorprize.advise(now.dice, you=0, them=0, seat=now.seat) == doorprize.advise(
        now.dice, you=0, them=0, seat="first"
    )


@pytest.mark.parametrize("wrong", [None, 0.5, 7, object(), [None]], ids=lambda wrong: type(wrong).__name__)
def test_whatever_is_wrong_is_a_refusal(wrong):
    calls = [
        lambda: doorprize.score(wrong),
        lambda: doorprize.score("1", rules=wrong),
        lambda: doorprize.advise("1", you=wrong, them=0, seat=0),
        lambda: doorprize.advise("1", you=0, them=0, seat=wrong),
        lambda: doorprize.opponent(wrong),
        lambda: doorprize.duel(wrong, "classic"),
        lambda: doorprize.duel("classic", "classic", games=wrong if wrong != 7 else "7"),
        lambda: doorprize.Game(players=wrong),
        lambda: doorprize.Game(seed=1).play(wrong),
        lambda: doorprize.Game(seed=1).play(doorprize.Choice(wrong, 0, "throw")),
    ]
    for call in calls:
        with pytest.raises(doorprize.Refusal):
            call()


@pytest.mark.parametrize("name", ["classic", "perfect"])
def test_games_and_opponents_pickle(name):
    game, bot = doorprize.Game(seed=1), doorprize.opponent(name)
    pairs = [(game, bot), pickle.loads(pickle.dumps((game, bot)))]
    for each, chooser in pairs * 5:
        each.play(chooser(each.position))
    assert pairs[1][0].record() == game.record()


def test_a_game_for_five():
    game = doorprize.Game(players=list("ABCDE"), seed=1)
    bot = doorprize.opponent("perfect")
    while not game.over:
        now = game.position
        assert now.them == max(score for seat, score in enumerate(now.scores) if seat != now.seat)
        game.play(bot(now))
    assert (game.places[game.winner], sorted(game.places)[-1], records.verify(game.record()).sound) == (
        1,
        5,
        True,
    )


def test_a_game_from_any_position_with_supplied_dice():
    start = doorprize.position("236", you=9000, them=10_300, seat="second", turn=1200, held=3)
    game = doorprize.Game(start=start, dice=["12", [5]], seed=1)
    assert game.position == start
    for keep, then in (((3,), "throw"), ((1,), "bank")):
        game.play(doorprize.Choice(keep, 0, then))
    assert (game.scores, game.winner) == ((10_300, 10_350), 1)
    with pytest.raises(doorprize.Refusal, match="has none"):
        game.record()


def test_a_wrong_supplied_throw_changes_nothing_and_the_record_says_real_dice():
    game = doorprize.Game(dice=["111234", "1234"])
    with pytest.raises(doorprize.Refusal, match="3 dice"):
        game.play(doorprize.Choice((1, 1, 1), 0, "throw"))
    assert (game.record()["moves"], game.record()["real_dice"]) == (["throw 111234"], True)
    assert doorprize.Game(dice=lambda number: [1] * number).position.dice == (1,) * 6


def test_outcomes_and_their_chances():
    throws = doorprize.outcomes(3, held=4)
    assert (len(throws), sum(each.chance for each in throws)) == (56, pytest.approx(1))
    assert sum(each.chance for each in throws if not each.points) == pytest.approx(24 / 216)


def test_concentration_shows_only_what_a_player_sees(ordered):
    game = doorprize.Concentration(seed=1)
    assert [game.open(box) for box in "aYKM"] == [50, 0, 300, 350]
    assert (game.slices, len(game.closed), game.fits[0]) == ({"A": "sail", "Y": "hook"}, 23, [1, 4])
    with pytest.raises(doorprize.Refusal, match="holds the answer"):
        game.record()
    assert (game.guess(11111), game.guess("40213"), game.score, game.tries) == (False, True, 730, 5)
    assert doorprize.review(game.record())["score"] == 730


def test_a_position_and_a_review_show_in_a_notebook_with_names_as_text():
    game = doorprize.Game(players=["<b>Ann", "Bo"], dice=["124445"], seed=1)
    assert "⚀ ⚁ ⚃ ⚃ ⚃ ⚄" in game.position._repr_html_()
    game.play(doorprize.Choice((5,), 50, "throw"))
    done = doorprize.review(game.record())
    assert done["players"][0]["mistakes"][0]["better"] == {"keep": [1, 4, 4, 4, 5], "then": "bank"}
    assert ("&lt;b&gt;Ann" in done._repr_html_(), "<b>" in done._repr_html_(), "<b>Ann" in str(done)) == (
        True,
        False,
        True,
    )


def test_advice_will_do_for_a_choice_and_perfect_plays_under_the_rules_in_force():
    def advised(now):
        return doorprize.advise(
            now.dice, you=now.you, them=now.them, seat=now.seat, turn=now.turn, rules="tavern"
        )[0]

    result = doorprize.duel(advised, doorprize.opponent("perfect"), rules="tavern", games=2, seed=1)
    assert (result.adjusted_rate, result.adjusted_interval) == (pytest.approx(0.5, abs=1e-5), (0, 1))


def test_a_keep_may_be_given_in_any_usual_way():
    now = doorprize.position("124445", you=0, them=0, seat=0)
    ways = "444", [4, 4, 4], (4, 4, 4), doorprize.Choice((4, 4, 4), 400, "throw")
    assert {now.hand_after(keep) for keep in ways} == {(3, 4)}
    with pytest.raises(doorprize.Refusal, match="does not hold 1 1"):
        now.hand_after((1, 1))
    assert now.hand_after((5, 1)) == (4, None)
    with pytest.raises(doorprize.Refusal, match="must score"):
        now.hand_after((2,))
    with pytest.raises(doorprize.Refusal, match="dice to keep"):
        now.hand_after(None)


def test_advice_on_a_position():
    facts = {"scores": [500, 0, 900], "seat": 1, "turn": 200, "rules": "farkle-minimal"}
    now = doorprize.position("1245", **facts)
    assert doorprize.advise(now) == doorprize.advise("1245", **facts)
    with pytest.raises(doorprize.Refusal, match="give it alone"):
        doorprize.advise(now, turn=300)
    with pytest.raises(doorprize.Refusal, match="seat"):
        doorprize.advise("1245", you=0, them=0)


def test_a_review_takes_a_record_as_text():
    text = '{"format": 1, "game": "greed", "players": ["Ann", "Bo"], "moves": ["throw 223346"]}'
    assert doorprize.review(text)["players"][0]["name"] == "Ann"
