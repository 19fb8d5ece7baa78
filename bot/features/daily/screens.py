from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from urllib.parse import quote, urlencode

from bot.features.daily import actions
from bot.features.daily.actions import Today
from bot.features.rematch.actions import after_a_game
from bot.features.result.announcements import GameResult
from bot.features.review import actions as review
from bot.features.turn.actions import show_hand
from bot.framework.info import BotInfo
from bot.framework.screens.dates import daily_title, day_and_month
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
from table.calendar import date_of
from table.model import Table

MOST_NAMES = 20


@dataclass(frozen=True)
class Standing:
    """The result of one person's try at the deal."""

    day: int
    game: str
    margin: int | None  # `None` if it was given up
    rank: Rank | None  # `None` too if it was finished after its day
    streak: int
    hard_margin: int | None
    hard_is_playing: bool
    day_is_over: bool

    @property
    def settled(self) -> bool:
        return self.day_is_over and not self.hard_is_playing


@screen(Today)
async def today(reader: Reader, message: Today) -> Screen:
    """It is kept up to date until its day is over."""
    tx, chat_id, day = reader.tx, reader.chat_id, message.day
    games = reader.bot_info.games
    day_is_over = reader.today > day
    if not reader.private:
        rankings = {g: await tx.daily.ranking_in(chat_id, day, g, MOST_NAMES) for g in games}
        return _ranking_screen(reader, day, rankings, day_is_over)

    live = [table for table in await tx.tables.live_of(chat_id, follow=False) if table.daily]
    over, yesterday = {}, []
    for game in games:
        for tried_on in (day, day - 1):
            tried = await tx.daily.try_of(chat_id, tried_on, game)
            if tried is None or any(table.id == tried.table_id for table in live):
                continue
            if (table := await tx.tables.get(tried.table_id)) is None or table.live:
                continue
            if tried_on < day:
                yesterday.append(table)
            else:
                over[game] = await _standing(tx, tried)
    if day_is_over:
        return _past_day_screen(reader, day, over)
    streak = len((await tx.daily.attendance(chat_id)).run_through(day))
    return today_screen(reader, day, over, live, streak, yesterday)


@screen(GameResult, after_the_end=True, when=lambda table: table.daily is not None)
async def daily_result(reader: Reader, scene: Scene) -> Screen:
    """The usual result, with its place. The review is locked until the day is over."""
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
        None if standing.day_is_over else _tomorrow_line(reader, standing.day),
    )
    today = actions.today.button(words("button-daily"))
    rows = [[*_share_button([standing], scene.bot_info, words), today], after_a_game(scene)]
    if standing.day_is_over and scene.table.rules.reviewable:
        rows.append([review.review.button(words("button-go-over"), scene.table)])
    text = paragraphs(result.text, mine)
    return replace(result, text=text, rows=rows, final=standing.settled)


def today_screen(
    reader: Reader,
    day: int,
    over: Mapping[str, Standing],
    live: Sequence[Table],
    streak: int,
    yesterday: Sequence[Table],
) -> Screen:
    """`live` has the reader's unfinished deals, of any day."""
    bot_info, words = reader.bot_info, reader.words
    begun = {(table.daily.day, table.rules.id): table for table in live if table.daily}
    rows = []
    for game in bot_info.games.values():
        if game.id not in over:
            key = "button-daily-go-on" if (day, game.id) in begun else "button-daily-play"
            label = words(key, game=game_title(game.id, words))
            rows.append([styled(actions.daily.button(label, game), "primary")])
    text = paragraphs(
        lines(_heading(day, words), words("daily-about") if rows else None),
        *_standings(over, words),
        lines(_streak_line(streak, words), _tomorrow_line(reader, day) if over else None),
    )
    for (begun_on, game_id), table in begun.items():
        if begun_on != day:
            emblem, date = words(f"{game_id}-emblem"), _date(begun_on, words)
            label = words("button-daily-finish", emblem=emblem, date=date)
            rows.append([show_hand.button(label, table)])
    rows.append(_share_button(list(over.values()), bot_info, words))
    rows.append([_yesterdays_review(table, words) for table in yesterday])
    return Screen(text, rows, final=False)


def _past_day_screen(reader: Reader, day: int, over: Mapping[str, Standing]) -> Screen:
    words = reader.words
    text = paragraphs(_heading(day, words), *_standings(over, words), words("daily-over"))
    rows = [[actions.today.button(words("button-daily"))]]
    return Screen(text, rows, final=all(each.settled for each in over.values()))


async def _standing(tx: Transaction, tried: DailyTry) -> Standing:
    deal = await tx.daily.deal(tried.day, tried.game)
    assert deal is not None
    return Standing(
        tried.day,
        tried.game,
        tried.margin,
        await tx.daily.rank(tried),
        tried.streak,
        deal.hard_margin,
        deal.pending,
        deal.closed,
    )


def _ranking_screen(
    reader: Reader, day: int, rankings: Mapping[str, Sequence[Finisher]], day_is_over: bool
) -> Screen:
    words = reader.words
    boards = [
        lines(f"<b>{game_title(game_id, words)}</b>", *_rungs(ranking, words))
        for game_id, ranking in rankings.items()
        if ranking
    ]
    heading = _heading(day, words)
    if day_is_over:
        text = paragraphs(heading, *boards, words("daily-over"))
    else:
        about = lines(heading, words("daily-about"))
        text = paragraphs(about, *(boards or [words("daily-nobody")]))
    link = reader.bot_info.link(actions.today.payload(str(reader.chat_id)))
    return Screen(text, [[Button(words("button-daily-join"), url=link)]], final=day_is_over)


def _standings(over: Mapping[str, Standing], words: Words) -> list[str]:
    return [
        lines(f"<b>{game_title(game_id, words)}</b>", _standing_lines(standing, words))
        for game_id, standing in over.items()
    ]


def _tomorrow_line(reader: Reader, day: int) -> str:
    calendar = reader.bot_info.calendar
    _, midnight = calendar.day_bounds(day)
    return reader.words("daily-tomorrow", zone=calendar.offset_name(midnight))


def _standing_lines(standing: Standing, words: Words) -> str:
    mine, place, hard = words("daily-given-up"), None, None
    if standing.margin is not None:
        mine, place = words("daily-margin", margin=_signed(standing.margin)), words("daily-late")
    if rank := standing.rank:
        place = words(
            "daily-final-rank" if rank.final else "daily-rank",
            place=str(rank.place),
            of=str(rank.of),
        )
    if standing.hard_margin is not None:
        hard = words("daily-hard", margin=_signed(standing.hard_margin))
    elif standing.hard_is_playing:
        hard = words("daily-hard-playing")
    return lines(mine, hard, place)


def _streak_line(streak: int, words: Words) -> str | None:
    return words("daily-streak", count=streak) if streak else None


def _share_button(standings: Sequence[Standing], bot_info: BotInfo, words: Words) -> list[Button]:
    """The shared text names no card and no move, so it spoils nobody's try."""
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
    return f"<b>{daily_title(day, words)}</b>"


def _date(day: int, words: Words) -> str:
    return day_and_month(date_of(day), words)


def _signed(margin: int) -> str:
    return f"{margin:+}".replace("-", "−") if margin else "0"
