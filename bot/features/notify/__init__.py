"""Calls to a group's new games."""
