"""The rules of each game, what a seat may see, and the computer players. Pure."""
