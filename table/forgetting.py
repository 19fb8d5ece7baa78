"""Takes a person's name and id off a table, and leaves its game whole."""

from dataclasses import replace

from table.lobby import turn_away
from table.model import PersonId, Presence, Stop, Table, Youngest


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
