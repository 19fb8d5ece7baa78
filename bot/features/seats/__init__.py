"""Leaving, removing a player, and ending a game."""
