"""Pearls: collect a colour from the row, bank it, and hit a necklace exactly."""
