from dataclasses import dataclass
from enum import StrEnum

from bot.framework.message_kinds import MessageKind
from storage.store import Transaction


class Trouble(StrEnum):
    """Something that needs an owner. The values are stored, so never rename one."""

    BACKUP = "backup"
    DISK = "disk"
    ADDRESS = "address"
    ERRORS = "errors"


@dataclass(frozen=True)
class TroubleNews(MessageKind, kind="trouble"):
    trouble: str
    over: bool


@dataclass(frozen=True)
class WasDown(MessageKind, kind="was-down"):
    minutes: int


async def tell_of_trouble(tx: Transaction, trouble: Trouble, present: bool, now: float) -> None:
    await tx.owners.set_trouble(trouble.value, present)
    await _tell(tx, TroubleNews(trouble, not present), f"trouble:{trouble}", now)


async def tell_of_downtime(tx: Transaction, seconds: float, now: float) -> None:
    await _tell(tx, WasDown(round(seconds / 60)), WasDown.kind, now)


async def _tell(tx: Transaction, news: MessageKind, key: str, now: float) -> None:
    await tx.messages.request(*(news.request(o, key, now) for o in await tx.owners.reachable()))
