"""The deal of the day: how I did, and how a group's players did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from urllib.parse import quote, urlencode

from bot.handlers import daily, reviews
from bot.info import BotInfo
from bot.screens.names import as_text, told_apart
from bot.screens.scene import Reader, Scene, game_title
from bot.screens.screen import Button, Screen, styled
from bot.screens.text import lines, paragraphs, plain
from games.protocol import places_by
from locales.loader import Words
from storage.daily import Finisher, Rank
from table.daily import DAY
from table.model import Table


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
            rows.append([styled(daily.daily.button(words(key, game=title), game), "primary")])
    text = paragraphs(
        lines(_heading(day, words), words("daily-about") if rows else None),
        *parts,
        lines(_streak_line(streak, words), words("daily-tomorrow") if over else None),
    )
    rows.append(_share_button(list(over.values()), bot_info, words))
    rows.append([_yesterdays_review(table, words) for table in yesterday])
    return Screen(text, rows)


def group_screen(reader: Reader, day: int, rankings: Mapping[str, Sequence[Finisher]]) -> Screen:
    words = reader.words
    boards = [
        lines(f"<b>{game_title(game_id, words)}</b>", *_rungs(ranking, words))
        for game_id, ranking in rankings.items()
        if ranking
    ]
    text = paragraphs(
        lines(_heading(day, words), words("daily-about")), *(boards or [words("daily-nobody")])
    )
    link = reader.bot_info.link(daily.today.payload())
    return Screen(text, [[Button(words("button-daily-join"), url=link)]])


def result_screen(scene: Scene, result: Screen, standing: Standing) -> Screen:
    """The usual result, without the way to its review, which is locked."""
    words = scene.words
    mine = lines(
        _heading(standing.day, words),
        _standing_lines(standing, words),
        _streak_line(standing.streak, words),
        words("daily-tomorrow") if standing.rank else None,
    )
    today = daily.today.button(words("button-daily"))
    rows = [[*_share_button([standing], scene.bot_info, words), today], result.rows[0]]
    return replace(result, text=paragraphs(result.text, mine), rows=rows)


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
    query = {"url": bot_info.link(daily.today.payload()), "text": plain(lines(*shared))}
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
    return reviews.review.button(label, table)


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
