"""This month's standings, with last month's winner and the last tournaments."""

from collections.abc import Sequence

from bot.framework.screens.names import as_text, told_apart
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import game_title
from bot.wording.tournaments import podium_lines, points_text
from games.kit.chat.text import lines, paragraphs
from locales.loader import Words
from storage.seasons import SeasonTotal

PAGE_LENGTH = 10
TOURNAMENTS_SHOWN = 3
MOST_ON_A_PODIUM = 6  # ties can crowd it


async def season(reader: Reader, month: int, page: int) -> tuple[str, int]:
    """The text of that page, and the number of rows in all. The asker's row is added if later."""
    words, calendar, asker = reader.words, reader.bot_info.calendar, reader.pending.person_id
    totals = await reader.tx.seasons.totals(reader.chat_id, *calendar.month_bounds(month))
    first = page * PAGE_LENGTH
    rows = [
        words(
            "top-rung",
            place=total.place,
            name=name,
            points=points_text(total.points, words),
            games=total.games,
        )
        for at, (total, name) in enumerate(zip(totals, _names(totals, words), strict=True))
        if at >= first and (at < first + PAGE_LENGTH or total.person == asker)
    ]
    text = paragraphs(
        words("season", month=_month_name(month, words)),
        lines(*rows) if totals else words("season-none"),
        await _winner_of(reader, month - 1),
        await _tournaments(reader),
        words("season-about"),
    )
    return text, len(totals)


async def _winner_of(reader: Reader, month: int) -> str | None:
    words, bounds = reader.words, reader.bot_info.calendar.month_bounds(month)
    totals = await reader.tx.seasons.totals(reader.chat_id, *bounds)
    if not (winners := [total for total in totals if total.place == 1][:MOST_ON_A_PODIUM]):
        return None
    return words(
        "season-last-winner",
        month=_month_name(month, words),
        names=", ".join(_names(winners, words)),
        points=points_text(winners[0].points, words),
    )


async def _tournaments(reader: Reader) -> str | None:
    words = reader.words
    podiums = [
        lines(game_title(each.game.id, words), *podium_lines(each, words)[:MOST_ON_A_PODIUM])
        for each in await reader.tx.tournaments.last_finished(reader.chat_id, TOURNAMENTS_SHOWN)
    ]
    return lines(words("season-tournaments"), *podiums) if podiums else None


def _names(totals: Sequence[SeasonTotal], words: Words) -> list[str]:
    people = [((t.person,), t.name or words("somebody"), t.other_name) for t in totals]
    return [as_text(name) for name in told_apart(people)]


def _month_name(month: int, words: Words) -> str:
    return words("month-names").split(", ")[month % 12]
