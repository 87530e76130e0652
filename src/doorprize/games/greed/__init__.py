"""Greed: six dice, first to the target. `listing.py` gathers what the rest of the product sees."""
