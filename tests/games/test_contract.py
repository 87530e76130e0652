"""What every game in the catalogue must do. A new one needs only a line in `MOVES`."""

import json
import pickle
import random
from contextlib import suppress

import pytest

from doorprize.games.catalogue import GAMES
from doorprize.games.concentration.state import LETTERS
from doorprize.games.errors import Refusal
from doorprize.games.flow import Coach, Go, Play, Question
from doorprize.games.game import Viewer
from doorprize.hall.table import chance, records
from tests.support.games import ORDERED

# Moves to try, legal or not.
MOVES = {
    "greed": [
        "throw",
        "bank",
        "bank",
        *(f"keep {dice}" for dice in ("1", "5", "15", "11", "2", "222", "444", "666")),
    ],
    "concentration": [*(f"open {letter}" for letter in LETTERS), "guess 12345", "guess 01", "deal"],
}
MOVES["greed-sprint"] = MOVES["greed"]
MOVES["concentration-race"] = MOVES["concentration"]
every_game = pytest.mark.parametrize(("kind", "seed"), [(kind, seed) for kind in GAMES for seed in range(3)])


def begun(kind, secret):
    (game := GAMES[kind].unplayed()).submit([], secret)
    return game


def played(kind, seed, tries=400):
    game, luck = begun(kind, secret := chance.new_secret(seed)), random.Random(seed)
    for _ in range(tries):
        with suppress(Refusal):
            game.submit([luck.choice(MOVES[kind])], secret)
    return game, secret


def views(game, viewer=Viewer()):  # noqa: B008
    return [game.view(number, viewer).as_json() for number in range(len(game.states))]


@every_game
def test_replay_equals_play(kind, seed):
    game, _ = played(kind, seed)
    (again := GAMES[kind].unplayed()).replay(game.moves)
    assert len(game.moves) > 20
    assert game.states == again.states == pickle.loads(pickle.dumps(game)).states
    assert json.dumps(views(game)) == json.dumps(views(again))


@every_game
def test_a_view_holds_nothing_that_has_not_been_shown(kind, seed):
    one, other = (begun(kind, chance.new_secret(each)) for each in (seed, seed + 100))
    assert views(one) == views(other)
    game, _ = played(kind, seed)
    for number in range(0, len(game.moves), 7):
        (so_far := GAMES[kind].unplayed()).replay(game.moves[:number])
        assert so_far.view(number, Viewer()) == game.view(number, Viewer())


@every_game
def test_a_refused_move_changes_nothing(kind, seed):
    game, secret = played(kind, seed, 30)
    before = list(game.moves), list(game.states)
    for move in MOVES[kind]:
        with pytest.raises(Refusal):
            game.submit([move, "nonsense"], secret)
        assert (game.moves, game.states) == before


@every_game
def test_chance_follows_from_the_secret(kind, seed):
    game, secret = played(kind, seed)
    record = {"game": kind, "players": game.names, "moves": game.moves}
    for tried, sound in ((secret, True), (secret[::-1], False)):
        proof = {"secret": tried.hex(), "commitment": chance.commitment(tried)}
        assert records.verify(record | proof).sound == sound
    assert played(kind, seed)[0].moves == game.moves


@every_game
def test_a_flow_changes_no_game_and_asks_before_giving_up(kind, seed):
    game, _ = played(kind, seed, 30)
    seats, moves = tuple(range(len(game.names))), list(game.moves)
    flow = GAMES[kind].flow(game, Viewer(seats, ranked=True))
    for intent in [*flow.frame().keys.values(), "yes", "nonsense"]:
        with suppress(Refusal):
            flow.press(intent)
    assert flow.press("resign").choices[0].intent == "no"
    assert flow.press("yes") == Play([game.resignation(game.to_move)])
    assert game.moves == moves


@pytest.mark.parametrize("kind", [kind for kind in GAMES if GAMES[kind].game.hides])
def test_deals_that_differ_only_in_what_is_hidden_look_the_same_in_play(kind):
    *head, last, wild = ORDERED.replace("40213", "40299").split()  # boxes A to C are in columns 1 to 3
    games = [GAMES[kind].unplayed() for _ in range(2)]
    for game, deal in zip(games, (ORDERED, " ".join([*head, wild, last])), strict=True):
        game.replay([deal, "open A", "open B", "open C", "open F", "guess 11111", "open G"])
    assert views(games[0], Viewer((0,))) == views(games[1], Viewer((0,)))


def test_no_two_games_share_a_category_of_results():
    every = [category for game in GAMES.values() for category in game.scoring.categories]
    assert len(set(every)) == len(every)


@pytest.mark.parametrize("kind", GAMES)
def test_giving_up_is_about_something_else_whenever_its_cost_differs(kind):
    games = [begun(kind, chance.new_secret(1)), played(kind, 1, 30)[0]]
    viewers = [
        Viewer((0,)),
        Viewer((0,), at_stake=True),
        Viewer((0,), at_stake=True, withheld=True),
        Viewer((0,), at_stake=True, shared=True),
    ]
    questions = [GAMES[kind].flow(game, viewer).press("resign") for game in games for viewer in viewers]
    meanings = {(question.text, question.about) for question in questions}
    assert len(meanings) == len({text for text, _ in meanings}) == len({about for _, about in meanings}) > 1


def test_a_question_is_about_its_deed_unless_it_says_otherwise():
    deeds = [
        Play(["keep 1", "bank"]),
        Play(["keep 1", "throw"]),
        Go("leave"),
        Coach(frozenset()),
        Coach(frozenset(), advice=print),
        Coach(frozenset(["tutor"])),
        Coach(frozenset(["tutor"]), free=True),
    ]
    assert len({Question("Sure?", deed).about for deed in deeds}) == len(deeds)
    assert Question("Sure?", deeds[0]).about == Question("Really?", deeds[0]).about


@pytest.mark.parametrize(
    ("kind", "label"), [("greed", "check the dice"), ("concentration", "check the deal")]
)
def test_the_check_is_named_for_what_chance_decides(kind, label):
    flow = GAMES[kind].flow(begun(kind, chance.new_secret(1)), Viewer((0,)))
    assert label in [action.label for action in flow.menu()]
