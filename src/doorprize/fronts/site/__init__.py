"""A site with no server. `build` writes its files, and `browser` is the engine that runs in the player's browser."""
