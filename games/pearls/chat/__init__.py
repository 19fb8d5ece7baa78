"""How Pearls looks in a chat."""
