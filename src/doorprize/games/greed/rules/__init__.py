"""Internal. What dice score, what may be done with them, and the state that follows."""
