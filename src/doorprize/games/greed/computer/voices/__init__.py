"""What each opponent says. `occasions.py` finds the moments, and `games/banter.py` chooses among the lines."""

from typing import Literal

from doorprize.games.banter import Script

from . import beginner, casual, cautious, classic, perfect, reckless, steady

Cue = Literal[
    "hello",  # A game is starting.
    "beat you",  # A game is starting, and the speaker won the last one.
    "lost to you",  # A game is starting, and the speaker lost the last one.
    "torn",  # Banking and throwing look equally good.
    "tilt",  # The speaker throws on only because of {n} busts in a row.
    "bold",  # The speaker risks {n} points on few {dice}.
    "safe",  # The speaker banks {n} with many {dice} left.
    "ouch",  # The speaker has lost {n} to a bust.
    "pity",  # A person has lost {n} to a bust.
    "cold",  # The speaker has had {n} busts in a row.
    "sympathy",  # A person has had {n} busts in a row.
    "haul",  # The speaker has made a big bank of {n}.
    "admire",  # A person has made a big bank of {n}.
    "comeback",  # The speaker has taken the lead, from {n} behind.
    "caught",  # A person has overtaken the speaker, from {n} behind.
    "mark",  # The speaker has reached the target, {n} ahead.
    "chase",  # A person has reached the target, and the speaker is {n} behind.
    "won",  # The speaker has won by {n}.
    "lost",  # The speaker has lost by {n}.
    "drew",  # The game is a draw.
]

SCRIPTS: dict[str, Script] = {
    "beginner": beginner.LINES,
    "cautious": cautious.LINES,
    "reckless": reckless.LINES,
    "casual": casual.LINES,
    "steady": steady.LINES,
    "classic": classic.LINES,
    "perfect": perfect.LINES,
}
