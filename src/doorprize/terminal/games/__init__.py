"""How each game looks: `drawing.py` for the full screen, and `lines.py` for typed lines.

A game's folder is named for its kind, and is loaded when that game is first played.
"""
