"""A tournament: its sign-up, its seating, its rounds and its standings."""
