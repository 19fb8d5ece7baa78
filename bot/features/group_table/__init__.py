"""The table's own message in its group."""
