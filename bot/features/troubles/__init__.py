"""Tells the owners when the bot needs them, and when that is over."""
