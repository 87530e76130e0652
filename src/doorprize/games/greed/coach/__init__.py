"""Internal. The solver's chances in a player's words: hints, the tutor, the meter and the review."""
