"""The sprint: ten turns of Greed for one player, on dice that are the same for everyone."""
