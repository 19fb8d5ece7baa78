"""What a screen is given and what it makes, and how a stored message finds its screen."""
