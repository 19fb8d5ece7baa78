"""Turns away whoever is banned, and strangers to a closed bot, who may ask to play."""
