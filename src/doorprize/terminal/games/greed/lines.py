"""Greed in typed lines: what a typed line means, and what is said in return."""

import re
from collections.abc import Sequence

from doorprize.games.errors import Refusal, quoted
from doorprize.games.greed.coach.chances import in_words
from doorprize.games.greed.rules.draft import TAKES, Draft, Scorer
from doorprize.games.greed.rules.scoring import named, spaced
from doorprize.games.greed.view import View
from doorprize.games.words import count, listed

from ..figures import in_a_sentence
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
_WITHIN_A_TURN = ("throw", "keep", "inherit")  # the events after which the same player goes on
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


def told(steps: Sequence[View]) -> list[str]:
    """Say what each move did, and give the scores once, after the last that may have changed them."""
    last_to_score = next((step for step in reversed(steps) if _calls_for_the_scores(step)), None)
    lines = []
    for step in steps:
        lines.append(_spoken(step))
        if step is last_to_score:
            lines.append(_scores(step))
        lines.append(_dice_after_an_edit(step))
    return [line for line in lines if line]


def told_briefly(steps: Sequence[View], seats: Sequence[int]) -> list[str]:
    """Say how each turn ended, and of the rest only the listener's own throws."""
    lines = []
    for step in steps:
        if step.is_an_edit:
            lines += [step.spoken, _dice_after_an_edit(step)]
        elif step.event == "bust":
            lines.append(step._replace(banner="").spoken)  # Its other words say that it is a bust.
        elif step.event not in _WITHIN_A_TURN or step.over:
            lines.append(step.spoken)
        elif step.actor in seats:
            lines.append(step.banner if step.event == "keep" else _spoken(step))
    return [line for line in lines if line]


def _calls_for_the_scores(step: View) -> bool:
    if _lists_the_places(step):
        return False
    return step.event in ("bank", "bust") or (step.is_an_edit and step.number > 0 and not step.over)


def _spoken(step: View) -> str:
    """A last chance is on the banner at every throw. The prompt tells of it, and only to the one who has it."""
    if step.event == "throw":
        return step._replace(banner="").spoken
    return step.spoken


def _dice_after_an_edit(step: View) -> str:
    """A score pad's undo may bring back a throw from some time ago."""
    return _the_dice(step) if step.is_an_edit and step.position else ""


def hint(view: View, earlier: View | None) -> list[str]:
    """A hint at Greed is a page about one throw, so none stays on."""
    return []


def prompt(view: View) -> list[str]:
    """Say what the player needs to know before they type."""
    if view.event == "marked":
        return [f"{view.prompt} Press Enter to go on."]
    lines = _before_any_prompt(view)
    if _lists_the_places(view):
        for place, seat in view.finishers:
            lines.append(f"{place}. {view.names[seat]}, with {view.sides[seat].score:,}.")
    if view.draft:
        return [*lines, *_about_the_throw(view, view.draft)]
    how_to_throw = "Press Enter to throw." if view.mine and not view.pad else ""
    return [*lines, _joined(view.prompt, how_to_throw, _how_to_inherit(view))]


def brief_prompt(view: View) -> list[str]:
    """Say only what a move depends on, and what the player could not work out from the dice."""
    if view.event == "marked":
        return prompt(view)
    if not view.mine and view.event in _WITHIN_A_TURN:
        return []
    lines = _before_any_prompt(view)
    draft = view.draft
    if not draft:
        return [*lines, _joined(view.prompt, _how_to_inherit(view))]
    stake = f"{draft.total:,} at stake." if draft.total else ""
    return [*lines, _joined(*_reminders(view, draft), _keeping(draft), stake, _still_to_open(draft))]


def _before_any_prompt(view: View) -> list[str]:
    """Give the scores that come with a puzzle, and the meter's reading if it is on."""
    lines = [_scores(view)] if view.is_a_puzzle and view.draft else []
    if view.chances and (view.pad or len(view.sides) > 2):
        seats = [seat for seat in range(len(view.sides)) if seat not in view.out]
        each = [(view.names[seat], in_words(view.chances[seat], len(view.sides))) for seat in seats]
        lines.append(f"Chances of winning: {in_a_sentence(each)}")
    elif view.odds:
        lines.append(f"Your chance of winning: {view.odds}.")
    return lines


def _lists_the_places(view: View) -> bool:
    return bool(view.places) and len(view.sides) > 2


def _how_to_inherit(view: View) -> str:
    if view.inheritance and "inherit" not in view.prompt:
        return f"Or type inherit, for {view.inheritance}."
    return ""


def _about_the_throw(view: View, draft: Draft) -> list[str]:
    lines = _reminders(view, draft)
    if scorers := draft.scorers:
        lines.append(f"On the table: {listed([_in_words(scorer) for scorer in scorers])}.")
    standing = f"This turn: {draft.total:,}, with {count(draft.left, 'die', 'dice')} left."
    return [*lines, _joined(_keeping(draft), standing)]


def _reminders(view: View, draft: Draft) -> list[str]:
    """Tell of a held triple, and of a last chance or of all the dice scoring."""
    if draft.all_scored:
        return [draft.reminder, view.banner]
    if view.tone == "alarm" and view.banner:
        return [draft.reminder, f"{view.banner}."]
    return [draft.reminder]


def _in_words(scorer: Scorer) -> str:
    return f"{scorer} ({scorer.key})"


def _keeping(draft: Draft) -> str:
    return f"Keeping {named(draft.keep)} for {draft.points:,}." if draft.keep else ""


def _still_to_open(draft: Draft) -> str:
    rules, score_so_far = draft.position.rules, draft.position.you
    short = rules.least_bank(score_so_far) - draft.total
    if rules.opening and score_so_far <= 0 and short > 0:
        return f"A first bank needs {short:,} more."
    return ""


def score(view: View) -> list[str]:
    """Say how the game stands."""
    lines = [_scores(view)]
    if view.position:
        whose = ""
        if view.to_move is not None and view.to_move != view.you:
            whose = f"{view.names[view.to_move]}'s turn."
        lines.append(_joined(whose, _the_dice(view)))
    elif view.over and view.event == "resign":
        lines.append(view.says)
    return lines


def _the_dice(view: View) -> str:
    return f"The dice are {spaced(view.dice)}."


def _scores(view: View) -> str:
    """Give the scores in the order of play, or at the end of a group's game with the winner first."""
    seats = [column.seat for column in view.pad.sheet.columns] if view.pad else list(range(len(view.names)))
    in_a_group = len(seats) > 2
    if in_a_group and view.places:
        seats.sort(key=view.places.__getitem__)
    figures = []
    for seat in seats:
        out = " (out)" if in_a_group and seat in view.out else ""
        figures.append((view.names[seat], f"{view.sides[seat].score:,}{out}"))
    return in_a_sentence(figures)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
