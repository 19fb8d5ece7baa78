from bot.features.privacy import actions
from bot.features.questions.actions import close_button
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import as_text, plain_names
from bot.framework.screens.reader import Reader
from bot.framework.screens.screen import Screen, styled
from dealer.marks import Marks
from games.kit.chat.text import paragraphs

MOST_GUESTS_NAMED = 10


@screen(actions.Privacy)
def privacy(reader: Reader) -> Screen:
    words, days = reader.words, reader.bot_info.backup_days
    text = paragraphs(
        words("privacy"),
        words("privacy-mark", days=Marks(backup_days=days).days_kept),
        words("privacy-owner"),
        words("privacy-backups", days=days),
    )
    return Screen(text, [[actions.forget_me.button(words("button-forget-me"))]])


@screen(actions.ConfirmForgetting)
async def confirm_forgetting(reader: Reader) -> Screen:
    words, guests = reader.words, await _guests_in_play(reader)
    names = ", ".join(guests[:MOST_GUESTS_NAMED]) + "…" * bool(guests[MOST_GUESTS_NAMED:])
    text = paragraphs(
        words("confirm-forgetting"),
        words("forgetting-guests", names=as_text(names)) if guests else None,
        words("forgetting-owner") if await reader.tx.owners.has(reader.chat_id) else None,
    )
    yes = styled(actions.forget_me.button(words("button-really-forget"), "yes"), "danger")
    return Screen(text, [[yes], [close_button(words)]], final=False)


async def _guests_in_play(reader: Reader) -> list[str]:
    names = (
        plain_names(table, reader.words)[seat]
        for table in await reader.tx.tables.live_of(reader.chat_id)
        for seat in table.seats_held_by(reader.chat_id)
        if table.players[seat].guest
    )
    return list(dict.fromkeys(names))
