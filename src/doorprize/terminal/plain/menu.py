"""The menu by typed lines, and what follows a game."""

from collections.abc import Generator

from doorprize.games.concentration.game import Concentration
from doorprize.games.concentration.help import CHART, INSTRUCTIONS
from doorprize.games.errors import Refusal, unknown
from doorprize.games.greed.computer.opponents import DEFAULT, OPPONENTS
from doorprize.games.greed.game import Greed
from doorprize.games.greed.help import help_page
from doorprize.games.greed.rules.ruleset import PRESETS, STANDARD
from doorprize.games.words import count, listed
from doorprize.hall import solutions
from doorprize.hall.play.reviews import Review, review_job
from doorprize.hall.play.sitting import GreedSeat, Seat
from doorprize.hall.scores import career, pages
from doorprize.hall.table.records import Game

from ..games.concentration.lines import ConcentrationTalk, uncovered
from ..games.greed.lines import GreedTalk
from .talk import Dialogue, Talk

ITEMS = {
    "greed": f"six dice, first to 10,000.\n  Add an opponent if you like: {listed(OPPONENTS, 'or')}.\n"
    f"  Add rules if you like: {listed(PRESETS, 'or')}.",
    "concentration": "match boxes, and guess the number.",
    "daily": "the day's board of Concentration.",
    "scores": "the tables, and your statistics.",
    "history": "your games. Add a game's ID to resume or review it.",
    "rules": "how to play.",
}


def menu(talk: Talk) -> Dialogue:
    items = {**ITEMS, **{word: note for word, (note, _) in talk.extras.items()}, "quit": "leave."}
    listing = [f"{word}: {note}" for word, note in items.items()]
    talk.say(
        f"doorprize. Welcome, {talk.visit.name}. Type one of these words, or its first letter.", *listing
    )
    while not talk.done:
        left = talk.visit.plays_left
        talk.say(talk.status, "" if left is None else f"{count(left, 'new game')} left today.")
        word, *rest = (yield "menu> ").lower().split() or ["help"]
        try:
            if word in ("help", "?"):
                talk.say(*listing)
            elif not (item := next((name for name in items if name.startswith(word)), None)):
                raise unknown("menu item", word, items)
            elif item == "quit":
                return
            elif item in talk.extras:
                talk.extras[item][1]()
            elif seat := _choose(talk, item, rest):
                yield from play(talk, seat)
        except Refusal as refusal:
            talk.say(str(refusal))


def play(talk: Talk, seat: Seat) -> Dialogue:
    while (
        yield from (
            GreedTalk(talk, seat) if isinstance(seat, GreedSeat) else ConcentrationTalk(talk, seat)
        ).play()
    ):
        if not isinstance(seat, GreedSeat) or solutions.is_ready(seat.rules):
            talk.say(_review(seat).verdict(seat.own))
        talk.say(f"Secret {seat.table.revealed}" if seat.table.revealed else "")
        if not (yield from _again(talk, seat)):
            return
        try:
            seat = talk.visit.again(seat)
        except Refusal as refusal:
            talk.say(str(refusal))
            return


def narration(game: Game, *, withhold: bool = False) -> list[str]:
    """A replay, in words."""
    numbers = range(1, len(game.moves) + 1)
    if isinstance(game, Greed):
        last = game.view(len(game.moves))
        scores = ", ".join(
            f"{name} {side.score:,}" for name, side in zip(last.names, last.sides, strict=True)
        )
        return [*(f"{n}. {game.view(n).says}" for n in numbers), f"{scores}. {last.prompt}".strip()]
    views = [game.view(n, withhold=withhold) for n in range(len(game.moves) + 1)]
    moves = [" ".join([f"{n}. {views[n].says}", *uncovered(views[n - 1], views[n])]) for n in numbers]
    return [*moves, *(f"{label}: {amount}" for label, amount in views[-1].sums)]


def _review(seat: Seat) -> Review:
    job = review_job(seat.table)
    done: Review = job.then(job.work())
    return done


def _again(talk: Talk, seat: Seat) -> Generator[str, str, bool]:
    while True:
        talk.say("Type again, review, replay, check or quit.")
        word = (yield "next> ").lower()
        if word == "review":
            talk.show(_review(seat).page(seat.own))
        elif word == "replay":
            talk.say(*narration(seat.table.game, withhold=seat.table.embargoed))
        elif word == "check":
            talk.show(pages.dice_check(seat.table))
        elif word in ("again", "a", "y", "yes", "quit", "q", "n", "no", "exit"):
            return word[0] in "ay"


def _choose(talk: Talk, item: str, words: list[str]) -> Seat | None:
    visit = talk.visit
    if item in (Concentration.kind, "daily") or (item == Greed.kind and not words):
        return visit.resume_or_start(item)
    if item == Greed.kind:
        if wrong := [word for word in words if word not in (*OPPONENTS, *PRESETS)]:
            raise unknown("opponent or rules", wrong[0], (*OPPONENTS, *PRESETS))
        opponent = next((word for word in words if word in OPPONENTS), DEFAULT)
        return visit.greed(opponent, next((PRESETS[word] for word in words if word in PRESETS), STANDARD))
    if item == "history" and words and words[0].isdecimal():
        return visit.seat(int(words[0]))
    if item == "history":
        shown = [career.history_page(career.history(visit, 20))]
    elif item == "scores":
        shown = [page(visit) for page in pages.TABLES.values()]
    else:
        shown = [help_page(STANDARD), INSTRUCTIONS, CHART]
    for page in shown:
        talk.show(page)
    return None
