"""The link to an invited lobby. Table ids are sequential: only its secret keeps strangers out."""

import hmac
from random import Random

from table import lobby
from table.model import Kind, PersonId, Phase, Player, Table
from table.refusals import TableRefusal, Why


def with_new_link(table: Table, rng: Random) -> Table:
    """`rng` is the one that shuffles: the system's own source, outside the tests."""
    return table.with_admission(invitation=f"{rng.getrandbits(128):032x}")


def give_link(table: Table, by: PersonId, rng: Random) -> Table:
    lobby.seat_in(table, by)
    if table.kind is not Kind.INVITED:
        raise TableRefusal(Why.NO_SUCH_OPTION)
    return table if table.admission.invitation else with_new_link(table, rng)


def renewed(table: Table, rng: Random) -> Table:
    """Whoever has just been removed may still hold the old link, or have passed it on."""
    return with_new_link(table, rng) if table.admission.invitation else table


def accept(table: Table, player: Player, secret: str, now: float) -> Table:
    """A wrong secret is refused like a dead link, so it tells nothing about the table."""
    expected = table.admission.invitation.encode()
    alive = table.kind is Kind.INVITED and table.phase is Phase.LOBBY and expected
    if not (alive and hmac.compare_digest(expected, secret.encode(errors="replace"))):
        raise TableRefusal(Why.INVITATION_GONE)
    return lobby.join(table, player, now)


def check_needs_no_link(table: Table, player: Player) -> None:
    """Refuses a stranger who tries to join an invited table without its link."""
    if table.kind is Kind.INVITED and player.person not in table.people:
        raise TableRefusal(Why.NOT_SEATED)
