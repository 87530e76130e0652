"""The race: Concentration for two, on the same board and drawn in the same way."""
