"""No player can give the server's one thread more than a moment's work at a time."""

import pytest

from doorprize.games.catalogue import USUAL
from doorprize.games.errors import Refusal
from doorprize.games.greed import game as greed
from doorprize.games.greed.rules import endless
from doorprize.games.greed.rules.house import read_rules
from doorprize.hall import preparing, upkeep
from doorprize.hall.hall import Hall
from doorprize.hall.jobs import NotReady
from doorprize.hall.lobby.agenda import agenda
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.people import house_rules
from doorprize.hall.people import visit as visits
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import starting
from doorprize.hall.scores.history import history
from doorprize.hall.table import seating, table
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front
from tests.support.games import press, resign, sit, step

NOTHING = "ace=0&five=0&three_aces=0&triple=0"
ENDLESS_TURN = f"{NOTHING}&no_score=500&hot_dice=must"


@pytest.mark.parametrize(
    ("rules", "what"),
    [
        (ENDLESS_TURN, "turn"),
        (f"{ENDLESS_TURN}&five_alike=1000", "turn"),  # One throw in 250 leaves a die over.
        (f"{NOTHING}&three_pairs=1500&hot_dice=must", "game"),  # All that scores must be thrown again.
        (f"{NOTHING}&straight=0&six_alike=20000", "game"),
        ("opening=20000", "game"),
        ("minimum_bank=20000", "game"),
        ("minimum_bank=3000&three_busts=20000&target=20000", "game"),
    ],
)
def test_rules_under_which_play_could_not_end(rules, what):
    assert f"a {what} might never end" in endless.why_endless(read_rules(rules))


@pytest.mark.parametrize(
    "rules",
    [
        "hot_dice=must&no_score=500",
        f"{NOTHING}&no_score=500",
        "ace=0&five=0&no_score=500&hot_dice=must",
        "ace=0&five=0&target=20000",
        "opening=3000&minimum_bank=2000&target=20000",
        "three_busts=20000&target=20000",
        "three_busts=1000&minimum_bank=1000&target=1000",
        "target=50&opening=1000&dice=5",
    ],
)
def test_hard_or_odd_rules_that_can_end(rules):
    assert endless.why_endless(read_rules(rules)) == ""


def test_endless_rules_are_refused_wherever_they_come_in(hall, cli):
    ann = Visit(hall, "server", "Ann", "ann")
    for attempt in (
        lambda: starting.start(ann, "greed", rules=ENDLESS_TURN),
        lambda: Invitations(hall).invite(ann, ENDLESS_TURN),
        lambda: house_rules.keep(ann, USUAL, "Ours", USUAL.edit(ENDLESS_TURN)),
        lambda: USUAL.edit(f"{NOTHING}&no_score=500", {"hot_dice": "must"}),
    ):
        with pytest.raises(Refusal, match="a turn might never end"):
            attempt()
    status, _, error = cli("solve", "--rules", ENDLESS_TURN)
    assert (status, "a turn might never end" in error) == (2, True)


def test_a_stored_game_under_endless_rules_opens_and_does_no_harm(visit, monkeypatch):
    with monkeypatch.context() as unchecked:
        unchecked.setattr(endless, "check_it_can_end", lambda rules: None)
        game = step(sit(visit, players=["casual", "Bo"], rules=ENDLESS_TURN))
    resign(game)
    assert (game.game.state.winner, game.game.moves[-1]) == (2, "resign 1")
    assert game.table.number < greed.LONGEST_TURN + 10
    assert game.review(lambda review: review).work()
    with pytest.raises(Refusal, match="a turn might never end"):
        game.press("again")


def test_a_server_plays_a_long_run_of_the_computers_moves_in_parts(hall, visit):
    wishes = {"players": ["classic"] * 7, "rules": "target=3000", "seed": 1}
    at_once = resign(sit(visit, **wishes))
    left = []
    hall.pace.most_moves, hall.pace.left_to_play = 40, left.append
    in_parts = resign(sit(visit, **wishes))
    assert (in_parts.table.number, str(in_parts.presence)) == (41, "The computer is still playing.")
    while not in_parts.game.over:
        assert left.pop() == in_parts.table.id
        before = in_parts.table.number
        in_parts.table.play_on()
        assert in_parts.table.number - before <= 42
    assert in_parts.game.moves == at_once.game.moves
    assert [each.number for each in in_parts.frame().steps] == [in_parts.table.number]


def once_ready(action):
    """It must ask for slow work first, and then need no more."""
    with pytest.raises(NotReady) as needed:
        action()
    job = needed.value.job
    return job.followed_by(action).then(job.work())


def test_a_server_has_the_odds_of_new_rules_worked_out_elsewhere(hall, visit):
    hall.pace.most_moves = 40
    assert once_ready(lambda: house_rules.to_play(visit, USUAL, "target=1150&straight=1150"))


def test_a_server_has_a_long_game_replayed_elsewhere(hall, visit):
    pad = sit(visit, friend="Bo", real_dice=True).table
    pad.game.warm_up()
    pad.play(0, ["total 500", *["bust"] * preparing.QUICK_TO_REPLAY])
    with Hall(hall.settings, hall.clock) as server:
        server.pace.most_moves = 40
        assert once_ready(lambda: sit(Visit.local(server), pad.id)).game.moves == pad.game.moves


@pytest.mark.parametrize("plain", [False, True])
def test_a_terminal_waits_for_that_and_then_opens_the_game(hall, visit, plain):
    hall.pace.most_moves = 40
    house_rules.keep(visit, USUAL, "Ours", USUAL.edit(f"target=1250&straight={1150 + 50 * plain}"))
    session = start.begin(visit, Front(Profile(), "plain" if plain else "ansi"), 0)
    visit.prefer("greed rules", "Ours")
    for keys in [b"greed ours\r"] if plain else [b"g", b"\r"]:
        session.output()
        session.receive(keys, 1)
    session.finish_job(session.job.work(), 2)
    assert (len(visit.unfinished()), b"ours" in session.output().lower()) == (1, True)


def test_a_game_that_is_full_can_only_be_given_up(visit, monkeypatch):
    monkeypatch.setattr(table, "MOST_MOVES", 2)
    pad = press(sit(visit, friend="Bo", real_dice=True), "bust", "bust")
    with pytest.raises(Refusal, match="this one is full"):
        pad.press("bust")
    assert resign(pad).game.over


def test_the_limit_on_unfinished_games(visit, monkeypatch):
    monkeypatch.setattr(visits, "MOST_UNFINISHED", 2)
    first, _ = (sit(visit, friend=name) for name in ("Bo", "Cy"))
    with pytest.raises(Refusal, match="You have 2 unfinished games"):
        sit(visit, friend="Di")
    assert sit(visit, friend="Bo").table.id == first.table.id


def work_of_home(hall, monkeypatch):
    """In a process that has just started: the rows that it reads, the rules that it parses, and the games loaded."""
    with Hall(hall.settings, hall.clock) as fresh, monkeypatch.context() as counting:
        rows, parsed = [], []
        fresh.store._connection.row_factory = lambda cursor, row: rows.append(row) or row
        counting.setattr(greed, "read_rules", lambda rules: parsed.append(rules) or read_rules(rules))
        ann = Visit(fresh, "server", "Ann", "ann")
        agenda(ann)
        history(ann)
        return len(rows), len(parsed), len(fresh.tables)


def test_the_work_of_home_grows_no_faster_than_the_games_and_replays_none(hall, monkeypatch):
    ann, bo = (Visit(hall, "server", name, name.lower()) for name in ("Ann", "Bo"))
    for number in range(9):
        house_rules.keep(ann, USUAL, f"Set {number}", USUAL.edit(f"target={1000 + 50 * number}"))
    work = []
    for _ in range(2):
        with hall.batch():
            for _ in range(20):
                Invitations(hall).join(bo, Invitations(hall).invite(ann, "Set 3", days=3).code)
                others = [seating.friend(f"Gran {len(ann.unfinished())}")]
                starting.start_with_real_dice(ann, "greed", others, rules="target=1150")
        work.append(work_of_home(hall, monkeypatch))
    (few_rows, _, _), (rows, parsed, loaded) = work
    assert (rows <= 2 * few_rows, parsed, loaded) == (True, 0, 0)
    first = agenda(ann)[0]
    assert (first.title, first.note) == ("Set 3 v Bo", "Your move, 3 days left")


def test_whose_move_it_is_is_filled_in_after_an_upgrade(hall, rig):
    ann, bo = (Visit(hall, "server", name, name.lower()) for name in ("Ann", "Bo"))
    rig("223346")
    step(sit(ann, Invitations(hall).join(bo, Invitations(hall).invite(ann, days=3).code).game))
    hall.store.write("UPDATE games SET mover = NULL")
    assert agenda(bo)[0].yours
    upkeep.fill_in_movers(hall)
    assert bo.unfinished()[0].mover == 1
