"""Telegram: the intake of updates, the handlers, the screens and the courier."""
