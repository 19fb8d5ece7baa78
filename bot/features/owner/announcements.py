"""What the owners are told: a trouble and its end, an outage, and who asks to play."""

from enum import StrEnum

from bot.framework.message_kinds import MessageKind
from storage.store import Transaction

TELL_EVERY = 3600.0


class Trouble(StrEnum):
    """Something that needs an owner. The values are stored, so never rename one."""

    BACKUP = "backup"
    DISK = "disk"
    ADDRESS = "address"
    ERRORS = "errors"


class TroubleNews(MessageKind, kind="trouble"):
    trouble: str
    over: bool


class WasDown(MessageKind, kind="was-down"):
    minutes: int


class Requests(MessageKind, kind="access-requests"):
    """To an owner: who is waiting for an answer."""


async def tell_of_trouble(tx: Transaction, trouble: Trouble, present: bool, now: float) -> None:
    await tx.owners.set_trouble(trouble.value, present)
    await _tell(tx, TroubleNews(trouble, not present), f"trouble:{trouble}", now)


async def tell_of_downtime(tx: Transaction, seconds: float, now: float) -> None:
    await _tell(tx, WasDown(round(seconds / 60)), WasDown.kind, now)


async def tell_of_requests(tx: Transaction, now: float) -> None:
    """Tells the owners of new requests, at most once an hour."""
    is_news = await tx.access_requests.any_new() and await tx.owners.reachable()
    if is_news and await tx.access_requests.mark_told(now, TELL_EVERY):
        await _tell(tx, Requests(), Requests.kind, now)


async def _tell(tx: Transaction, news: MessageKind, key: str, now: float) -> None:
    await tx.messages.request(*(news.request(o, key, now) for o in await tx.owners.reachable()))
