"""Greetings, help, and short replies."""
