"""The fake Telegram: an imitation of the Bot API server, and a page to chat with it."""
