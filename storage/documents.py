"""A table as stored JSON.

The keys are flat, and never renamed or dropped without a migration. A field of `Table` is stored
under its own name, so one may be added, with a default. `GROUPS` has the keys of the rest.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from games.kit.game import AnyGame, Json, Level
from table import model
from table.model import Player, SeriesWins, Table
from table.options import with_defaults

REMEMBERED_TABLES = 512
NOT_IN_THE_DOCUMENT = ("id", "chat_id", "thread_id", "unlogged")
# Each group's class, and its keys in the order of its fields, with the value of an absent one.
GROUPS: Mapping[str, tuple[type, Mapping[str, Any]]] = {
    "times": (model.Times, {"opened_at": 0, "touched_at": 0, "warned_at": 0, "host_seen_at": 0}),
    "deal": (model.Deal, {"deals": 0, "moves_to_undo": 0}),
    "admission": (model.Admission, {"invitation": "", "guests": (), "barred": ()}),
    "youngest": (model.Youngest, {"youngest": None, "youngest_guest": 0}),
    "series": (model.Series, {"series": (), "series_games": 0, "rematch_id": None}),
    "stop": (model.Stop, {"ending": None, "ended_by": None, "ended_by_name": ""}),
    "pause": (model.Pause, {"paused_at": 0.0, "paused_by": ()}),
    "daily": (model.DealOfTheDay, {"daily": None, "seed": ""}),
    "retry": (model.Retry, {"retry_of": None, "retry_from": 0}),
    "tournament": (model.TournamentRound, {"tournament": None, "round": 0}),
}
NONE_WITHOUT_FIRST_KEY = ("daily", "retry", "tournament")


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=vars)


@dataclass(frozen=True)
class RemovedGame:
    """Stands for a game whose folder is gone, so that its tables can be read and written back."""

    id: str
    options = customs = ()
    state_to_json = state_from_json = dict


class Documents:
    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games
        # Each screen of a table reads the same text; keyed by that text, it cannot go stale.
        self.read = lru_cache(REMEMBERED_TABLES)(self._read)

    def game(self, game_id: str) -> Any:
        return self._games.get(game_id, RemovedGame(game_id))

    def patterns_of_hosted_games(self) -> list[str]:
        """For SQL's LIKE. A name cannot match one, since its quotes are stored escaped."""
        return [f'%"game":"{game_id}"%' for game_id in self._games]

    def write(self, table: Table) -> str:
        data = {key: value for key, value in vars(table).items() if key not in NOT_IN_THE_DOCUMENT}
        for name, (_, keys) in GROUPS.items():
            group = data.pop(name)
            data.update(zip(keys, vars(group).values(), strict=True) if group else keys.items())
        data["paused"] = table.paused
        data["game"] = table.game and table.game.id
        data["state"] = None if table.state is None else table.rules.state_to_json(table.state)
        return compact(data)

    def _read(self, table_id: int, chat_id: int, thread_id: int, document: str) -> Table:
        data = with_tuples(json.loads(document))
        game = data["game"] and self.game(data["game"])
        data["series"] = _series(data)  # first, since it takes an old key out of the others
        data.update(
            game=game,
            options=with_defaults(game, data["options"]) if game else {},
            state=None if data["state"] is None else game.state_from_json(data["state"]),
            kind=model.Kind(data["kind"]),
            phase=model.Phase(data["phase"]),
            ending=data["ending"] and model.Ending(data["ending"]),
            players=tuple(map(read_player, data["players"])),
            guests=tuple(model.Invitee(**with_tuples(invitee)) for invitee in data["guests"]),
            turn=_turn(data["turn"]),
        )
        for name, (group, keys) in GROUPS.items():
            values = [data.pop(key, absent) for key, absent in keys.items()]
            missing = name in NONE_WITHOUT_FIRST_KEY and values[0] is None
            data[name] = None if missing else group(*values)
        if not data.pop("paused"):
            data["pause"] = None
        return Table(id=table_id, chat_id=chat_id, thread_id=thread_id, **data)


def with_tuples(data: Json) -> Json:
    return {key: tuple(value) if type(value) is list else value for key, value in data.items()}


def _turn(data: Json) -> model.Turn:
    if data.get("comparison"):
        data["comparison"] = model.HintComparison(**data["comparison"])
    return model.Turn(**data)


def _series(data: Json) -> tuple[SeriesWins, ...]:
    """Release 1.0 kept each one's wins with their seat or invitation."""
    series = [SeriesWins(**wins) for wins in data.get("series", ())]
    for old in (*data["players"], *data["guests"]):
        level = old.get("level")
        if (wins := old.pop("series_wins", 0)) and (level or old["person"]):
            who = Player(old["person"], old["name"], level, old.get("character", 0))
            series.append(SeriesWins.of(who, wins))
    return tuple(series)


def read_player(data: Json) -> Player:
    data.update(
        level=data["level"] and Level(data["level"]), presence=model.Presence(data["presence"])
    )
    return Player(**with_tuples(data))
