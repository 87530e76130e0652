"""The computer opponents. Each is given a `Position` and nothing else, so none sees more than a player."""
