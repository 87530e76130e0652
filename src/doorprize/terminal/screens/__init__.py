"""Internal. The full-screen game, 79 x 24."""
