"""Who is playing: a visit, an account, a caller on a node."""
