"""One folder for each thing that a player would name. Each is found without a list."""
