from dataclasses import replace

from bot.features.joining.actions import join_button
from bot.features.joining.afterwards import what_became_of_the_lobby
from bot.features.notify import actions
from bot.features.notify.actions import Subscribed, Subscriptions
from bot.features.notify.announcements import Call
from bot.framework.routing.arguments import GroupId
from bot.framework.screens.declaring import screen
from bot.framework.screens.names import person_name
from bot.framework.screens.reader import Reader
from bot.framework.screens.scene import Scene, game_title
from bot.framework.screens.screen import Button, Screen
from games.kit.chat.text import lines
from table.lobby import MOST_SEATS
from table.model import Phase

MOST_SUBSCRIPTIONS_SHOWN = 50


@screen(Subscribed)
async def subscribed(reader: Reader, message: Subscribed) -> Screen:
    words, person_id = reader.words, reader.pending.person_id or 0
    name = person_name(message.name, words)
    if reader.chat_id not in await reader.tx.subscriptions.groups_of(person_id):
        return Screen(words("since-unsubscribed", name=name))
    text, rows = (
        words("notify-on", name=name),
        [[_stop(reader.chat_id, words("button-stop-calling"))]],
    )
    person = await reader.tx.people.get(person_id)
    if not (person and person.reachable):
        link = reader.bot_info.link(actions.notify.payload())
        rows.insert(0, [Button(words("button-open-chat"), url=link)])
        text = lines(text, words("notify-open-chat"))
    return Screen(text, rows, final=False)


@screen(Subscriptions)
async def subscriptions(reader: Reader) -> Screen:
    tx, words, rows = reader.tx, reader.words, []
    for chat_id in (await tx.subscriptions.groups_of(reader.chat_id))[:MOST_SUBSCRIPTIONS_SHOWN]:
        if chat := await tx.chats.get(chat_id):
            title = await tx.members.title_for(reader.chat_id, chat) or words("place-nameless")
            rows.append([_stop(chat.id, f"🔕 {title}")])
    return Screen(words("notify-list" if rows else "notify-none"), rows, final=False)


def _after_the_call(scene: Scene) -> Screen:
    became = what_became_of_the_lobby(scene)
    stop = _stop(scene.table.chat_id, scene.words("button-stop-calling"))
    return replace(became, rows=[*became.rows, [stop]])


@screen(Call, ring=True, afterwards=_after_the_call)
def call_to_the_table(scene: Scene) -> Screen | None:
    if scene.table.phase is not Phase.LOBBY or scene.seat is not None:
        return None
    if scene.viewer in scene.table.admission.barred:
        return None
    words, game = scene.words, scene.table.game
    if len(scene.table.players) >= (game.players[-1] if game else MOST_SEATS):
        return None
    text = words("call-to-game", game=game_title(game.id, words)) if game else words("call")
    rows = [
        [join_button(scene)],
        [_stop(scene.table.chat_id, words("button-stop-calling"))],
    ]
    return Screen(lines(scene.heading, text), rows)


def _stop(chat_id: int, label: str) -> Button:
    return actions.stop_notifying.button(label, GroupId(chat_id))
