from collections.abc import Iterator

from bot.framework.announcing import announcer, tell
from bot.framework.message_kinds import MessageKind, Urgency
from dealer.dealer import TableChange
from storage.messages import MessageRequest


class RematchQuestion(MessageKind, kind="rematch"):
    pass


@announcer
def questions(change: TableChange) -> Iterator[MessageRequest]:
    if change.before is None and change.table.shared:
        for person in (
            invitee.person for invitee in change.table.admission.invitees if invitee.asked
        ):
            yield tell(change, person, RematchQuestion(), Urgency.GROUP)
