"""The players' wins over a series of rematches, whoever happens to sit at the table now."""

from dataclasses import replace

from games.kit.game import Seat
from table.model import Phase, Player, SeriesWins, Table
from table.outcomes import winners


def takes_part(player: Player) -> bool:
    """Whether the series counts this seat. Forgotten people cannot be told apart, so it can't."""
    return player.holder is not None or player.level is not None


def wins_of(table: Table, player: Player) -> int:
    owner = _entry(table, player).owner
    return next((entry.wins for entry in table.series.wins if entry.owner == owner), 0)


def wins_of_the_absent(table: Table) -> list[SeriesWins]:
    """The wins of people and guests who have no seat now. Removed computers are left out."""
    seated = {_entry(table, player).owner for player in table.players}
    return [entry for entry in table.series.wins if entry.person and entry.owner not in seated]


def with_game_counted(table: Table) -> Table:
    """For a table whose game has just ended. One that nobody won is no game of the series."""
    seats = winners(table)
    if table.practice or not (seats or table.phase is Phase.FINISHED):
        return table
    series = table.series.wins
    for player in filter(takes_part, (table.players[seat] for seat in seats)):
        won = _entry(table, player, wins_of(table, player) + 1)
        series = (*(entry for entry in series if entry.owner != won.owner), won)
    return table.with_series(wins=series, games=table.series.games + 1)


def with_guest_renamed(table: Table, seat: Seat, name: str) -> Table:
    """A guest's wins are kept under their name, so theirs and any namesake's are moved."""
    renamed = table.with_player(seat, name=name, awaits_name=False)
    pairs = zip(table.players, renamed.players, strict=True)
    moved = {_entry(table, old).owner: _entry(renamed, new) for old, new in pairs if old.guest}
    wins = {entry.owner: entry for entry in table.series.wins if entry.owner not in moved}
    for entry in table.series.wins:
        if to := moved.get(entry.owner):
            wins[to.owner] = replace(to, wins=entry.wins)
    return renamed.with_series(wins=tuple(wins.values()))


def _entry(table: Table, player: Player, wins: int = 0) -> SeriesWins:
    earlier = (p for p in table.players if 0 < p.guest < player.guest and p.name)
    namesakes = sum((p.holder, p.name) == (player.holder, player.name) for p in earlier)
    return SeriesWins.of(player, wins, namesakes)
