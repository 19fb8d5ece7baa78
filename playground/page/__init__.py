"""The page from which a visitor chats as the stand-in's people."""
