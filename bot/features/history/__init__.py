"""Past games: the list, the replay and the record."""
