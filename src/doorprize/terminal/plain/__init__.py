"""The game as typed lines, with no escape codes."""
