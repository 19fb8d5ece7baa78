"""Becoming an owner, the owner's panel, and what the bot tells its owners."""
