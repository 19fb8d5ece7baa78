"""A stand-in for Telegram's Bot API server, and a page to chat with it."""
