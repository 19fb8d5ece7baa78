"""12 Days of Christmas, as the rest of the bot shows it."""

from bot.pictures.twelve_days import layout
from bot.screens.twelve_days import menus, news, picturing, teaching, text
from games.protocol import Reason
from locales.loader import Words


class TwelveDaysScreens:
    aliases = ("12", "12days", "12 days", "twelve days", "christmas", "рождество", "12 дней")
    lesson = teaching.LESSON
    rules_picture = layout.RULES

    table = staticmethod(text.table)
    picture = staticmethod(picturing.picture)
    replay_picture = staticmethod(picturing.replay_picture)
    hand = staticmethod(text.hand)
    peek = staticmethod(text.peek)
    cards = staticmethod(text.cards)
    event = staticmethod(news.event)
    news = staticmethod(news.news)
    score = staticmethod(text.score)
    tie_break = staticmethod(text.tie_break)
    menu = staticmethod(menus.menu)
    move_label = staticmethod(menus.move_label)
    situations = staticmethod(teaching.situations)

    def reason(self, reason: Reason, words: Words) -> str:
        return words(f"twelve-days-reason-{reason.name}", **reason.facts)
