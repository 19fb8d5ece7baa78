"""Turns a pending message into what to send. A drafter is for a screen that reads the database.

This happens just before sending, so a message is never older than the database.
"""
