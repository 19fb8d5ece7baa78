"""An evening of rounds at many tables, with one board in the group."""
