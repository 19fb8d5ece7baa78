"""The one way to change a table, whatever asks for it: a tap, a page, a clock or a computer.

Each operation loads the table, has `table/` decide, and stores the outcome in the caller's
transaction. It returns the table as it now stands, or raises `TableRefusal`:

    async with store.writing() as tx:
        table = await dealer.move(tx, table_id, person, turn, code)
"""

from dealer.base import TableChange
from dealer.operations.coaching import CoachingOperations
from dealer.operations.guests import GuestOperations
from dealer.operations.invitations import InvitationOperations
from dealer.operations.seats import SeatOperations
from dealer.operations.turns import TurnOperations

__all__ = ["Dealer", "TableChange"]


class Dealer(
    CoachingOperations, InvitationOperations, GuestOperations, SeatOperations, TurnOperations
):
    pass
