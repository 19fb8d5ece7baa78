"""The art that all games share. `python -m bot.screens.drawing.art` renders its sprites."""
