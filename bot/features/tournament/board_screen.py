"""The board from the first round to the podium."""

from collections.abc import Callable

from bot.features.tournament import actions
from bot.features.tournament.picture import BoardPicture, Line
from bot.features.watching.actions import watch_button
from bot.framework.screens.drawing import LONGEST_CAPTION
from bot.framework.screens.names import STAND_IN_MARK, names_of
from bot.framework.screens.reader import Reader
from bot.framework.screens.screen import Button, InView, Screen, styled
from bot.wording.tournaments import (
    entrant_names,
    next_deal,
    podium_lines,
    points_text,
    standing_lines,
    tournament_title,
)
from dealer.tournaments import tables_in_play
from games.kit.chat.text import folded, in_rows, length, lines, paragraphs, plain
from games.kit.pictures.lettering import drawable
from locales.loader import Words
from table.model import Presence, Table
from table.tournaments.model import MOST_ENTRANTS, Match, Stage, Tournament
from table.tournaments.standings import has_results, standings

LEADERS = 3  # in the caption, when it has no room for everyone


async def board_screen(reader: Reader, tournament: Tournament) -> Screen:
    words, names = reader.words, entrant_names(tournament, reader.words)
    tables = {table.id: table for table in await tables_in_play(reader.tx, tournament)}
    in_a_break = tournament.stage is Stage.BREAK
    matches = tournament.coming if in_a_break else tournament.dealt[-1]
    key = "tournament-break" if in_a_break else "tournament-round"
    stage = words(key, round=len(tournament.dealt) + in_a_break, rounds=tournament.rounds)
    status = await next_deal(reader, tournament)

    def text(everyone: bool, scores: str) -> str:
        table_lines = (
            _table_line(number, match, tables.get(match.table_id), names, everyone, words)
            for number, match in enumerate(matches, start=1)
        )
        return paragraphs(
            lines(tournament_title(tournament, words), stage),
            lines(*table_lines, *_absent(tournament, names, words) if everyone else ()),
            lines(scores, words("tournament-tie-break")) if scores else None,
            status,
        )

    controls = main_buttons(tournament, words), _join_leave_and_end(tournament, words)
    return _with_caption(tournament, words, text, [*await _watch_rows(reader, tables), *controls])


def podium_screen(tournament: Tournament, words: Words) -> Screen:
    played = sum(any(match.places for match in each) for each in tournament.dealt)
    whole = played == tournament.rounds and all(match.places for match in tournament.dealt[-1])
    ending = words("tournament-finished" if whole else "tournament-ended-early")

    def text(_: bool, scores: str) -> str:
        return paragraphs(
            lines(tournament_title(tournament, words), ending),
            lines(*podium_lines(tournament, words)),
            lines(scores, words("tournament-tie-break")),
        )

    again = actions.again.button(words("button-again"), actions.reference(tournament))
    return _with_caption(tournament, words, text, [[styled(again, "success")]])


def _with_caption(
    tournament: Tournament,
    words: Words,
    text: Callable[[bool, str], str],
    rows: list[list[Button]],
) -> Screen:
    """A caption is short. What it has no room for is in the picture, and behind a button."""
    scores = standing_lines(tournament, words) if has_results(tournament) else []
    if not tournament.live:
        scores = scores[len(podium_lines(tournament, words)) :]
    caption = text(True, folded(scores))
    if length(plain(caption)) > LONGEST_CAPTION:
        caption = text(False, lines(*scores[:LEADERS]) if tournament.live else "")
        which = actions.reference(tournament)
        rows = [*rows, [actions.all_standings.button(words("button-all-standings"), which)]]
    return Screen(
        caption,
        rows,
        _picture(tournament, words),
        in_words=lambda: text(True, lines(*scores)),
        ring=not tournament.live,
        final=not tournament.live,
        in_view=InView() if tournament.live else None,
    )


def _table_line(
    number: int, match: Match, table: Table | None, names: list[str], everyone: bool, words: Words
) -> str:
    """Who sits there, with the player to move in bold; once it is over, who won."""
    seated = ["🤖" if entrant is None else names[entrant] for entrant in match.seats]
    if match.places and 1 not in match.places:
        return words("tournament-table-deserted", number=number)
    if match.places:
        winners = (name for name, place in zip(seated, match.places, strict=True) if place == 1)
        return words("tournament-table-won", number=number, names=", ".join(winners))
    if table and (mover := table.to_move) is not None:
        for seat, player in enumerate(table.players):
            seated[seat] += "" if player.presence is Presence.HERE else f" {STAND_IN_MARK}"
        seated[mover] = f"👉 <b>{seated[mover]}</b>"
        seated = seated if everyone else [seated[mover]]
    elif not everyone:
        seated = [f"{seated[0]} +{len(seated) - 1}"]
    return words("tournament-table-line", number=number, names=", ".join(seated))


def _absent(tournament: Tournament, names: list[str], words: Words) -> list[str]:
    seated = {e for match in tournament.coming or tournament.dealt[-1] for e in match.entrants}
    groups: dict[str, list[str]] = {}
    for entrant in tournament.listed:
        player = tournament.entrants[entrant]
        if entrant in tournament.ready:
            key = None if entrant in seated else "tournament-waiting"
        elif player.presence is Presence.HERE:
            key = "lobby-knocked" if player.person else None
        else:
            key = "tournament-sitting-out"
        if key:
            groups.setdefault(key, []).append(names[entrant])
    return [words(key, names=", ".join(group)) for key, group in sorted(groups.items())]


async def _watch_rows(reader: Reader, tables: dict[int, Table]) -> list[list[Button]]:
    key = "button-watch-table" if len(tables) < 4 else "button-watch-table-short"
    buttons = [
        watch_button(await reader.scene_of(table), reader.words(key, number=table.number))
        for table in tables.values()
    ]
    return in_rows(buttons, 4 if len(buttons) <= 8 else 6)


def main_buttons(tournament: Tournament, words: Words) -> list[Button]:
    """Deal now in a break, or My hand in a round; and Pause or Resume."""
    which, paused = actions.reference(tournament), tournament.paused
    if tournament.stage is Stage.BREAK:
        first = actions.begin.button(words("button-deal-now"), which, len(tournament.dealt) + 1)
    else:
        first = actions.my_hand.button(words("button-my-hand"), which)
    label = words("button-resume" if paused else "button-pause")
    return [styled(first, "primary"), actions.pause.button(label, which, not paused)]


def _join_leave_and_end(tournament: Tournament, words: Words) -> list[Button]:
    which = actions.reference(tournament)
    join = actions.join.button(words("button-join"), which)
    leave = actions.leave.button(words("button-leave"), which)
    end = actions.end.button(words("button-end-tournament"), which)
    return [end] if tournament.in_its_last_round else [join, leave, end]


def _picture(tournament: Tournament, words: Words) -> BoardPicture:
    names, placed = names_of(tournament.entrants, words), has_results(tournament)
    drawn = tuple(
        Line(
            standing.place * placed,
            drawable(names[standing.entrant]) or "…",
            points_text(standing.points, words),
            computer=bool(tournament.entrants[standing.entrant].level),
        )
        for standing in standings(tournament)[:MOST_ENTRANTS]
    )
    key = "tournament-after-round" if tournament.stage is Stage.BREAK else "tournament-round"
    heading = words(key, round=len(tournament.dealt), rounds=tournament.rounds)
    return BoardPicture(plain(heading), drawn, podium=not tournament.live)
