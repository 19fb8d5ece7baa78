"""The operator's settings, from the environment and `.env`."""
