from bot.features.access import actions
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.screen import Screen


@screen(actions.TurnedAway)
async def turned_away(reader: Reader, message: actions.TurnedAway) -> Screen:
    words = reader.words
    may_ask = message.may_ask and not await reader.tx.access_requests.has_asked(reader.chat_id)
    rows = [[actions.ask_to_play.button(words("button-ask-to-play"))]] if may_ask else []
    return Screen(words(message.line), rows)
