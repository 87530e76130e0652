"""The games themselves. They are pure: they use no files, no clock and no random numbers.

The rest of the product knows a game only by its `Listing`, found in `catalogue.py`: a `Game` for the
rules, a `Flow` for one player's sitting, and a description of its scores.
"""
