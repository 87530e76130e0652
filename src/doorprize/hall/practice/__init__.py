"""Getting better: which opponent a player is most like, and drills made from lessons or from their own mistakes."""
