"""Internal. Concentration: match boxes, guess the number."""
