from collections.abc import Iterator
from dataclasses import replace

from bot.framework.announcing import announcer, tell
from bot.framework.message_kinds import MessageKind, Urgency
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from table.model import Kind


class RematchQuestion(MessageKind, kind="rematch"):
    """Offers a seat to someone who played the last game, or asked to be in the next."""


class Declined(MessageKind, kind="declined"):
    pass


@announcer
def refusals(change: TableChange) -> Iterator[MessageRequest]:
    """Tells an invited table's host who has declined, or the host would go on waiting."""
    before, table, by = change.before, change.table, change.by
    declined = before and by and before.invitee(by) and by not in table.expected
    if declined and table.kind is Kind.INVITED and table.host:
        told = tell(change, table.host, Declined(), Urgency.GROUP)
        yield replace(told, key=f"{told.key}:{by}", person_id=by)


@announcer
def questions(change: TableChange) -> Iterator[MessageRequest]:
    if change.before is None and change.table.shared:
        for invitee in change.table.admission.invitees:
            if invitee.asked:
                yield tell(change, invitee.person, RematchQuestion(), Urgency.GROUP)
