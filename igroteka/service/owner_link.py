"""What the terminal says once the bot is up: its address, and the link that makes an owner."""

import sys
import time
from contextlib import suppress

from bot.features.owner.actions import become_owner
from bot.framework.info import start_link
from dealer.owners import new_link_secret
from storage.store import Store

QUIET_ZONE = 2  # modules of margin around the QR code


async def introduce(store: Store, username: str) -> None:
    async with store.writing() as tx:
        secret = None if await tx.owners.all() else await new_link_secret(tx, time.time())
    with suppress(OSError):  # games go on without a terminal
        print(f"The bot is at https://t.me/{username}", flush=True)
        if secret:
            print_owner_link(username, secret)


def print_owner_link(username: str, secret: str) -> None:
    link = start_link(username, become_owner.payload(secret))
    print("Open this link in Telegram to become the bot's owner. It works once; keep it private:")
    print(link)
    if sys.stdout and sys.stdout.isatty():
        import segno  # here, since a bot that has an owner never needs it

        segno.make_qr(link).terminal(compact=True, border=QUIET_ZONE)
    print(end="", flush=True)
