"""Internal. The two games, pure: no files, no clock, no random numbers."""
