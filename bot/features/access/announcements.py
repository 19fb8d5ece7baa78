from bot.framework.message_kinds import MessageKind
from storage.store import Transaction

TELL_EVERY = 3600.0


class Requests(MessageKind, kind="access-requests"):
    """To an owner: who is waiting for an answer."""


async def tell_of_requests(tx: Transaction, now: float) -> None:
    """Tells the owners of new requests, at most once an hour."""
    owners = await tx.owners.reachable() if await tx.access_requests.any_new() else []
    if owners and await tx.access_requests.mark_told(now, TELL_EVERY):
        await tx.messages.request(*(Requests().request(o, Requests.kind, now) for o in owners))
