"""The link to an invited lobby. Table ids are sequential: only its secret keeps strangers out."""

import hmac
from dataclasses import replace
from random import Random

from table import lobby
from table.model import Kind, Phase, Player, Table
from table.refusals import TableRefusal, Why


def with_new_link(table: Table, rng: Random) -> Table:
    """`rng` is the one that shuffles: the system's own source, outside the tests."""
    return replace(table, invitation=f"{rng.getrandbits(128):032x}")


def renewed(table: Table, rng: Random) -> Table:
    """Whoever has just been removed may still hold the old link, or have passed it on."""
    return with_new_link(table, rng) if table.invitation else table


def accept(table: Table, player: Player, secret: str, now: float) -> Table:
    """A wrong secret is refused like a dead link, so it tells nothing about the table."""
    alive = table.kind is Kind.INVITED and table.phase is Phase.LOBBY and table.invitation
    if not (
        alive and hmac.compare_digest(table.invitation.encode(), secret.encode(errors="replace"))
    ):
        raise TableRefusal(Why.INVITATION_GONE)
    return lobby.join(table, player, now)


def check_needs_no_link(table: Table, player: Player) -> None:
    """At an invited table, that is only for someone who is asked to its rematch."""
    if table.kind is Kind.INVITED and player.person not in table.people:
        raise TableRefusal(Why.NOT_SEATED)
