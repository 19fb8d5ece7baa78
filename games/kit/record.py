"""The game record: everything needed to play a game again, as one JSON object."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from games.kit.entries import Refusal, quoted
from games.kit.game import AnyGame, Json, Option, Options, Seat, defaults

FORMAT = 1


class RecordError(ValueError):
    """A refused record. `at` is the index of the faulty log entry, or `None` outside the log."""

    def __init__(self, cause: str, at: int | None = None) -> None:
        super().__init__(cause)
        self.at = at


@dataclass(frozen=True)
class Record:
    game: AnyGame
    players: int
    first: Seat
    options: Options
    log: Sequence[Json]
    labels: Json = field(default_factory=dict, compare=False)  # written, but never read back

    def start(self) -> Any:
        """The position before the first entry."""
        return self.game.start(self.players, self.first, self.options)

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "game": self.game.id,
            "players": self.players,
            "first": self.first,
            "options": defaults(self.game.options) | dict(self.options),
            **self.labels,
            "log": list(self.log),
        }


def read_record(data: object, games: Mapping[str, AnyGame]) -> Record:
    """Check all but the log's entries, which `positions` checks. Other keys are ignored."""
    if not isinstance(data, dict):
        raise RecordError(f"a record must be an object, not {quoted(data)}")
    _check_format(_required(data, "format"))
    name = _required(data, "game")
    if not isinstance(name, str) or name not in games:
        raise RecordError(f"game must be {' or '.join(games)}, not {quoted(name)}")
    game = games[name]
    players = _number_in(data, "players", game.players)
    first = _number_in(data, "first", range(players))
    options, _ = read_options(_chosen_options(data), game)
    log = _required(data, "log")
    if not isinstance(log, list):
        raise RecordError(f"log must be a list, not {quoted(log)}")
    return Record(game, players, first, options, log)


def read_options(chosen: object, game: AnyGame) -> tuple[Options, Options]:
    """The game's options and its customs, each with the chosen value, else its default."""
    if not isinstance(chosen, dict):
        raise RecordError(f"options must be an object, not {quoted(chosen)}")
    known = [option.name for option in (*game.options, *game.customs)]
    for name in chosen:
        if name not in known:
            nearest = get_close_matches(name[:100].lower(), known, n=1, cutoff=0)
            advice = f"the nearest is {quoted(nearest[0])}" if nearest else "it has none"
            raise RecordError(f"{game.id} has no option {quoted(name)}; {advice}")
    return _values(chosen, game.options), _values(chosen, game.customs)


def _chosen_options(data: Json) -> object:
    if data.get("options") is not None:
        return data["options"]
    # Ignored like any other key, a misspelt one would turn the record into another game.
    for key, value in data.items():
        if isinstance(value, dict) and get_close_matches(
            key[:100].lower(), ["options"], cutoff=0.8
        ):
            raise RecordError(f"the record has {quoted(key)} and no 'options'")
    return {}


def _values(chosen: Json, options: Sequence[Option]) -> Options:
    values = {option.name: chosen.get(option.name, option.values[0]) for option in options}
    for option in options:
        value = values[option.name]
        # In Python 1 == True and 6 == 6.0, so equality alone would let those through.
        if not any(type(value) is type(known) and value == known for known in option.values):
            allowed = " or ".join(map(quoted, option.values))
            raise RecordError(f"option {option.name} must be {allowed}, not {quoted(value)}")
    return values


def positions(record: Record) -> Iterator[tuple[Any, Sequence[object]]]:
    """The state and the public events after each entry. Raises `RecordError` at a faulty one."""
    state = record.start()
    for at, entry in enumerate(record.log):
        try:
            state, events = record.game.apply(state, entry)
        except Refusal as refusal:
            raise RecordError(str(refusal), at) from refusal
        yield state, events


def last_position(record: Record) -> Any:
    """The state after the whole log, which may be empty."""
    last = record.start()
    for state, _ in positions(record):
        last = state
    return last


def _required(data: Json, key: str) -> Any:
    if key not in data:
        raise RecordError(f'the record has no "{key}"')
    return data[key]


def _check_format(version: object) -> None:
    if type(version) is int and version > FORMAT:
        raise RecordError(
            f"format {quoted(version)} is newer than this release, which reads format {FORMAT}"
        )
    if type(version) is not int or version != FORMAT:
        raise RecordError(f"format must be {FORMAT}, not {quoted(version)}")


def _number_in(data: Json, key: str, allowed: range) -> int:
    value = _required(data, key)
    if type(value) is not int or value not in allowed:
        raise RecordError(
            f"{key} must be a whole number from {allowed[0]} to {allowed[-1]}, not {quoted(value)}"
        )
    return value
