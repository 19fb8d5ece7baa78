"""Renders the sprites in `bot/pictures/`. `make art` runs each package here."""
