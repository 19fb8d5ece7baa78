"""Dates, as each language writes them."""

from datetime import date

from locales.loader import Words
from table.calendar import date_of


def day_and_month(day: date, words: Words) -> str:
    return words("history-day", day=day.day, month=words("months").split(", ")[day.month - 1])


def daily_title(day: int, words: Words) -> str:
    return f"{words('place-daily')} · {day_and_month(date_of(day), words)}"
