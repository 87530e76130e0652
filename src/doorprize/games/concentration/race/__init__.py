"""Internal. The race: Concentration for two, on the same board and with the same looks."""
