"""Hard: thousands of imagined deals, played side by side in NumPy arrays."""
