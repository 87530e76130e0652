"""A round robin among several bots: its matches, and the ranking that comes of them."""
