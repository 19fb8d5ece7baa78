"""A group's game as the table sees it, for any member: the moves so far, and step by step."""
