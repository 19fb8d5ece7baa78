"""The bot and its players come and go in a group, and a group becomes a supergroup."""
