"""What finished games add up to: leaders, the daily board, and one player's history."""
