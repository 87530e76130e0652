"""Greed solved exactly. It needs NumPy, so it is imported late."""
