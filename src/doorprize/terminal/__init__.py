"""The game in a terminal, on the full screen or in typed lines. Nothing here sleeps, reads or writes."""
