"""One stored game: its moves, its terms, its secret, its outcome and its record."""
