"""Opponents remember what a player has heard, and a game's remarks stay as they were."""

import pytest

from doorprize.games.banter import GAMES_BEFORE_A_REPEAT
from doorprize.games.greed.computer.voices import SCRIPTS
from doorprize.hall.hall import Hall
from doorprize.hall.people.visit import Visit
from tests.support.games import resign, sit
from tests.support.players import play_a_stored_game, remarks, shortest_gap

GAMES = [("greed", "reckless"), ("concentration-race", "sharp")]


def said_after_a_restart(hall, game):
    with Hall(hall.settings, hall.clock) as restarted:
        return remarks(restarted.table(game).game)


@pytest.mark.parametrize(("kind", "opponent"), GAMES)
def test_no_line_returns_within_five_games_even_on_the_same_dice(hall, visit, kind, opponent):
    tables = [play_a_stored_game(visit, kind, opponent, seed=1) for _ in range(10)]
    said = [remarks(table.game) for table in tables]
    assert shortest_gap(said) == GAMES_BEFORE_A_REPEAT + 1
    assert len(said[-1]) >= 4
    assert [said_after_a_restart(hall, table.id) for table in tables] == said


def test_no_two_of_a_dozen_wins_end_alike(visit):
    games = [play_a_stored_game(visit, "concentration-race", "sharp", seed=1).game for _ in range(24)]
    endings = [remarks(game)[-1] for game in games if game.programs[game.state.winner]]
    assert len(set(endings[:12])) == 12


@pytest.mark.parametrize(("kind", "opponent"), GAMES)
def test_games_that_are_left_or_given_up_count(visit, kind, opponent):
    said = []
    for seed in range(8):
        sitting = sit(visit, kind, opponent, seed=seed)
        said.append(remarks(sitting.game))
        if seed % 2:
            resign(sitting)
    assert all(said)
    assert (shortest_gap(said) or len(said)) > GAMES_BEFORE_A_REPEAT


def test_games_with_others_do_not_use_up_the_five(hall, visit):
    first = sit(visit, opponent="steady", seed=1)
    for seed in range(GAMES_BEFORE_A_REPEAT):
        sit(visit, opponent="casual", seed=seed)
    second = sit(visit, opponent="steady", seed=2)
    greeting = hall.store.heard.get(first.table.id).during[0]
    assert hall.store.heard.get(second.table.id).games_ago[greeting] == 1
    strangers = sit(Visit(hall, "server", "Bo", "Bo"), opponent="steady")
    assert not hall.store.heard.get(strangers.table.id).games_ago


def test_adding_and_reordering_lines_leaves_a_game_as_it_was(hall, visit, monkeypatch):
    table = play_a_stored_game(visit, "greed", "steady", seed=1)
    said = remarks(table.game)
    new_lines = [f"New line {letter}." for letter in "ABCDEFGHIJ"]
    longer = {cue: [*new_lines, *reversed(lines)] for cue, lines in SCRIPTS["steady"].items()}
    monkeypatch.setitem(SCRIPTS, "steady", longer)
    assert said_after_a_restart(hall, table.id) == said


def test_a_game_from_an_older_release_still_talks(hall, visit):
    table = play_a_stored_game(visit, "greed", "steady", seed=1)
    hall.store.write("DELETE FROM heard")
    assert said_after_a_restart(hall, table.id)
