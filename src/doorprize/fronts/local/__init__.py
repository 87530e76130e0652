"""Play at this machine's own keyboard, on the full screen or in typed lines."""
