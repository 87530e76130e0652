"""What the race's opponents say. No line has a blank to fill in, so none can name a box, a value or a digit."""

from typing import Literal

from doorprize.games.banter import Script

from . import attentive, forgetful, sharp

# A cue that begins with "your" is about the other player, and its twin is about the speaker.
Cue = Literal[
    "hello",  # A race is starting.
    "beat you",  # A race is starting, and the speaker won the last one.
    "lost to you",  # A race is starting, and the speaker lost the last one.
    "match",  # A pair has matched.
    "your match",
    "run",  # It is the third match in one turn.
    "your run",
    "dry",  # It is the third pair in a row, or a later one, that this player has failed to match.
    "your dry",
    "wild",  # The wild box has just been matched, and so is off the board.
    "your wild",
    "wrong",  # A guess was wrong.
    "your wrong",
    "half",  # A match has left more than half of the boxes cleared, for the first time.
    "won",  # The speaker has guessed the number.
    "lost",  # The other player has.
]

SCRIPTS: dict[str, Script] = {
    "forgetful": forgetful.LINES,
    "attentive": attentive.LINES,
    "sharp": sharp.LINES,
}
