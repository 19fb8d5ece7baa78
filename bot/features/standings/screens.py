from collections.abc import Sequence

from bot.features.daily import actions as daily
from bot.features.history import actions as history
from bot.features.new_game.actions import new_game_button
from bot.features.standings import actions
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import person_name
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import game_title
from bot.framework.screens.screen import Button, Screen
from bot.wording.results import listed_names
from bot.wording.tournaments import podium_lines, points_text
from games.kit.chat.text import lines, paragraphs
from locales.loader import Words
from storage.level_records import LevelRecord
from storage.seasons import SeasonTotal
from storage.standings import Tally

PAGE_LENGTH = 10
TOURNAMENTS_SHOWN = 3
MOST_ON_A_PODIUM = 6  # ties can crowd it


@screen(actions.Stats)
async def stats(reader: Reader, message: actions.Stats) -> Screen:
    tx, words, person = reader.tx, reader.words, reader.pending.person_id or 0
    tallies = [t for t in await tx.standings.tallies(person) if t.game in reader.bot_info.games]
    records = await tx.level_records.of(person)
    heading = words("stats", name=person_name(message.name, words))
    if not tallies:
        return Screen(lines(heading, words("stats-none")), [[new_game_button(words)]])
    rows = [[history.history.button(words("button-history"))]] if reader.private else []
    return Screen(paragraphs(heading, *(_tally(tally, records, words) for tally in tallies)), rows)


@screen(actions.Top)
async def top(reader: Reader, message: actions.Top) -> Screen:
    words, page = reader.words, message.page
    if reader.private:
        return Screen(words("top-in-groups"), [[_counting_button(words)]])
    text, rows = await (
        _season(reader, message.month, page) if message.month else _ladders(reader, page)
    )
    shown = actions.MONTH if message.month else actions.ALL
    paging = [
        actions.turn_to.button(words(label), shown, other)
        for label, other in (("button-higher", page - 1), ("button-lower", page + 1))
        if 0 <= other * PAGE_LENGTH < max(rows, 1)
    ]
    beside = actions.turn_to.button(words("button-this-month"), actions.MONTH, 0)
    if message.month:
        beside = actions.turn_to.button(words("button-top"), actions.ALL, 0)
    return Screen(
        text,
        [
            [*paging, beside],
            [new_game_button(words), actions.stats.button(words("button-stats"))],
            [_counting_button(words), daily.today.button(words("button-daily"))],
        ],
    )


@screen(actions.HowItCounts)
def how_it_counts(reader: Reader) -> Screen:
    return Screen(reader.words("how-it-counts"))


async def _ladders(reader: Reader, page: int) -> tuple[str, int]:
    """The text of that page of every game's ladder, and the length of the longest ladder."""
    words, asker, skip = reader.words, reader.pending.person_id or 0, page * PAGE_LENGTH
    standings, boards, longest = reader.tx.standings, [], 0
    for game_id in reader.bot_info.games:
        longest = max(longest, await standings.ladder_length(reader.chat_id, game_id))
        ladder = await standings.ladder(reader.chat_id, game_id, skip + PAGE_LENGTH, asker)
        names = listed_names(
            [(r.rating.person, r.rating.name, r.other_name) for r in ladder], words
        )
        ranked = [
            _ranking_line(row.place, name, str(row.rating.points), row.rating.games, words)
            for row, name in zip(ladder, names, strict=True)
        ]
        if shown := ranked[skip:]:
            boards.append(lines(f"<b>{game_title(game_id, words)}</b>", *shown))
    return paragraphs(words("top"), *boards, words("top-about" if longest else "top-none")), longest


def _counting_button(words: Words) -> Button:
    return actions.how_it_counts.button(words("button-counting"))


def _tally(tally: Tally, records: Sequence[LevelRecord], words: Words) -> str:
    levels = [r for r in records if r.game == tally.game and not tally.with_people]
    return lines(
        f"<b>{game_title(tally.game, words)}</b>",
        words("stats-with-people" if tally.with_people else "stats-with-computers"),
        words("stats-games", games=tally.games, wins=tally.wins),
        None if tally.best_score is None else words("stats-best", score=tally.best_score),
        words("stats-streak", count=tally.streak) if tally.streak else None,
        *(words("stats-level", level=r.level.value, wins=r.wins, games=r.games) for r in levels),
    )


async def _season(reader: Reader, month: int, page: int) -> tuple[str, int]:
    """The text of that page, and the number of rows in all. The asker's row is added if later."""
    words, calendar, asker = reader.words, reader.bot_info.calendar, reader.pending.person_id
    totals = await reader.tx.seasons.totals(reader.chat_id, *calendar.month_bounds(month))
    first = page * PAGE_LENGTH
    rows = [
        _ranking_line(total.place, name, points_text(total.points, words), total.games, words)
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


def _ranking_line(place: int, name: str, points: str, games: int, words: Words) -> str:
    return words("top-rung", place=place, name=name, points=points, games=games)


def _month_name(month: int, words: Words) -> str:
    return words("month-names").split(", ")[month % 12]


def _names(totals: Sequence[SeasonTotal], words: Words) -> list[str]:
    return listed_names([(total.person, total.name, total.other_name) for total in totals], words)
