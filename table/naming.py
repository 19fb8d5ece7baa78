"""The names at a table: as their people have them today, or taken off with the game left whole."""

from collections.abc import Mapping
from dataclasses import replace

from table.lobby import turn_away
from table.model import PersonId, Presence, Stop, Table, Youngest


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


def without_person(table: Table, person: PersonId) -> Table:
    """At a live table they must have left first. Their seat stays, and their guests', unnamed."""
    for seat, player in enumerate(table.players):
        if player.holder == person:
            presence = Presence.REMOVED if table.live else player.presence
            table = table.with_player(seat, person=None, guest_of=None, name="", other_name="")
            conceded = player.conceded or player.walked_out
            table = table.with_player(seat, presence=presence, conceded=conceded)
    table = turn_away(table, person)
    table = table.with_admission(barred=tuple(p for p in table.admission.barred if p != person))
    table = table.with_series(wins=tuple(w for w in table.series.wins if w.person != person))
    return replace(
        table,
        host=None if table.host == person else table.host,
        youngest=Youngest() if table.youngest.person == person else table.youngest,
        stop=Stop(table.stop.ending) if table.stop.by == person else table.stop,
    )
