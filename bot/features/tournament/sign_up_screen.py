"""The board before the first round."""

from bot.features.rules.actions import rules_link
from bot.features.tournament import actions
from bot.framework.info import BotInfo
from bot.framework.screens.scene import game_title
from bot.framework.screens.screen import Button, InView, Screen, styled
from bot.wording.options import clock_label, option_meanings
from bot.wording.tournaments import entrant_names, tournament_title
from games.kit.chat.text import in_rows, lines, paragraphs
from games.kit.game import Level
from locales.loader import Words
from table.pace import rounded_minutes, seconds_of_play
from table.tournaments import rounds, seating
from table.tournaments.model import CLOCKS, ROUNDS, Tournament


def sign_up_screen(tournament: Tournament, bot_info: BotInfo, words: Words) -> Screen:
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
    return Screen(text, _buttons(tournament, bot_info, words), in_view=InView())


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


def _buttons(tournament: Tournament, bot_info: BotInfo, words: Words) -> list[list[Button]]:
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
