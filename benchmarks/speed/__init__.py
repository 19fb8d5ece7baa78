"""How fast the bot is, in a process of its own, against the fake Telegram on loopback."""
