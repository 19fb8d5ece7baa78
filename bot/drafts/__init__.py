"""Turns a stored want into the message to send: reads what its screen needs, and draws it.

This happens just before sending, so a message is never older than the database.
"""
