"""A person's totals, and a group's ladder."""

from collections.abc import Mapping, Sequence

from bot.handlers import (
    daily,
    standings,
)
from bot.screens.buttons import (
    new_game_button,
)
from bot.screens.names import person_name
from bot.screens.scene import game_title
from bot.screens.screen import Screen, lines, paragraphs
from locales.loader import Words
from storage.level_records import LevelRecord
from storage.standings import Rating, Tally


def stats_screen(
    name: str, tallies: Sequence[Tally], records: Sequence[LevelRecord], words: Words, private: bool
) -> Screen:
    heading = words("stats", name=person_name(name, words))
    if not tallies:
        return Screen(lines(heading, words("stats-none")), [[new_game_button(words)]])
    rows = [[standings.history.button(words("button-history"))]] if private else []
    return Screen(paragraphs(heading, *(_tally(tally, records, words) for tally in tallies)), rows)


def top_screen(ladders: Mapping[str, Sequence[Rating]], words: Words) -> Screen:
    boards = [
        lines(
            f"<b>{game_title(game_id, words)}</b>",
            *(_rung(place, rating, words) for place, rating in enumerate(ladder, 1)),
        )
        for game_id, ladder in ladders.items()
        if ladder
    ]
    text = paragraphs(words("top"), *boards, words("top-about" if boards else "top-none"))
    return Screen(
        text,
        [
            [new_game_button(words), standings.stats.button(words("button-stats"))],
            [daily.today.button(words("button-daily"))],
        ],
    )


def _tally(tally: Tally, records: Sequence[LevelRecord], words: Words) -> str:
    levels = [r for r in records if r.game == tally.game and not tally.with_people]
    return lines(
        f"<b>{game_title(tally.game, words)}</b>",
        words("stats-with-people" if tally.with_people else "stats-with-computers"),
        words("stats-games", games=tally.games, wins=tally.wins),
        None if tally.best_score is None else words("stats-best", score=tally.best_score),
        words("stats-streak", count=tally.streak),
        *(words("stats-level", level=r.level.value, wins=r.wins, games=r.games) for r in levels),
    )


def _rung(place: int, rating: Rating, words: Words) -> str:
    name = person_name(rating.name, words)
    return words("top-rung", place=place, name=name, points=str(rating.points), games=rating.games)
