"""The wins of a company over its rematches, whoever happens to sit at the table now."""

from dataclasses import replace

from table.model import Phase, Player, SeriesWins, Table
from table.outcomes import winners


def wins_of(table: Table, player: Player) -> int:
    return next((entry.wins for entry in table.series if entry.is_of(player)), 0)


def with_game_counted(table: Table) -> Table:
    """For a table whose game has just ended. One that nobody won is no game of the series."""
    seats = winners(table)
    if table.practice or not (seats or table.phase is Phase.FINISHED):
        return table
    series = table.series
    for player in (table.players[seat] for seat in seats):
        others = tuple(entry for entry in series if not entry.is_of(player))
        series = (*others, SeriesWins.of(player, wins_of(table, player) + 1))
    return replace(table, series=series, series_games=table.series_games + 1)
