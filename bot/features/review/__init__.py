"""The review of a game, and another try from one of its moments."""
