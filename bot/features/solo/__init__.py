"""Games against computers, and lessons, in the private chat."""
