"""Takes updates in, stores them, and hands each to its handler exactly once."""
