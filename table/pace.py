"""Estimates a game's length from its usual turns and its players' pace so far."""

from collections.abc import Sequence

from games.kit.game import AnyGame, Options
from table.model import Table

# What is assumed of the players until their own games outweigh it.
USUAL_SECONDS = 11.0  # a move: ten to choose, and one for the next hand to arrive
USUAL_STRETCH = 1.1  # people need more turns than Normal computers do
WEIGHT_OF_THE_USUAL = 2  # the assumed pace counts as this many measured moves
COMPUTERS_SECONDS = 1.5  # the default pause
SLOWEST_LIVE_CLOCK = 600
LONGEST_COUNTED = 90.0  # seconds of one turn; more is a break, and no part of the pace
GAMES_REMEMBERED = 5


def seconds_taken(table: Table, now: float) -> float:
    """By the turn that ends now."""
    return min(LONGEST_COUNTED, max(0.0, now - table.turn.began_at))


def expected_minutes(lobby: Table, past: Sequence[Table] = ()) -> int | None:
    """For the table as it is, or else the smallest. A slow clock leaves it to the players."""
    if lobby.game is None or lobby.turn_seconds > SLOWEST_LIVE_CLOCK:
        return None
    seats = max(len(lobby.players), lobby.game.players[0])
    computers = sum(bool(player.level) for player in lobby.players)
    seconds = seconds_of_play(lobby.game, seats, computers, lobby.options, past)
    return None if seconds is None else rounded_minutes(seconds)


def seconds_of_play(
    game: AnyGame, seats: int, computers: int, options: Options, past: Sequence[Table] = ()
) -> float | None:
    if (turns := game.usual_turns(seats, options)) is None:
        return None
    seconds, stretch = _shown_in(past)
    people = seats - computers
    rounds = turns / seats * (people * stretch + computers) / seats
    return rounds * (people * seconds + computers * COMPUTERS_SECONDS)


def rounded_minutes(seconds: float) -> int:
    minutes = seconds / 60
    return max(2, round(minutes)) if minutes < 20 else 5 * round(minutes / 5)


def _shown_in(past: Sequence[Table]) -> tuple[float, float]:
    """The seconds of a person's move, and how many moves they make for each of a computer's."""
    moves: float = WEIGHT_OF_THE_USUAL
    seconds, usual_moves = moves * USUAL_SECONDS, moves / USUAL_STRETCH
    for table in past:
        turns = table.rules.usual_turns(len(table.players), table.options)
        if turns is None or table.turn_seconds > SLOWEST_LIVE_CLOCK:
            continue
        for player in table.players:
            if player.seconds:  # older releases timed nobody
                share = player.own_moves / (player.own_moves + player.stand_in_moves)
                moves, seconds = moves + player.own_moves, seconds + player.seconds
                usual_moves += share * turns / len(table.players)
    return seconds / moves, moves / usual_moves
