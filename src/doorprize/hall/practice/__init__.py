"""Internal. Getting better: where a player stands on the ladder, and drills of lessons and their own mistakes."""
