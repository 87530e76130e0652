"""Internal. Greed: six dice, first to the target."""
