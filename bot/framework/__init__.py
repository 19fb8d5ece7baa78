"""Takes updates, routes them, and sends messages. It names no feature and no game."""
