"""How 12 Days of Christmas looks in a chat."""
