"""What the chat screens of every game are made of."""
