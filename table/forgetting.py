"""Takes a person's name and id off a table, and leaves its game whole."""

from dataclasses import replace

from table.model import PersonId, Presence, Table


def without_person(table: Table, person: PersonId) -> Table:
    """At a live table they must have left first. Their seat stays, and their guests', unnamed."""
    for seat, player in enumerate(table.players):
        if player.holder == person:
            presence = Presence.REMOVED if table.live else player.presence
            table = table.with_player(seat, person=None, guest_of=None, name="", other_name="")
            conceded = player.conceded or player.walked_out
            table = table.with_player(seat, presence=presence, conceded=conceded)
    return replace(
        table,
        host=None if table.host == person else table.host,
        youngest=None if table.youngest == person else table.youngest,
        ended_by=None if table.ended_by == person else table.ended_by,
        ended_by_name="" if table.ended_by == person else table.ended_by_name,
        series=tuple(wins for wins in table.series if wins.person != person),
        invitees=tuple(invitee for invitee in table.invitees if invitee.person != person),
        barred=tuple(other for other in table.barred if other != person),
    )
