"""Internal. The ways in. They move bytes and notice hang-ups."""
