"""Greed in typed lines: what a typed line means, and what is said in return."""

import re

from doorprize.games.errors import Refusal, quoted
from doorprize.games.greed.coach.chances import in_words
from doorprize.games.greed.rules.draft import TAKES, Draft
from doorprize.games.greed.rules.scoring import named, spaced
from doorprize.games.greed.view import View
from doorprize.games.words import count, listed

from . import pad_lines

PROMPT = "greed"
PICTURE = None
COMMANDS = """\
Type the dice to keep, then throw or bank: "1 5 throw", "444 bank" or "15t".
"all" takes everything that scores, and "undo" puts the dice back.
"up", "left" and "right" take three alike, an ace (a 1) and a die worth 50."""
WORDS = {
    "h": "hint",
    "q": "leave",
    "m": "meter",
    "o": "tutor",
    "g": "resign",
    "i": "inherit",
    "inherit": "inherit",
}

_INTENTS: dict[str, str] = {
    **dict.fromkeys(("throw", "t", "roll", "r", "down"), "throw"),
    **dict.fromkeys(("bank", "b", "pass", "p"), "bank"),
    **dict.fromkeys(("all", "a", "e", "everything"), "all"),
    **dict.fromkeys(("undo", "u", "none"), "keep"),
    **{take: take for take in TAKES},
}
_FILLER_WORDS = ("keep", "k", "take", "and", "then")
_DICE_OR_WORD = re.compile(r"[0-9][0-9 ,]*|[^0-9 ,]+")


def commands(view: View) -> str:
    return pad_lines.COMMANDS if view.pad else COMMANDS


def intents(line: str, view: View) -> list[str]:
    """Turn a typed line into the intents that it stands for, in order."""
    if view.pad and (intent := pad_lines.intent_of(line, view)):
        return [intent]
    words = [word for word in _DICE_OR_WORD.findall(line.lower()) if word not in _FILLER_WORDS]
    if words:
        return [_intent_of(word) for word in words]
    if view.mine and not view.draft and not view.pad:
        return ["throw"]
    return []


def _intent_of(word: str) -> str:
    if word in _INTENTS:
        return _INTENTS[word]
    if word[0].isdigit():
        return f"keep {word}"
    raise Refusal(f"{quoted(word)} means nothing here. Type help for the commands.")


def told(step: View) -> list[str]:
    """Say what a move did, and give the scores if it ended a turn. Empty lines are not shown."""
    if step.event in ("bank", "bust"):
        return [step.spoken, f"{_scores(step)}\n"]
    if step.is_an_edit and step.number and not step.over:
        return [step.spoken, _scores(step)]
    return [step.spoken]


def prompt(view: View) -> list[str]:
    """Say what the player needs to know before they type."""
    if view.event == "marked":
        return [f"{view.prompt} Press Enter to go on."]
    lines = [_scores(view)] if view.is_a_puzzle and view.draft else []
    if view.chances and (view.pad or len(view.sides) > 2):
        seats = [seat for seat in range(len(view.sides)) if seat not in view.out]
        each = [f"{view.names[seat]} {in_words(view.chances[seat], len(view.sides))}" for seat in seats]
        lines.append(f"Chances of winning: {', '.join(each)}.")
    elif view.odds:
        lines.append(f"Your chance of winning: {view.odds}.")
    if view.places and len(view.sides) > 2:
        lines += [
            f"{place}. {view.names[seat]}, {view.sides[seat].score:,}." for place, seat in view.finishers
        ]
    if view.draft:
        lines += _about_the_throw(view, view.draft)
    else:
        lines.append(_before_a_throw(view))
    return lines


def _before_a_throw(view: View) -> str:
    sentences = [view.prompt]
    if view.mine and not view.pad:
        sentences.append("Press Enter to throw.")
    if view.inheritance and "inherit" not in view.prompt:
        sentences.append(f"Or type inherit, for {view.inheritance}.")
    return " ".join(sentences).strip()


def _about_the_throw(view: View, draft: Draft) -> list[str]:
    lines = [draft.reminder]
    if draft.all_scored:
        lines.append(view.banner)
    offers = [f"{offer.name} for {offer.points:,} ({offer.key})" for offer in draft.offers]
    if offers:
        lines.append(f"On the table: {listed(offers)}.")
    standing = f"This turn: {draft.total:,}, with {count(draft.left, 'die', 'dice')} left."
    if draft.keep:
        standing = f"Keeping {named(draft.keep)} for {draft.points:,}. {standing}"
    return [*lines, standing]


def score(view: View) -> list[str]:
    """Say how the game stands."""
    lines = [_scores(view)]
    if view.position:
        lines.append(f"The dice are {spaced(view.dice)}.")
    elif view.over and view.event == "resign":
        lines.append(view.says)
    return lines


def _scores(view: View) -> str:
    seats = [column.seat for column in view.pad.sheet.columns] if view.pad else list(range(len(view.names)))
    in_a_group = len(seats) > 2
    if in_a_group and view.places:
        seats.sort(key=view.places.__getitem__)
    entries = []
    for seat in seats:
        star = "*" if seat == view.starter and not view.pad else ""
        out = " (out)" if in_a_group and seat in view.out else ""
        entries.append(f"{view.names[seat]}{star} {view.sides[seat].score:,}{out}")
    return f"{', '.join(entries)}."
