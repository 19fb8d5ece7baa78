"""What a person is told when Telegram stands between a tap and its effect."""

from math import ceil

from bot.framework.routing.context import Context, InPrivate

WORTH_TELLING = 2  # seconds


async def tell_of_a_flood_wait(context: Context) -> None:
    """The chat cannot change for now, so the toast is the only way to say why."""
    left = await context.tx.deliveries.paused_until(context.chat_id) - context.dealer.wall()
    if left > 90:
        context.toast("telegram-wait-minutes", count=ceil(left / 60))
    elif left > WORTH_TELLING:
        context.toast("telegram-wait-seconds", count=ceil(left))


async def offer_the_link(url: str, context: Context) -> None:
    """Sends a button with the link, when Telegram has refused to open it from the tap."""
    payload = url.partition("?start=")[2]
    if context.chat and payload:
        await context.reply(InPrivate(payload), key=payload)
