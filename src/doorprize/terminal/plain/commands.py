"""The words that every game takes in typed lines, and how they are listed for the player."""

from typing import Any

from doorprize.games.flow import SETTINGS, Frame
from doorprize.games.words import listed
from doorprize.hall.play.sitting import Sitting

from ..games import looks

# What each whole line means in every game. All are intents but "score" and "repeat".
_COMMANDS = {
    **dict.fromkeys(("help", "?", "rules"), "help"),
    **dict.fromkeys(("score", "scores", "look"), "score"),
    **dict.fromkeys(("resign", "give up"), "resign"),
    **dict.fromkeys(("quit", "exit", "leave"), "leave"),
    **{word: word for word in ("check", "repeat", "review", "replay", "share", "save", "messages", "pause")},
    "hint": "hint on",
    "practice": "practise",
}
_COMMANDS_AT_THE_END = {
    **dict.fromkeys(("again", "a", "y", "yes", "rematch"), "again"),
    **dict.fromkeys(("q", "n", "no"), "leave"),
}
_WORDS_AT_THE_END = {"leave": "quit", "resume": "play on", "correct": "fix"}  # where they are not the intents
# The items of a game's menu that are worth naming, by their intents, and what to type for each.
_MENU_WORDS = {word: word for word in ("messages", "pause", "sheet", "check", "share")} | {
    "resign": "give up"
}


def command_in(line: str, sitting: Sitting, frame: Frame[Any]) -> str:
    """Return the one command that a whole line stands for. It is empty if the line may be a move."""
    flow, is_over = sitting.flow, frame.view.over
    if line in _COMMANDS:
        return _COMMANDS[line]
    commands_now = _COMMANDS_AT_THE_END if is_over else looks.lines(sitting.game.kind).WORDS
    if line in commands_now:
        return commands_now[line]
    is_on_offer = (is_over or line == "next") and frame.offers(line)
    first_word = line.partition(" ")[0]
    if is_on_offer or line in flow.asides or first_word in flow.aids or first_word in SETTINGS:
        return line
    return ""


def what_to_type(sitting: Sitting, frame: Frame[Any]) -> str:
    flow = sitting.flow
    words = []
    if not sitting.in_company and not sitting.table.practice:
        words.append("hint")
        if sitting.game.has_odds:
            words += flow.aids
    if flow.talks and any(sitting.game.programs):
        words.append("talk off")
    if sitting.talking.is_possible:
        words.append("say (and your message)")
    words += ["score", "repeat", "settings", "help"]
    words += [_MENU_WORDS[item.intent] for item in flow.menu() if item.intent in _MENU_WORDS]
    words.append("quit")
    return f"{looks.lines(sitting.game.kind).commands(frame.view)}\nOther words: {', '.join(words)}."


def what_to_type_at_the_end(sitting: Sitting, frame: Frame[Any]) -> str:
    words = [_WORDS_AT_THE_END.get(action.intent, action.intent) for action in frame.actions]
    if sitting.talking.is_possible:
        words.insert(-1, "say")
    return f"Type one of these words: {listed(words, 'or')}."
