"""Gathering the players, choosing the game and its options, and beginning."""
