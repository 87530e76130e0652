"""What a player has to show for their games: the opponents that they have beaten, and their feats."""
