"""The art that all games share. `make art` renders its sprites."""
