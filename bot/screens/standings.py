"""A person's totals, and a group's ladder."""

from collections.abc import Mapping, Sequence

from bot.handlers import (
    daily,
    standings,
)
from bot.screens.buttons import (
    new_game_button,
)
from bot.screens.declaring import screen
from bot.screens.names import as_text, person_name, told_apart
from bot.screens.scene import Reader, game_title
from bot.screens.screen import Button, Screen
from bot.screens.text import lines, paragraphs
from locales.loader import Words
from storage.level_records import LevelRecord
from storage.standings import Rung, Tally


def stats_screen(
    name: str, tallies: Sequence[Tally], records: Sequence[LevelRecord], words: Words, private: bool
) -> Screen:
    heading = words("stats", name=person_name(name, words))
    if not tallies:
        return Screen(lines(heading, words("stats-none")), [[new_game_button(words)]])
    rows = [[standings.history.button(words("button-history"))]] if private else []
    return Screen(paragraphs(heading, *(_tally(tally, records, words) for tally in tallies)), rows)


def top_screen(ladders: Mapping[str, Sequence[Rung]], words: Words) -> Screen:
    boards = [
        lines(
            f"<b>{game_title(game_id, words)}</b>",
            *_rungs(ladder, words),
        )
        for game_id, ladder in ladders.items()
        if ladder
    ]
    text = paragraphs(words("top"), *boards, words("top-about" if boards else "top-none"))
    return Screen(
        text,
        [
            [new_game_button(words), standings.stats.button(words("button-stats"))],
            [_counting_button(words), daily.today.button(words("button-daily"))],
        ],
    )


def top_in_private(words: Words) -> Screen:
    return Screen(words("top-in-groups"), [[_counting_button(words)]])


@screen(standings.HowItCounts)
def how_it_counts(reader: Reader) -> Screen:
    return Screen(reader.words("how-it-counts"))


def _counting_button(words: Words) -> Button:
    return standings.how_it_counts.button(words("button-counting"))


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


def _rungs(ladder: Sequence[Rung], words: Words) -> list[str]:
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
