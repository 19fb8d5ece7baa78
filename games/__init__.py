"""One folder for each game, and the kit that they are built from. Nothing here knows Telegram."""
