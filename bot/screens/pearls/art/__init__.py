"""The art of Pearls. `python -m bot.screens.pearls.art` renders its sprites."""
