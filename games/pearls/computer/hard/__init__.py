"""Hard: thousands of imagined games, played side by side in NumPy arrays."""
