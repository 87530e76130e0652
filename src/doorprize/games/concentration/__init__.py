"""Concentration: match boxes to uncover a number, and guess it."""
