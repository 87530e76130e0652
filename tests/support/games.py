"""Short ways to set a game up, or to play one out."""

import random
import sqlite3
from contextlib import closing
from types import SimpleNamespace

from doorprize.config import folders
from doorprize.games.catalogue import GAMES
from doorprize.games.concentration.game import Concentration
from doorprize.games.concentration.state import LETTERS, VALUES, deal_move
from doorprize.games.greed.computer.opponents import CLASSIC
from doorprize.games.greed.duel import thrower
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.position import Position
from doorprize.games.greed.rules.ruleset import STANDARD
from doorprize.games.greed.rules.scoring import Hand, packed, parse_dice
from doorprize.games.greed.rules.state import Side, State, moves_of
from doorprize.hall.play import starting
from doorprize.hall.play.sitting import Sitting
from doorprize.hall.table import chance, seating

# A and B are 50, C and D are 100, and so on. Y is wild.
ORDERED = deal_move("40213", list(VALUES))
BUST = "throw 223346"


def seed_every_secret(monkeypatch):
    """Give a test the same dice and deals on every run. Unlike `seed=`, this leaves its games ranked."""
    monkeypatch.setattr(chance, "os", SimpleNamespace(urandom=random.Random(0).randbytes))


def greed(*moves, rules=STANDARD, scores=(0, 0), seat=0):
    game = Greed(("Ann", "Bo"), rules)
    game.states[0] = State(rules, tuple(Side(score) for score in scores), seat, hand=Hand(rules.dice))
    game.replay(moves)
    return game


def boxes(*moves, deal=ORDERED):
    """Set up a game of Concentration. A move of capital letters opens those boxes."""
    game = Concentration(["Ann"])
    game.play(deal)
    for move in moves:
        game.replay([f"open {letter}" for letter in move] if move.isupper() else [move])
    return game


def position(dice, *, you=1000, them=1000, seat=0, turn=0, held=None, rules=STANDARD):
    return Position(rules=rules, seat=seat, you=you, them=them, turn=turn, held=held, dice=parse_dice(dice))


def dice_of(seed):
    return thrower(chance.new_secret(seed))


def random_greed(seed, rules=STANDARD):
    """Play a game out, mostly soundly, but with blunders, banks that keep nothing, and the odd resignation."""
    luck = random.Random(seed)
    game = greed(rules=rules)
    secret = chance.new_secret(seed)
    while not game.over:
        state = game.state
        whim = luck.random()
        if whim < 0.002:
            game.play(f"resign {luck.randrange(2)}")
        elif not state.dice:
            game.submit(["throw"], secret)
        elif whim < 0.05 and rules.hot_dice == "may" and state.turn >= rules.least_bank(state.position.you):
            game.play("bank")
        else:
            choice = luck.choice(state.position.choices) if whim < 0.3 else CLASSIC(state.position)
            game.submit(moves_of(choice.keep, choice.then), secret)
    return game


def seats_for(kind, names):
    """Seat the computer for each name that is an opponent's, and a friend for any other."""
    game = GAMES[kind]
    return [
        seating.computer(game, name) if name in game.opponents else seating.friend(name) for name in names
    ]


def sit(visit, game="greed", opponent=None, friend=None, players=(), **options):
    """Sit down at the game of this ID, or start or resume one of this kind."""
    if game == "daily":
        game = starting.daily(visit, "concentration").id
    elif isinstance(game, str):
        others = seats_for(game, filter(None, [opponent, friend, *players]))
        start = starting.start_with_real_dice if options.pop("real_dice", False) else starting.start
        game = start(visit, game, others, **options).id
    return press(Sitting(visit, game))


def press(sitting, *intents):
    """Press each in turn, looking at the table before each and after the last."""
    for intent in intents:
        sitting.frame()
        sitting.press(intent)
    sitting.frame()
    return sitting


def view(sitting):
    return sitting.frame().view


def resign(sitting):
    return press(sitting, "resign", "yes")


def step(sitting, bot=CLASSIC):
    """Make one choice as this bot would, or throw if there is none to make."""
    now = view(sitting).position
    if not now:
        return press(sitting, "throw")
    choice = bot(now)
    return press(sitting, f"keep {packed(choice.keep)}", choice.then, "yes")


def finish(sitting, bot=CLASSIC):
    while not sitting.game.over:
        step(sitting, bot)
    return sitting


def solve_boxes(sitting, pairs=0):
    """Match so many pairs and guess the number, by a look at the deal that no player gets."""
    number, matches = answer(sitting.game.moves[0])
    return press(sitting, *(f"open {letter}" for letter in "".join(matches[:pairs])), f"guess {number}")


def answer(deal):
    """Return a deal's number, and the letters of its twelve matching pairs."""
    _, number, *values = deal.split()
    wanted = map(str, range(50, 601, 50))
    return number, ["".join(LETTERS[box] for box in range(25) if values[box] == value) for value in wanted]


def stored(sql, *values):
    with closing(sqlite3.connect(folders.database(), timeout=20)) as database:
        return database.execute(sql, values).fetchall()


def stored_moves(game=1):
    return [text for (text,) in stored("SELECT text FROM moves WHERE game = ? ORDER BY number", game)]


def latest_answer():
    return answer(stored("SELECT text FROM moves WHERE text LIKE 'deal %' ORDER BY game DESC")[0][0])
