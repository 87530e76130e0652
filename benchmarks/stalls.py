"""How long the heaviest requests hold the server's one thread, with a player at every stated limit.

A bystander asks for a small file again and again while each request runs. The figure is their longest wait.
"""

import http.client
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from statistics import median

from benchmarks.measure import fresh_home, report
from doorprize.dialogs.addresses import with_query
from doorprize.games.catalogue import USUAL
from doorprize.hall.hall import Hall
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.people import house_rules
from doorprize.hall.people.accounts import Accounts
from doorprize.hall.people.visit import MOST_UNFINISHED, Visit
from doorprize.hall.play import starting
from doorprize.hall.table import seating
from doorprize.hall.table.table import MOST_MOVES
from tests.support.games import finish, sit, step
from tests.support.server import Client, Server

ROUNDS = 3
LAVISH = (
    "base=zilch&hot_dice=must&full_house=2x&short_straight=500&match=50&two_triples=2500&two=50&three=100"
)


def cookie_of(name):
    return name.ljust(43, "x")


def hoard(hall):
    """A player with all the kept rules and unfinished games allowed, half of them with another person."""
    hoarder, rival = Accounts(hall).by_cookie(cookie_of("hoarder")), Visit(hall, "server", "Bo", "bo")
    for number in range(house_rules.MOST):
        house_rules.keep(hoarder, USUAL, f"Set {number}", USUAL.edit(f"target={5000 + 50 * number}"))
    for number in range(MOST_UNFINISHED // 2 - ROUNDS):
        rules = f"target={5000 + 50 * (number % house_rules.MOST)}"
        Invitations(hall).join(rival, Invitations(hall).invite(hoarder, rules, days=14).code)
        starting.start_with_real_dice(hoarder, "greed", [seating.friend(f"Gran {number}")], rules=rules)


def long_games(hall):
    """A full score pad, a long game against seven computers, and a run of games that nobody has reviewed."""
    player = Accounts(hall).by_cookie(cookie_of("player"))
    pad = sit(player, friend="Bo", real_dice=True).table
    pad.play(0, ["throw 223346"] * (MOST_MOVES - ROUNDS))
    group = sit(player, players=["classic"] * 7, rules="target=20000&minimum_bank=1000", seed=1)
    while max(group.game.state.scores) < 17000:
        step(group)
    finished = finish(sit(player, players=["classic"] * 7, rules="target=20000", seed=2))
    for seed in range(25 * ROUNDS):
        last = finish(sit(player, seed=seed))
    return {"pad": pad.id, "group": group.table.id, "finished": finished.table.id, "duel": last.table.id}


def give_up_to(page, computer, rules):
    seats = {f"player{number}": computer for number in range(2, 9)}
    started = page.submit(with_query("/greed", rules=rules), **seats)
    game = started["address"].removeprefix("/game/")
    page.press(game, "resign", "yes")
    while not page(f"games/{game}/frame?seen=1")["view"]["over"]:
        time.sleep(0.2)


def requests(server, games, round_):
    hoarder = Client(server, Cookie=f"doorprize={cookie_of('hoarder')}")
    player = Client(server, Cookie=f"doorprize={cookie_of('player')}")
    change = {"address": f"/rules?{LAVISH}", "values": {"four": "50"}}
    return {
        f"Home, with {MOST_UNFINISHED:,} unfinished games": partial(hoarder.show, "/"),
        "History, with the same": partial(hoarder.show, "/history"),
        "starting one more": partial(hoarder.submit, "/pad", name2=f"New {round_}", rules="Set 1"),
        f"opening a score pad of {MOST_MOVES:,} moves": partial(player.frame, games["pad"]),
        "opening a long game against seven computers": partial(player.frame, games["group"]),
        "the review of such a game": partial(player, f"games/{games['finished']}/review"),
        "the review of a game for two": partial(player, f"games/{games['duel']}/review"),
        "statistics, with 25 games to review": partial(player.show, "/scores/statistics"),
        "giving up against seven classics at 20,000": partial(give_up_to, player, "classic", "target=20000"),
        "giving up against seven perfects": partial(give_up_to, player, "perfect", "greed"),
        "the same under new and lavish rules": partial(give_up_to, player, "classic", LAVISH),
        "changing such rules in the editor": partial(player, "dialog", change),
    }


def longest_wait_ms(server, request):
    bystander = http.client.HTTPConnection("127.0.0.1", server.web)
    waits = []
    with ThreadPoolExecutor(1) as pool, closing(bystander):
        asked = pool.submit(request)
        while not asked.done():
            began = time.perf_counter()
            bystander.request("GET", "/icon.svg")
            bystander.getresponse().read()
            waits.append(time.perf_counter() - began)
            time.sleep(0.001)
        asked.result()
    return 1000 * max(waits)


def main():
    with fresh_home() as home:
        with Hall() as hall, hall.batch():
            hoard(hall)
            games = long_games(hall)
        waits = {}
        for round_ in range(ROUNDS):
            with Server(home, terminals=False) as server:  # afresh, so that it has nothing in memory
                for name, request in requests(server, games, round_).items():
                    waits.setdefault(name, []).append(longest_wait_ms(server, request))
    for name, each in waits.items():
        report(name, f"{median(each):.0f} ms; at worst {max(each):.0f}")
