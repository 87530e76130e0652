"""Greed in typed lines."""

import re

from doorprize.games.errors import Refusal, quoted
from doorprize.games.greed.rules.draft import TAKES
from doorprize.games.greed.rules.scoring import named, spaced
from doorprize.games.greed.view import View
from doorprize.games.words import count, listed, percent

PROMPT, PICTURE = "greed", None
COMMANDS = """\
Type the faces to keep, then throw or bank: "1 5 throw", "444 bank" or "15t".
"all" takes everything that scores, and "undo" puts the dice back.
"up", "left" and "right" take a triple, an ace and a 50."""
ON_A_PAD = """\
Type a turn's total, such as 550, or "bust". Or type each throw, such as 124445,
and then what is kept: "1 5 throw" or "444 bank". "undo" takes an entry back."""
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


def commands(view: View) -> str:
    return COMMANDS if view.typed is None else ON_A_PAD


def intents(line: str, view: View) -> list[str]:
    if view.typed is not None:
        if line in ("bust", "x", "undo", "u"):
            return ["undo" if line[0] == "u" else "bust"]
        if re.fullmatch(r"(total )?[0-9][0-9 ,]*", line) and (line.endswith("0") or not view.draft):
            return [f"entry {line.removeprefix('total')}"]
    words = [
        w
        for w in re.findall(r"[0-9][0-9 ,]*|[^0-9 ,]+", line)
        if w not in ("keep", "k", "take", "and", "then")
    ]
    if wrong := [word for word in words if word not in _INTENTS and not word[0].isdigit()]:
        raise Refusal(f"{quoted(wrong[0])} means nothing here. Type help for the commands.")
    return [_INTENTS.get(word, f"keep {word}") for word in words] or (
        ["throw"] if view.mine and not view.draft and view.typed is None else []
    )


def told(step: View) -> list[str]:
    return [step.spoken, f"{_scores(step)}\n" if step.event in ("bank", "bust") else ""]


def prompt(view: View) -> list[str]:
    chance = "" if view.chance is None else f"Your chance of winning: {percent(view.chance)}."
    if view.event == "marked":
        return [f"{view.prompt} Press Enter for the next."]
    if not (draft := view.draft):
        how = "Press Enter to throw." if view.mine and view.typed is None else ""
        return [
            chance,
            f"{view.prompt} {how} {'Or type inherit.' if view.inheritance else ''}".strip(),
        ]
    offers = [f"{offer.name} for {offer.points:,} ({offer.key})" for offer in draft.offers]
    held = f"Keeping {named(draft.keep)} for {draft.points:,}. " if draft.keep else ""
    return [
        chance,
        draft.reminder,
        view.banner if draft.all_scored else "",
        f"On the table: {listed(offers)}." if offers else "",
        f"{held}This turn: {draft.total:,}, with {count(draft.left, 'die', 'dice')} left.",
    ]


def score(view: View) -> list[str]:
    ending = view.says if view.over and view.event == "resign" else ""
    return [_scores(view), f"The dice are {spaced(view.dice)}." if view.position else ending]


def _scores(view: View) -> str:
    names = [f"{name}*" if seat == view.starter else name for seat, name in enumerate(view.names)]
    order = sorted(
        range(len(names)), key=lambda seat: view.places[seat] if view.places and len(names) > 2 else 0
    )
    out = dict.fromkeys(view.out if len(names) > 2 else (), " (out)")
    return ", ".join(f"{names[n]} {view.sides[n].score:,}{out.get(n, '')}" for n in order) + "."
