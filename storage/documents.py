"""A table as stored JSON.

The keys are the fields of `table.model`, so a field may be added, with a default, but never
renamed or dropped without a migration. The one exception: `invitees` is stored as `guests`.
"""

import json
from collections.abc import Mapping
from functools import lru_cache

from games.kit.game import AnyGame, Json, Level
from table.model import (
    Ending,
    HintComparison,
    Invitee,
    Kind,
    Phase,
    Player,
    Presence,
    SeriesWins,
    Table,
    Turn,
)
from table.options import with_defaults

REMEMBERED_TABLES = 512
NOT_IN_THE_DOCUMENT = ("id", "chat_id", "thread_id", "unlogged")


def compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


class Documents:
    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games
        # Each screen of a table reads the same text; keyed by that text, it cannot go stale.
        self.read = lru_cache(REMEMBERED_TABLES)(self._read)

    def write(self, table: Table) -> str:
        data = {key: value for key, value in vars(table).items() if key not in NOT_IN_THE_DOCUMENT}
        data["game"] = table.game and table.game.id
        data["state"] = None if table.state is None else table.rules.state_to_json(table.state)
        data["players"] = [vars(player) for player in table.players]
        data["guests"] = [vars(invitee) for invitee in data.pop("invitees")]
        comparison = table.turn.comparison
        data["turn"] = vars(table.turn) | {"comparison": comparison and vars(comparison)}
        data["series"] = [vars(wins) for wins in table.series]
        return compact(data)

    def _read(self, table_id: int, chat_id: int, thread_id: int, document: str) -> Table:
        data = json.loads(document)
        game = data["game"] and self._games[data["game"]]
        data.update(
            series=_series(data),
            paused_by=tuple(data.get("paused_by", ())),
            game=game,
            options=with_defaults(game, data["options"]) if game else {},
            state=None if data["state"] is None else game.state_from_json(data["state"]),
            kind=Kind(data["kind"]),
            phase=Phase(data["phase"]),
            ending=data["ending"] and Ending(data["ending"]),
            players=tuple(map(_player, data["players"])),
            invitees=tuple(map(_invitee, data.pop("guests"))),
            barred=tuple(data["barred"]),
            script=tuple(data["script"]),
            turn=_turn(data["turn"]),
        )
        return Table(id=table_id, chat_id=chat_id, thread_id=thread_id, **data)


def _turn(data: Json) -> Turn:
    if data.get("comparison"):
        data["comparison"] = HintComparison(**data["comparison"])
    return Turn(**data)


def _invitee(data: Json) -> Invitee:
    return Invitee(**{**data, "guests": tuple(data.get("guests", ()))})


def _series(data: Json) -> tuple[SeriesWins, ...]:
    """Release 1.0 kept each one's wins with their seat or invitation."""
    series = [SeriesWins(**wins) for wins in data.get("series", ())]
    for old in (*data["players"], *data["guests"]):
        level = old.get("level")
        if (wins := old.pop("series_wins", 0)) and (level or old["person"]):
            who = Player(old["person"], old["name"], level, old.get("character", 0))
            series.append(SeriesWins.of(who, wins))
    return tuple(series)


def _player(data: Json) -> Player:
    data.update(
        level=data["level"] and Level(data["level"]),
        presence=Presence(data["presence"]),
        stand_in_turns=tuple(data.get("stand_in_turns", ())),
        explained=None if data["explained"] is None else tuple(data["explained"]),
    )
    return Player(**data)
