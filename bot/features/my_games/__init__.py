"""The list of a person's tables."""
