"""Which drafter each kind of message has. Kinds are stored, so one is never renamed."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from bot.drafts import club, tables, welcome
from bot.drafts.draft import Draft, Drafter, RenderContext, said_once
from bot.info import BotInfo
from bot.screens import dialogs, group
from bot.screens.screen import length, plain
from storage.messages import PendingMessage
from storage.store import Transaction

LONGEST_CAPTION = 1024

DRAFTERS: Mapping[str, Drafter] = MappingProxyType(
    {
        "table": tables.table,
        "hand": tables.hand,
        "result": tables.result,
        "departure": tables.departure,
        "seated": tables.seated,
        "rematch": tables.rematch,
        "open-the-chat": tables.open_the_chat,
        "confirm-leaving": tables.confirm_leaving,
        "which-table": tables.which_table,
        "stopped": said_once(group.stopped_screen, while_live=False),
        "cut-off": said_once(dialogs.lobby_cut_off, while_live=False),
        "running": said_once(group.running_screen),
        "table-menu": said_once(dialogs.table_menu),
        "confirm-ending": said_once(dialogs.confirm_ending),
        "whom-to-remove": said_once(dialogs.whom_to_remove),
        "remark": welcome.remark,
        "hello": welcome.hello,
        "home": welcome.home,
        "help": welcome.help_,
        "rules": welcome.rules,
        "language": welcome.language,
        "solo": welcome.solo,
        "stats": club.stats,
        "top": club.top,
        "history": club.past_games,
        "past-game": club.past_game,
        "record": club.record_file,
        "settings": club.settings,
        "subscribed": club.subscribed,
        "subscriptions": club.subscriptions,
        "call": club.call,
        "privacy": club.privacy,
        "confirm-forgetting": club.confirm_forgetting,
        "in-private": club.in_private,
    }
)


async def draft_of(bot_info: BotInfo, tx: Transaction, pending: PendingMessage) -> Draft | None:
    """The message as it should be now, in its chat's language, with a picture if allowed."""
    reader = await (tx.people if pending.chat_id > 0 else tx.chats).get(pending.chat_id)
    words = bot_info.locales[reader.language if reader else pending.facts.get("language")]
    draft = await DRAFTERS[pending.kind](RenderContext(bot_info, tx, pending, words))
    if draft and draft.screen.picture:
        fits = length(plain(draft.screen.text)) <= LONGEST_CAPTION
        if not (fits and reader and reader.gets_pictures):
            return replace(draft, screen=replace(draft.screen, picture=None))
    return draft
