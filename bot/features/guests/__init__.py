"""Guests: people with no Telegram, who play on somebody else's device."""
