"""The art of Pearls. `make art` renders its sprites."""
