"""What a table decides before it begins."""

from collections.abc import Sequence

from games.kit.game import AnyGame, Option, Options, defaults

CLOCK = Option("clock", (300, 60, 3600, 86_400, 0))  # seconds a turn; 0 for none
HINTS = Option("hints", (True, False))
FRIENDLY = Option("friendly", (False, True))  # no points, and none shown
# Those of every table. Lobbies, settings and stored tables all follow this list.
TABLE_OPTIONS = (CLOCK, HINTS, FRIENDLY)


def game_options(game: AnyGame) -> Sequence[Option]:
    return (*game.options, *game.customs)


def offered(game: AnyGame) -> Sequence[Option]:
    return (*game_options(game), *TABLE_OPTIONS)


def filled_in(game: AnyGame, chosen: Options) -> dict[str, bool | int]:
    """Every option of the game's table: as chosen, or else its default."""
    filled = dict(defaults(offered(game)))
    for option in offered(game):
        value = chosen.get(option.name)
        # Two games may share an option's name, and the operator's clock may be of any length.
        if value is not None and (option is CLOCK or value in option.values):
            filled[option.name] = value
    return filled


def with_defaults(game: AnyGame, stored: Options) -> dict[str, bool | int]:
    """A stored table's options, and the defaults of any that were added since.

    Stored tables get a new option's first value, so that value must mean what they did before.
    """
    return {**defaults(offered(game)), **stored}


def next_value(option: Option, current: bool | int) -> bool | int:
    at = option.values.index(current) if current in option.values else -1
    return option.values[(at + 1) % len(option.values)]


def value_of(option: Option, number: int) -> bool | int | None:
    """The option's value that equals the number, as a button carries it."""
    return next((value for value in option.values if value == number), None)
