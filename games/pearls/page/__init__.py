"""Pearls in the Mini App."""
