"""The page from which a visitor chats as the fake Telegram's people."""
