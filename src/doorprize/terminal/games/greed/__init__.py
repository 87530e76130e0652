"""Internal. Greed in a terminal."""
