"""The turn clock: pausing it, changing it, and the warning before a game expires."""
