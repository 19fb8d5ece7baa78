from collections.abc import Iterator

from bot.framework.announcing import announcer, heard_in_its_group, notice, tell
from bot.framework.message_kinds import MessageKind, Urgency
from dealer.dealer import TableChange
from storage.messages import MessageRequest
from table import costs
from table.model import Kind, Phase


class Departure(MessageKind, kind="departure"):
    seat: int
    hosted: bool = False
    guests: int = 0  # how many went too


@announcer
def departures(change: TableChange) -> Iterator[MessageRequest]:
    before, table = change.before, change.table
    if not (before and before.phase is Phase.PLAYING and table.live):
        return
    for seat, (was, player) in enumerate(zip(before.players, table.players, strict=True)):
        if player.stays or not was.stays:
            continue
        news = Departure(seat, was.person == before.host, len(costs.guests_of(before, seat)))
        if heard_in_its_group(table):
            yield notice(change, news)
        elif news.guests and table.kind is Kind.INVITED:
            others = (p.person for p in table.players if p.person and p.stays)
            yield from (tell(change, other, news, Urgency.GROUP, anew=True) for other in others)
