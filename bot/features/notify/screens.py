from dataclasses import replace

from bot.features.joining.actions import join_button
from bot.features.joining.afterwards import what_became_of_the_lobby
from bot.features.notify import actions
from bot.framework.routing.arguments import GroupId
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import person_name
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Button, Screen
from games.kit.chat.text import lines
from locales.loader import Words
from table.lobby import free_seats

MOST_SUBSCRIPTIONS_SHOWN = 50


@screen(actions.Subscribed)
async def subscribed(reader: Reader, message: actions.Subscribed) -> Screen:
    words, person_id = reader.words, reader.pending.person_id or 0
    name = person_name(message.name, words)
    if reader.chat_id not in await reader.tx.subscriptions.groups_of(person_id):
        return Screen(words("since-unsubscribed", name=name))
    text, rows = words("notify-on", name=name), [[_stop_button(reader.chat_id, words)]]
    person = await reader.tx.people.get(person_id)
    if not (person and person.reachable):
        link = reader.bot_info.link(actions.notify.payload())
        rows.insert(0, [Button(words("button-open-chat"), url=link)])
        text = lines(text, words("notify-open-chat"))
    return Screen(text, rows, final=False)


@screen(actions.Subscriptions)
async def subscriptions(reader: Reader) -> Screen:
    tx, words, rows = reader.tx, reader.words, []
    for chat_id in (await tx.subscriptions.groups_of(reader.chat_id))[:MOST_SUBSCRIPTIONS_SHOWN]:
        if chat := await tx.chats.get(chat_id):
            title = await tx.members.title_for(reader.chat_id, chat) or words("place-nameless")
            rows.append([actions.stop_notifying.button(f"🔕 {title}", GroupId(chat.id))])
    return Screen(words("notify-list" if rows else "notify-none"), rows, final=False)


def _after_the_call(scene: Scene) -> Screen:
    became = what_became_of_the_lobby(scene)
    return replace(became, rows=[*became.rows, [_stop_button(scene.table.chat_id, scene.words)]])


@screen(actions.Call, ring=True, afterwards=_after_the_call)
def call_to_the_table(scene: Scene) -> Screen | None:
    table, words, game = scene.table, scene.words, scene.table.game
    if not free_seats(table) or scene.seat is not None or scene.viewer in table.admission.barred:
        return None
    text = words("call-to-game", game=game_title(game.id, words)) if game else words("call")
    rows = [[join_button(scene)], [_stop_button(table.chat_id, words)]]
    return Screen(lines(scene.heading, text), rows)


def _stop_button(chat_id: int, words: Words) -> Button:
    return actions.stop_notifying.button(words("button-stop-calling"), GroupId(chat_id))
