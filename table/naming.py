"""Keeps the names at a table as their people have them today."""

from collections.abc import Mapping
from dataclasses import replace

from table.model import PersonId, Table


def renamed(table: Table, names: Mapping[PersonId, tuple[str, str]]) -> Table:
    """`names` gives a person's name and other name. The same table, if nothing has changed."""
    today: dict[PersonId | None, tuple[str, str]] = dict(names.items())
    players = tuple(
        replace(p, name=today[p.person][0], other_name=today[p.person][1])
        if p.person in today
        else p
        for p in table.players
    )
    invitees = tuple(
        replace(i, name=today[i.person][0]) if i.person in today else i
        for i in table.admission.invitees
    )
    series = tuple(
        replace(w, name=today[w.person][0]) if w.person in today and not w.member else w
        for w in table.series.wins
    )
    if (players, invitees, series) == (table.players, table.admission.invitees, table.series.wins):
        return table
    table = table.with_admission(invitees=invitees).with_series(wins=series)
    return replace(table, players=players)
