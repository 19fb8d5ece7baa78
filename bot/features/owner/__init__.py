"""Becoming an owner, and the owner's panel."""
