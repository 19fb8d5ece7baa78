"""A moment to come, in words that stay true: the reader's own Telegram counts down to it."""

import time

from locales.loader import Words

HALF_A_DAY = 12 * 3600


def countdown(at: float, within: float, words: Words) -> str:
    """`at` is on the wall clock, at most `within` seconds away.

    Notifications and older apps show the tag's text, so that is a time of day, not a time left.
    """
    moment = time.gmtime(at)
    hour, day = time.strftime("%H:%M", moment), time.strftime("%d.%m", moment)
    text = words("at-time", time=hour)
    if within > HALF_A_DAY:
        text = words("at-day-and-time", day=day, time=hour)
    return live_time(at, text)


def live_time(at: float, text: str) -> str:
    return f'<tg-time unix="{int(at)}" format="r">{text}</tg-time>'
