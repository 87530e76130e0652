"""Names from many languages, each of which must come through whole."""

CODER = "👩\u200d💻"
FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
NEW_EMOJI = "\U0001faff"  # the last place in the emoji blocks, which Python's tables leave unassigned

JOINED = [
    f"Bo {CODER}",
    FAMILY,
    f"{SCOTLAND} Mac",
    "Jo 🏳\ufe0f\u200d🌈",
    "Al 👩🏽\u200d🚀",
    "علی\u200cرضا",
    "ශ්\u200dරී",
    "Auf\u200clage",
    f"Cy {NEW_EMOJI}",
    f"Di 🙂\u200d{NEW_EMOJI}",
]
LATIN = ["Ann", "Åke", "Renée", "Zoë", "José", "Jürgen", "Søren", "Ñandú", "François", "Þór", "Straße", "É"]
DECORATED = ["Bo ★", "«Bo»", "░▒▓Bo▓▒░", "═╣Bo╠═", "Bo™", "£5 Bo", "O’Neil", "½ Pint", "♠Ace♠", "Bo 🎲"]
WORLD = [
    "Łukasz",
    "Dvořák",
    "Şükrü",
    "Nguyễn",
    "Иван",
    "Σοφία",
    "דוד",
    "骰子",
    "さくら",
    "민준",
    "สมชาย",
    "प्रिया",
]
NAMES = [*LATIN, *DECORATED, *WORLD, *JOINED]


def fitting(names, encoding):
    """Return those of the names that an encoding can hold."""
    return [name for name in names if name.encode(encoding, "replace").decode(encoding) == name]
