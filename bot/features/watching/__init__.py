"""A game as the whole table sees it, for players and watchers: its moves, and step by step."""
