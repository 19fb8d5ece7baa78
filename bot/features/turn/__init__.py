"""A player's hand, and the buttons of their turn."""
