"""A game's rules."""
