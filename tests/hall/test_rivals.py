"""The opponents' names, the ladder, a win's ending, and how feats are kept."""

import json
import pickle

import pytest

from doorprize.dialogs import routes, usual
from doorprize.dialogs.context import Context
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.hall.jobs import Job
from doorprize.hall.people.accounts import Accounts
from doorprize.hall.people.merging import merge
from doorprize.hall.people.visit import Visit
from doorprize.hall.rivals import ladder, older_games
from doorprize.hall.scores.history import history
from doorprize.hall.table import ranking
from doorprize.terminal.plain.answers import by_options
from tests.support.games import press, resign, sit, solve_boxes, stored, view
from tests.support.screen import ENTER, Desk

GREED, RACE = GAMES["greed"], GAMES["concentration-race"]


@pytest.fixture
def beat(visit, rig):
    """Win in one turn, with seven straights. The opponent busts whenever it throws."""

    def play(opponent, who=visit, **options):
        who.stored()
        who.prefer("greed starter", "0")
        rig(*["123456"] * 7, "223346")
        sitting = sit(who, opponent=opponent, **options)
        press(sitting, "throw")
        for _ in range(6):
            press(sitting, "keep 123456", "throw", "yes")
        press(sitting, "keep 123456", "bank", "yes")
        assert sitting.game.state.winner == 0
        return sitting

    return play


def feats_of(visit):
    return visit.hall.store.feats.of(visit.player.id)


def test_an_opponent_is_shown_by_name_and_stored_by_word(visit, beat, cli):
    sitting = beat("steady")
    assert view(sitting).names == ("Ann", "Eddie")
    assert history(visit)[0][0].title == "Greed v Steady Eddie"
    assert stored("SELECT name FROM seats WHERE program = 'steady'") == [("Steady",)]
    record = sitting.table.record()
    assert (record["players"], record["opponents"]) == (["Ann", "Steady"], [None, "steady"])
    assert json.loads(cli("history", "--json")[1])[0]["title"] == "Greed v Steady"
    review = cli("review", 1, "--json")[1]
    assert '"Steady"' in review
    assert "Eddie" not in review


def test_a_person_with_an_opponents_name_is_told_apart(visit):
    sitting = sit(visit, players=["EDDIE", "steady", "classic", "classic"])
    assert view(sitting).names == ("Ann", "EDDIE", "Steady Eddie", "Clive", "Clive 2")


@pytest.mark.parametrize("typed", ["steady", "Eddie", "steady eddie", "steady eddie farkle"])
def test_a_menu_takes_the_word_or_the_name(visit, typed):
    form = routes.show(Context(visit, None), "/greed")
    assert by_options(form, typed.split())["player2"] == "steady"


def test_a_win_leads_on_to_the_next_rival(visit, beat):
    assert usual.opponent(visit, GREED) == "beginner"
    sitting = beat("beginner")
    assert sitting.ending.cheer == "Your first win against Beginner Billy! That is 1 of 7 rivals beaten."
    assert sitting.ending.next_rival.name == "Cautious Connie"
    assert [action.intent for action in sitting.frame().actions[:2]] == ["rival", "again"]
    assert "cautious" in sit(visit, press(sitting, "rival").next_game).game.programs

    again = beat("beginner").ending
    assert (again.cheer, again.feats) == ("That makes 2 wins against Beginner Billy!", ())
    options = routes.show(Context(visit, None), "/greed").fields[0].options
    assert [option.value for option in options if option.tag] == ["cautious"]


def test_a_loss_suggests_nobody_weaker(visit, beat):
    beat("steady")
    lost = resign(sit(visit, opponent="classic"))
    assert lost.ending.lines == []
    with pytest.raises(Refusal):
        lost.press("rival")
    assert usual.opponent(visit, GREED) == "classic"
    assert ladder.climb(visit, GREED).records["classic"][:2] == (0, 1)


def test_a_chosen_opponent_stays_until_the_next_climb(visit, beat):
    visit.stored()
    usual.remember_opponent(visit, GREED, "casual")
    resign(sit(visit, usual.start(visit, GREED).id))
    assert usual.opponent(visit, GREED) == "casual"
    beat("casual")
    assert usual.opponent(visit, GREED) == "steady"


def test_the_top_of_the_ladder_offers_only_another_game(visit, beat):
    sitting = beat("perfect")
    assert "very top" in sitting.ending.cheer
    assert sitting.frame().actions[0].intent == "again"
    assert usual.opponent(visit, GREED) == "perfect"


@pytest.mark.parametrize(
    ("terms", "earns_feats"),
    [({"aids": ["meter"]}, True), ({"seed": 1}, False), ({"rules": "farkle"}, False)],
)
def test_only_a_standard_win_without_help_climbs(visit, beat, terms, earns_feats):
    ending = beat("casual", **terms).ending
    assert ending.cheer == "You beat Casual Kaz!"
    assert ending.next_rival is None
    assert ladder.climb(visit, GREED).beaten == []
    assert bool(feats_of(visit)) == earns_feats


def test_the_race_has_a_ladder_of_its_own(visit):
    sitting = solve_boxes(sit(visit, RACE.kind, "forgetful"), pairs=5)
    assert sitting.ending.moment == "You got the number with 15 boxes still shut."
    assert [feat.name for feat in sitting.ending.feats] == ["race run"]
    assert (usual.opponent(visit, RACE), usual.opponent(visit, GREED)) == ("attentive", "beginner")


def test_a_daily_board_whose_answer_is_out_earns_nothing(hall, visit):
    guest = Accounts(hall).by_cookie("c" * 32)
    for player in (guest, visit):  # A guest is given yesterday's board.
        solve_boxes(sit(player, "daily"), pairs=12)
    assert feats_of(guest) == set()
    assert "run of matches" in feats_of(visit)


def test_the_ladder_and_the_feats_survive_a_merge_and_a_season(hall, visit, beat, cli):
    guest = Accounts(hall).by_cookie("c" * 32)
    beat("steady", guest)
    beat("beginner")
    with hall.store.transaction():
        hall.store.run("INSERT INTO feats_to_look_for SELECT player, game FROM results WHERE game = 1")
        hall.store.results.unrank_player(guest.player.id, ranking.AS_A_GUEST)
        merge(hall, guest.player, visit.player)
    assert cli("new-season", "--realm", "local", "--yes")[0] == 0
    assert ladder.climb(Visit.local(hall), GREED).beaten == ["beginner", "steady"]
    assert "straight" in hall.store.feats.first_done_in(visit.player.id, 1)
    assert older_games.are_waiting(visit)


def test_older_games_are_looked_through_a_batch_at_a_time(hall, visit, beat, monkeypatch):
    beat("beginner", seed=1)
    beat("beginner")
    earned = feats_of(visit)
    hall.store.write("DELETE FROM feats")
    hall.store.write("INSERT INTO feats_to_look_for SELECT player, game FROM results")
    beat("cautious")
    monkeypatch.setattr(older_games, "GAMES_AT_ONCE", 1)

    def open_rivals():
        job = routes.show(Context(visit, None), "/scores/rivals")
        assert isinstance(job, Job)
        return str(job.then(pickle.loads(pickle.dumps(job.work))()).page)

    assert "yet to be looked through" in open_rivals()
    assert "yet to be looked through" not in open_rivals()
    assert set(hall.store.feats.first_done_in(visit.player.id, 2)) == earned
    assert "Greed: 3 of 8 feats" in routes.show(Context(visit, None), "/scores/rivals").page.blocks[6]


def test_the_full_screen_cheers_a_win_and_enter_plays_the_next_rival(visit, beat):
    desk = Desk(visit, beat("beginner"))
    for words in ("Your first win", "you threw a straight", "New feats: All in a row", "Cautious Connie"):
        assert words in desk.text
    assert "could have been better" not in desk.text
    desk.press(ENTER)
    assert stored("SELECT program FROM seats WHERE game = 2 AND program NOT NULL") == [("cautious",)]
