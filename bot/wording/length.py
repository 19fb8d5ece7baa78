"""About how long a game takes."""

from games.kit.game import AnyGame, Options

# In seconds. A person's is a guess at a family's pace; a computer's is the default pause.
PERSONS_TURN, COMPUTERS_TURN = 12, 1.5


def seconds_of_play(game: AnyGame, seats: int, computers: int, options: Options) -> float | None:
    if (turns := game.usual_turns(seats, options)) is None:
        return None
    return turns / seats * ((seats - computers) * PERSONS_TURN + computers * COMPUTERS_TURN)


def rounded_minutes(seconds: float) -> int:
    return max(5, 5 * round(seconds / 60 / 5))
