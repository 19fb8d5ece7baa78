"""The art of 12 Days. `python -m bot.screens.twelve_days.art` renders its sprites."""
