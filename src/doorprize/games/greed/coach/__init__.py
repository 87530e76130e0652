"""The solver's chances in a player's words: hints, the tutor, the meter, the review and the lessons."""
