"""The whole of a game in progress, move by move."""
