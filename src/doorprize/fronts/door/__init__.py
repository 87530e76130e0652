"""Running as a door under BBS software."""
