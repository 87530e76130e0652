"""Greed in a terminal, on the full screen and in typed lines."""
