"""Internal. Greed solved exactly. The only code that needs NumPy, so it is imported late."""
