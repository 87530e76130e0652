"""Internal. What every front shares: games in play, players, scores, settings and solved tables."""
