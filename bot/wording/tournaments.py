"""What the board, a player's own messages and `/top` say about a tournament."""

from fractions import Fraction

from bot.framework.screens.deadlines import live_time
from bot.framework.screens.names import as_text, names_of
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import game_title
from locales.loader import Words
from table.tournaments import rounds
from table.tournaments.model import Stage, Tournament
from table.tournaments.standings import standings

MEDALS = ("🥇", "🥈", "🥉")


def points_text(points: Fraction, words: Words) -> str:
    """Equal places can leave a fraction. Any but a half is shown to the nearest tenth."""
    whole, tenths = divmod(round(10 * points), 10)
    if points.denominator == 2:
        return f"{whole or ''}½"
    return words("points-and-tenths", whole=str(whole), tenths=tenths) if tenths else str(whole)


def tournament_title(tournament: Tournament, words: Words) -> str:
    return words("tournament-title", game=game_title(tournament.game.id, words))


def entrant_names(tournament: Tournament, words: Words) -> list[str]:
    """In HTML."""
    return [as_text(name) for name in names_of(tournament.entrants, words)]


def standing_lines(tournament: Tournament, words: Words) -> list[str]:
    return [f"{place}. {score}" for place, score in _scores(tournament, words)]


def podium_lines(tournament: Tournament, words: Words) -> list[str]:
    scores = _scores(tournament, words)
    return [f"{MEDALS[place - 1]} {score}" for place, score in scores if place <= len(MEDALS)]


async def next_deal(reader: Reader, tournament: Tournament) -> str:
    """When the next round comes, or what it waits for. During a round, only a pause is news."""
    words = reader.words
    if tournament.paused:
        return words("tournament-paused")
    if tournament.stage is not Stage.BREAK:
        return ""
    if not rounds.counts_down(tournament):
        return words("tournament-nobody-left")
    _, downtime = await reader.tx.uptime.read()
    when = live_time(tournament.break_ends_at + downtime, words("tournament-in-a-moment"))
    return words("tournament-deals", when=when)


def _scores(tournament: Tournament, words: Words) -> list[tuple[int, str]]:
    names = entrant_names(tournament, words)
    return [
        (each.place, f"{names[each.entrant]} · <b>{points_text(each.points, words)}</b>")
        for each in standings(tournament)
    ]
