"""The rules of Greed: what dice score, what a player may do with them, and the state that follows."""
