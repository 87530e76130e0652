"""The game on the full screen, which is 79 columns by 24 rows."""
