"""Opening a table in a group."""
