"""Pearls, as the rest of the bot shows it."""

from bot.pictures.pearls import pictures
from bot.screens.pearls import menus, teaching, text
from games.protocol import Reason
from locales.loader import Words


class PearlsScreens:
    aliases = ("pearl", "жемчуг", "жемчужины")
    lesson = teaching.LESSON
    rules_picture = pictures.RULES_PICTURE

    table = staticmethod(text.table)
    table_picture = staticmethod(pictures.table_picture)
    hand = staticmethod(text.hand)
    peek = staticmethod(text.peek)
    cards = staticmethod(text.cards)
    event = staticmethod(text.event)
    score = staticmethod(text.score)
    tie_break = staticmethod(text.tie_break)
    menu = staticmethod(menus.menu)
    move_label = staticmethod(menus.move_label)
    situations = staticmethod(teaching.situations)

    def reason(self, reason: Reason, words: Words) -> str:
        return words(f"pearls-reason-{reason.name}", **reason.facts)
