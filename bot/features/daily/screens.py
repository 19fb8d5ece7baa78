from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from urllib.parse import quote, urlencode

from bot.features.daily import actions
from bot.features.daily.actions import Today
from bot.features.rematch.actions import after_a_game
from bot.features.result.announcements import GameResult
from bot.features.review import actions as review
from bot.framework.info import BotInfo
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import as_text, told_apart
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Button, Screen, styled
from bot.wording.results import stored_result
from games.kit.chat.text import lines, paragraphs, plain
from games.kit.game import places_by
from locales.loader import Words
from storage.daily import DailyTry, Finisher, Rank
from storage.store import Transaction
from table.daily import DAY
from table.model import Table

MOST_NAMES = 20


@dataclass(frozen=True)
class Standing:
    """A try that is over."""

    day: int
    game: str
    margin: int | None  # `None` if it was given up
    rank: Rank | None  # `None` too if it was finished after its day
    streak: int
    hard_margin: int | None
    hard_is_playing: bool


@screen(Today)
async def today(reader: Reader, message: Today) -> Screen:
    tx, chat_id, day = reader.tx, reader.chat_id, message.day
    games = reader.bot_info.games
    if not reader.private:
        rankings = {g: await tx.daily.ranking_in(chat_id, day, g, MOST_NAMES) for g in games}
        return _ranking_screen(reader, day, rankings)

    over, under_way, yesterday = {}, [], []
    for game in games:
        for tried_on in (day, day - 1):
            tried = await tx.daily.try_of(chat_id, tried_on, game)
            if tried is None or (table := await tx.tables.get(tried.table_id)) is None:
                continue
            if tried_on < day:
                yesterday += [] if table.live else [table]
            elif table.live:
                under_way.append(game)
            else:
                over[game] = await _standing(tx, tried)
    streak = await tx.daily.streak(chat_id, day - 1, day)
    return today_screen(reader, day, over, under_way, streak, yesterday)


@screen(GameResult, after_the_end=True, when=lambda table: table.daily is not None)
async def daily_result(reader: Reader, scene: Scene) -> Screen:
    """The usual result, without the way to its review, which is locked."""
    assert scene.table.daily is not None
    words, result = scene.words, await stored_result(reader, scene)
    tried = await reader.tx.daily.try_of(reader.chat_id, scene.table.daily.day, scene.game_id)
    if tried is None:
        return replace(result, rows=[after_a_game(scene)])
    standing = await _standing(reader.tx, tried)
    mine = lines(
        _heading(standing.day, words),
        _standing_lines(standing, words),
        _streak_line(standing.streak, words),
        words("daily-tomorrow") if standing.rank else None,
    )
    today = actions.today.button(words("button-daily"))
    rows = [[*_share_button([standing], scene.bot_info, words), today], after_a_game(scene)]
    text = paragraphs(result.text, mine)
    return replace(result, text=text, rows=rows, final=not standing.hard_is_playing)


def today_screen(
    reader: Reader,
    day: int,
    over: Mapping[str, Standing],
    under_way: Sequence[str],
    streak: int,
    yesterday: Sequence[Table],
) -> Screen:
    bot_info, words = reader.bot_info, reader.words
    parts, rows = [], []
    for game in bot_info.games.values():
        title = game_title(game.id, words)
        if game.id in over:
            parts.append(lines(f"<b>{title}</b>", _standing_lines(over[game.id], words)))
        else:
            key = "button-daily-go-on" if game.id in under_way else "button-daily-play"
            rows.append([styled(actions.daily.button(words(key, game=title), game), "primary")])
    text = paragraphs(
        lines(_heading(day, words), words("daily-about") if rows else None),
        *parts,
        lines(_streak_line(streak, words), words("daily-tomorrow") if over else None),
    )
    rows.append(_share_button(list(over.values()), bot_info, words))
    rows.append([_yesterdays_review(table, words) for table in yesterday])
    return Screen(text, rows, final=not any(each.hard_is_playing for each in over.values()))


async def _standing(tx: Transaction, tried: DailyTry) -> Standing:
    deal = await tx.daily.deal(tried.day, tried.game)
    assert deal is not None
    rank = None
    if tried.ranked and tried.margin is not None:
        rank = await tx.daily.rank(tried.day, tried.game, tried.margin)
    return Standing(
        tried.day, tried.game, tried.margin, rank, tried.streak, deal.hard_margin, deal.pending
    )


def _ranking_screen(reader: Reader, day: int, rankings: Mapping[str, Sequence[Finisher]]) -> Screen:
    words = reader.words
    boards = [
        lines(f"<b>{game_title(game_id, words)}</b>", *_rungs(ranking, words))
        for game_id, ranking in rankings.items()
        if ranking
    ]
    text = paragraphs(
        lines(_heading(day, words), words("daily-about")), *(boards or [words("daily-nobody")])
    )
    link = reader.bot_info.link(actions.today.payload())
    return Screen(text, [[Button(words("button-daily-join"), url=link)]])


def _standing_lines(standing: Standing, words: Words) -> str:
    mine, place, hard = words("daily-given-up"), None, None
    if standing.margin is not None:
        mine, place = words("daily-margin", margin=_signed(standing.margin)), words("daily-late")
    if rank := standing.rank:
        place = words("daily-rank", place=str(rank.place), of=str(rank.of))
    if standing.hard_margin is not None:
        hard = words("daily-hard", margin=_signed(standing.hard_margin))
    elif standing.hard_is_playing:
        hard = words("daily-hard-playing")
    return lines(mine, hard, place)


def _streak_line(streak: int, words: Words) -> str | None:
    return words("daily-streak", count=streak) if streak else None


def _share_button(standings: Sequence[Standing], bot_info: BotInfo, words: Words) -> list[Button]:
    """What it shares names no card and no move."""
    shared = [_shared(each, each.margin, words) for each in standings if each.margin is not None]
    if not shared:
        return []
    query = {"url": bot_info.link(actions.today.payload()), "text": plain(lines(*shared))}
    url = f"https://t.me/share/url?{urlencode(query, quote_via=quote)}"
    return [Button(words("button-daily-share"), url=url)]


def _shared(standing: Standing, margin: int, words: Words) -> str:
    return words(
        "daily-shared",
        game=game_title(standing.game, words),
        date=_date(standing.day, words),
        margin=_signed(margin),
        streak=standing.streak,
    )


def _yesterdays_review(table: Table, words: Words) -> Button:
    label = words("button-daily-yesterday", emblem=words(f"{table.rules.id}-emblem"))
    return review.review.button(label, table)


def _rungs(ranking: Sequence[Finisher], words: Words) -> list[str]:
    places = places_by([each.margin for each in ranking])
    names = told_apart([((e.person,), e.name or words("somebody"), e.other_name) for e in ranking])
    return [
        f"{place}. {as_text(name)} · <b>{_signed(each.margin)}</b>"
        for place, name, each in zip(places, names, ranking, strict=True)
    ]


def _heading(day: int, words: Words) -> str:
    return f"<b>{words('place-daily')} · {_date(day, words)}</b>"


def _date(day: int, words: Words) -> str:
    date = datetime.fromtimestamp(day * DAY, UTC)
    return f"{date.day} {words('months').split(', ')[date.month - 1]}"


def _signed(margin: int) -> str:
    return f"{margin:+}".replace("-", "−") if margin else "0"
