from collections.abc import Sequence

from bot.features.daily import actions as daily
from bot.features.history import actions as history
from bot.features.new_game.actions import new_game_button
from bot.features.standings import actions
from bot.features.standings.actions import HowItCounts, Stats, Top
from bot.features.standings.season import PAGE_LENGTH, season
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import as_text, person_name, told_apart
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import game_title
from bot.framework.screens.screen import Button, Screen
from games.kit.chat.text import lines, paragraphs
from locales.loader import Words
from storage.level_records import LevelRecord
from storage.standings import LadderRow, Tally


@screen(Stats)
async def stats(reader: Reader, message: Stats) -> Screen:
    tx, words, person = reader.tx, reader.words, reader.pending.person_id or 0
    tallies = [t for t in await tx.standings.tallies(person) if t.game in reader.bot_info.games]
    records = await tx.level_records.of(person)
    heading = words("stats", name=person_name(message.name, words))
    if not tallies:
        return Screen(lines(heading, words("stats-none")), [[new_game_button(words)]])
    rows = [[history.history.button(words("button-history"))]] if reader.private else []
    return Screen(paragraphs(heading, *(_tally(tally, records, words) for tally in tallies)), rows)


@screen(Top)
async def top(reader: Reader, message: Top) -> Screen:
    words, page = reader.words, message.page
    if reader.private:
        return Screen(words("top-in-groups"), [[_counting_button(words)]])
    text, rows = await (
        season(reader, message.month, page) if message.month else _ladders(reader, page)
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


async def _ladders(reader: Reader, page: int) -> tuple[str, int]:
    """The text of that page of every game's ladder, and the length of the longest ladder."""
    words, asker, skip = reader.words, reader.pending.person_id or 0, page * PAGE_LENGTH
    standings, boards, longest = reader.tx.standings, [], 0
    for game_id in reader.bot_info.games:
        longest = max(longest, await standings.ladder_length(reader.chat_id, game_id))
        ladder = await standings.ladder(reader.chat_id, game_id, skip + PAGE_LENGTH, asker)
        if shown := _ladder_lines(ladder, words)[skip:]:
            boards.append(lines(f"<b>{game_title(game_id, words)}</b>", *shown))
    return paragraphs(words("top"), *boards, words("top-about" if longest else "top-none")), longest


@screen(HowItCounts)
def how_it_counts(reader: Reader) -> Screen:
    return Screen(reader.words("how-it-counts"))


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


def _ladder_lines(ladder: Sequence[LadderRow], words: Words) -> list[str]:
    names = told_apart(
        [((r.rating.person,), r.rating.name or words("somebody"), r.other_name) for r in ladder]
    )
    return [
        words(
            "top-rung",
            place=r.place,
            name=as_text(name),
            points=str(r.rating.points),
            games=r.rating.games,
        )
        for r, name in zip(ladder, names, strict=True)
    ]
