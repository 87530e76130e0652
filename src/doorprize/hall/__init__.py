"""What every front shares: games in play, players, live games and scores.

It names no particular game, and it alone reaches the store. A move is saved before anyone is shown it.
"""
