"""The group's one message: the sign-up, then the rounds, and last the podium."""

from collections.abc import Callable

from bot.features.rules.actions import rules_link
from bot.features.tournament import actions
from bot.features.tournament.announcements import Board
from bot.features.tournament.picture import BoardPicture, Line
from bot.features.watching.actions import watch_button
from bot.framework.info import BotInfo
from bot.framework.screens.declaring import screen
from bot.framework.screens.drawing import LONGEST_CAPTION
from bot.framework.screens.names import STAND_IN_MARK, names_of
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import game_title
from bot.framework.screens.screen import Button, InView, Screen, styled
from bot.wording.options import clock_label, option_meanings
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
from games.kit.game import Level
from games.kit.pictures.lettering import drawable
from locales.loader import Words
from table.model import Presence, Table
from table.pace import rounded_minutes, seconds_of_play
from table.tournaments import rounds, seating
from table.tournaments.model import CLOCKS, MOST_ENTRANTS, ROUNDS, Match, Stage, Tournament
from table.tournaments.standings import has_results, standings

LEADERS = 3  # in the caption, when it has no room for everyone


@screen(Board)
async def board(reader: Reader, message: Board) -> Screen | None:
    words, tournament = reader.words, await reader.tx.tournaments.get(message.tournament)
    if tournament is None:
        return None
    if tournament.stage is Stage.SIGN_UP:
        return _sign_up(reader, tournament)
    if tournament.stage is Stage.FINISHED:
        return _podium(tournament, words)
    if tournament.stage is Stage.CLOSED:
        another = actions.open_tournament.button(words("button-tournament"))
        return Screen(words("tournament-closed"), [[another]])
    return await _round_or_break(reader, tournament)


async def _round_or_break(reader: Reader, tournament: Tournament) -> Screen:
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


def _podium(tournament: Tournament, words: Words) -> Screen:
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


def _sign_up(reader: Reader, tournament: Tournament) -> Screen:
    bot_info, words = reader.bot_info, reader.words
    with_guests = any(tournament.entrants[entrant].guest for entrant in tournament.listed)
    notes = (
        _length(tournament, words),
        words("tournament-about"),
        *option_meanings(tournament.game, tournament.options, words),
        words("tournament-guests-are-friendly") if with_guests else None,
    )
    text = paragraphs(
        f"{tournament_title(tournament, words)} · {rules_link(tournament.game, bot_info, words)}",
        lines(*(f"• {note}" for note in notes if note)),
        _who_is_in(tournament, words),
    )
    rows = _sign_up_rows(tournament, bot_info, words)
    unseen = reader.pending.shown.message_id is None
    return Screen(text, rows, ring=unseen, final=False, in_view=InView())


def _length(tournament: Tournament, words: Words) -> str:
    """A round lasts as long as its largest table."""
    game, how_many = tournament.game, words("tournament-rounds", count=tournament.rounds)
    households = [len(household) for household in seating.households_of(tournament)]
    sizes = seating.table_sizes(households, game.players)
    seats = max(seating.BEST_SIZE if len(households) < 2 else game.players[0], *sizes, 0)
    computers = sum(bool(tournament.entrants[at].level) for at in tournament.ready)
    a_game = seconds_of_play(game, seats, computers // max(1, len(sizes)), tournament.options)
    if a_game is None:
        return f"{how_many}."
    minutes = rounded_minutes(tournament.rounds * (a_game + rounds.BREAK) - rounds.BREAK)
    return words("tournament-length", rounds=how_many, count=minutes)


def _who_is_in(tournament: Tournament, words: Words) -> str:
    names = entrant_names(tournament, words)
    listed, organiser = tournament.listed, tournament.entrant_of(tournament.organiser)
    unreachable = [
        names[at] for at in listed if tournament.entrants[at].person and at not in tournament.ready
    ]
    missing = tournament.game.players[0] - len(listed)
    next_step = words("lobby-needs", count=missing)
    if missing <= 0 and organiser is not None:
        next_step = words("lobby-ready", name=names[organiser])
    if unreachable:
        next_step = words("lobby-open-chat", name=", ".join(unreachable))
    everyone = ", ".join(names[at] for at in listed)
    return paragraphs(lines(words("tournament-players", count=len(listed)), everyone), next_step)


def _sign_up_rows(tournament: Tournament, bot_info: BotInfo, words: Words) -> list[list[Button]]:
    which = actions.reference(tournament)
    join_and_leave = [
        styled(actions.join.button(words("button-join"), which), "success"),
        actions.leave.button(words("button-leave"), which),
    ]
    begin = styled(actions.begin.button(words("button-begin"), which, 1), "primary")
    if not tournament.options_open:
        more = [
            actions.add_computer.button(words("button-computer"), which),
            actions.show_options.button(words("button-options"), which, True),
        ]
        return [join_and_leave, more, [begin]]
    fold = actions.show_options.button(words("button-hide-options"), which, False)
    return [join_and_leave, *_option_rows(tournament, bot_info, words), [fold, begin]]


def _option_rows(tournament: Tournament, bot_info: BotInfo, words: Words) -> list[list[Button]]:
    which, how_many = actions.reference(tournament), tournament.rounds
    players = [tournament.entrants[entrant] for entrant in tournament.listed]
    labels = {level: words("button-add-computer", level=words(f"level-{level}")) for level in Level}
    computers = [actions.add_computer.button(labels[level], which, level) for level in Level]
    company = [actions.add_guest.button(words("button-add-guest"), which)]
    if any(player.guest for player in players):
        company.append(actions.remove_guest.button(words("button-remove-own-guest"), which))
    if any(player.level for player in players):
        company.append(actions.remove_computer.button(words("button-remove-computer"), which))
    lengths = [
        actions.set_rounds.button(f"{sign} {words('tournament-rounds', count=other)}", which, other)
        for sign, other in (("➖", how_many - 1), ("➕", how_many + 1))
        if other in ROUNDS
    ]
    seconds = tournament.turn_seconds
    clock = clock_label(seconds, words)
    following = CLOCKS[(CLOCKS.index(seconds) + 1) % len(CLOCKS)]
    games = [
        actions.set_game.button(game_title(game.id, words), which, game)
        for game in bot_info.games.values()
        if game.id != tournament.game.id
    ]
    last = [actions.set_clock.button(clock, which, following)]
    last.append(actions.end.button(words("button-call-off"), which))
    return [computers, *in_rows(company, 2), lengths, *in_rows(games, 2), last]
