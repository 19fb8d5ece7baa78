"""Taking a seat, now or in the next game."""
