"""The art of 12 Days. `make art` renders its sprites."""
