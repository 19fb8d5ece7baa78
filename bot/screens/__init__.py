"""Screens: pure functions from what one viewer may see to text and buttons."""
