"""Pearls, as the rest of the bot shows it."""

from bot.pictures.pearls import layout
from bot.screens.pearls import menus, picturing, teaching, text
from games.protocol import Reason
from locales.loader import Words


class PearlsScreens:
    aliases = ("pearl", "жемчуг", "жемчужины")
    lesson = teaching.LESSON
    rules_picture = layout.RULES

    table = staticmethod(text.table)
    picture = staticmethod(picturing.picture)
    replay_picture = staticmethod(picturing.replay_picture)
    news = staticmethod(text.news)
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
