"""The score pad: Greed with real dice, where the people at the table are the authority."""
