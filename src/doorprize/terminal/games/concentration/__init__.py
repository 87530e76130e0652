"""Internal. Concentration in a terminal."""
