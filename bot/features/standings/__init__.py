"""A person's totals, and a group's ladder."""
