from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from urllib.parse import quote, urlencode

from bot.features.daily import actions
from bot.features.rematch.actions import after_a_game
from bot.features.result.announcements import GameResult
from bot.features.review import actions as review
from bot.features.turn.actions import show_hand
from bot.framework.screens.dates import daily_title, day_and_month
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Button, Screen, styled
from bot.wording.results import listed_names, stored_result
from games.kit.chat.text import lines, paragraphs, plain
from games.kit.game import places_by
from locales.loader import Words
from storage.daily import DailyDeal, DailyTry, Finisher, Rank
from storage.store import Transaction
from table.calendar import date_of
from table.model import Table

MOST_NAMES = 20


@dataclass(frozen=True)
class Standing:
    """The result of one person's try at the deal."""

    tried: DailyTry
    deal: DailyDeal
    rank: Rank | None  # `None` if it was given up, or finished after its day

    @property
    def settled(self) -> bool:
        return self.deal.closed and not self.deal.pending


@screen(actions.Today)
async def today(reader: Reader, message: actions.Today) -> Screen:
    """It is kept up to date until its day is over."""
    tx, words, person, day = reader.tx, reader.words, reader.chat_id, message.day
    if not reader.private:
        return await _group_ranking(reader, day)
    live = [table for table in await tx.tables.live_of(person, follow=False) if table.daily]
    over = {t.game: await _standing(tx, t) for t, _ in await _ended_tries(reader, day, live)}
    results = [
        lines(f"<b>{game_title(game_id, words)}</b>", _standing_lines(standing, words))
        for game_id, standing in over.items()
    ]
    if reader.today > day:
        text = paragraphs(_heading(day, words), *results, words("daily-over"))
        today = actions.today.button(words("button-daily"))
        return Screen(text, [[today]], final=all(each.settled for each in over.values()))

    begun = {(table.daily.day, table.rules.id): table for table in live if table.daily}
    rows = []
    for game in reader.bot_info.games.values():
        if game.id not in over:
            key = "button-daily-go-on" if (day, game.id) in begun else "button-daily-play"
            label = words(key, game=game_title(game.id, words))
            rows.append([styled(actions.daily.button(label, game), "primary")])
    streak = len((await tx.daily.attendance(person)).run_through(day))
    text = paragraphs(
        lines(_heading(day, words), words("daily-about") if rows else None),
        *results,
        lines(_streak_line(streak, words), _tomorrow_line(reader, day) if over else None),
    )
    for (begun_on, game_id), table in begun.items():
        if begun_on != day:
            emblem, date = words(f"{game_id}-emblem"), _date(begun_on, words)
            label = words("button-daily-finish", emblem=emblem, date=date)
            rows.append([show_hand.button(label, table)])
    rows.append(_share_button(reader, over.values()))
    yesterday = await _ended_tries(reader, day - 1, live)
    rows.append([_yesterdays_review(table, words) for _, table in yesterday])
    return Screen(text, rows, final=False)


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
        _heading(tried.day, words),
        _standing_lines(standing, words),
        _streak_line(tried.streak, words),
        None if standing.deal.closed else _tomorrow_line(reader, tried.day),
    )
    today = actions.today.button(words("button-daily"))
    rows = [[*_share_button(reader, [standing]), today], after_a_game(scene)]
    if standing.deal.closed and scene.table.rules.reviewable:
        rows.append([review.review.button(words("button-go-over"), scene.table)])
    text = paragraphs(result.text, mine)
    return replace(result, text=text, rows=rows, final=standing.settled)


async def _ended_tries(reader: Reader, day: int, live: list[Table]) -> list[tuple[DailyTry, Table]]:
    """The `live` tables are not read again, or each of their moves would redraw the message."""
    ended = []
    for game in reader.bot_info.games:
        tried = await reader.tx.daily.try_of(reader.chat_id, day, game)
        if tried is None or any(table.id == tried.table_id for table in live):
            continue
        if (table := await reader.tx.tables.get(tried.table_id)) and not table.live:
            ended.append((tried, table))
    return ended


async def _standing(tx: Transaction, tried: DailyTry) -> Standing:
    deal = await tx.daily.deal(tried.day, tried.game)
    assert deal is not None
    return Standing(tried, deal, await tx.daily.rank(tried))


async def _group_ranking(reader: Reader, day: int) -> Screen:
    words, boards, day_is_over = reader.words, [], reader.today > day
    for game_id in reader.bot_info.games:
        if ranking := await reader.tx.daily.ranking_in(reader.chat_id, day, game_id, MOST_NAMES):
            boards.append(lines(f"<b>{game_title(game_id, words)}</b>", *_ranked(ranking, words)))
    if day_is_over:
        text = paragraphs(_heading(day, words), *boards, words("daily-over"))
    else:
        about = lines(_heading(day, words), words("daily-about"))
        text = paragraphs(about, *(boards or [words("daily-nobody")]))
    link = reader.bot_info.link(actions.today.payload(str(reader.chat_id)))
    return Screen(text, [[Button(words("button-daily-join"), url=link)]], final=day_is_over)


def _ranked(ranking: Sequence[Finisher], words: Words) -> list[str]:
    places = places_by([each.margin for each in ranking])
    names = listed_names([(each.person, each.name, each.other_name) for each in ranking], words)
    return [
        f"{place}. {name} · <b>{_signed(each.margin)}</b>"
        for place, name, each in zip(places, names, ranking, strict=True)
    ]


def _tomorrow_line(reader: Reader, day: int) -> str:
    calendar = reader.bot_info.calendar
    _, midnight = calendar.day_bounds(day)
    return reader.words("daily-tomorrow", zone=calendar.offset_name(midnight))


def _standing_lines(standing: Standing, words: Words) -> str:
    mine, place, hard = words("daily-given-up"), None, None
    if (margin := standing.tried.margin) is not None:
        mine, place = words("daily-margin", margin=_signed(margin)), words("daily-late")
    if rank := standing.rank:
        key = "daily-final-rank" if rank.final else "daily-rank"
        place = words(key, place=str(rank.place), of=str(rank.of))
    if standing.deal.hard_margin is not None:
        hard = words("daily-hard", margin=_signed(standing.deal.hard_margin))
    elif standing.deal.pending:
        hard = words("daily-hard-playing")
    return lines(mine, hard, place)


def _streak_line(streak: int, words: Words) -> str | None:
    return words("daily-streak", count=streak) if streak else None


def _share_button(reader: Reader, standings: Iterable[Standing]) -> list[Button]:
    """The shared text names no card and no move, so it spoils nobody's try."""
    words, shared = reader.words, []
    for tried in (standing.tried for standing in standings):
        if tried.margin is not None:
            game, date = game_title(tried.game, words), _date(tried.day, words)
            margin, streak = _signed(tried.margin), tried.streak
            shared.append(words("daily-shared", game=game, date=date, margin=margin, streak=streak))
    query = {"url": reader.bot_info.link(actions.today.payload()), "text": plain(lines(*shared))}
    url = f"https://t.me/share/url?{urlencode(query, quote_via=quote)}"
    return [Button(words("button-daily-share"), url=url)] if shared else []


def _yesterdays_review(table: Table, words: Words) -> Button:
    label = words("button-daily-yesterday", emblem=words(f"{table.rules.id}-emblem"))
    return review.review.button(label, table)


def _heading(day: int, words: Words) -> str:
    return f"<b>{daily_title(day, words)}</b>"


def _date(day: int, words: Words) -> str:
    return day_and_month(date_of(day), words)


def _signed(margin: int) -> str:
    return f"{margin:+}".replace("-", "−") if margin else "0"
