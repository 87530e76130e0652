"""What finished games add up to: leaders, the daily games, the news, and one player's history."""
