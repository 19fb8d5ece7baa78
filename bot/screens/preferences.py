"""Settings, calls to a new game, and privacy."""

from collections.abc import Sequence

from bot.handlers import (
    preferences,
)
from bot.handlers.replies import InPrivate
from bot.info import BotInfo
from bot.routing.arguments import GroupId
from bot.screens.afterwards import what_became_of_the_lobby
from bot.screens.buttons import (
    close_button,
    join_button,
    language_button,
)
from bot.screens.declaring import screen, table_screen
from bot.screens.names import person_name
from bot.screens.options import option_label
from bot.screens.scene import Reader, Scene, game_title
from bot.screens.screen import Button, Screen, styled
from bot.screens.text import in_rows, lines
from bot.table_messages import Call
from games.protocol import Option
from locales.loader import Words
from storage.chats import Chat
from table import options
from table.lobby import MOST_SEATS
from table.model import Phase


def group_settings(bot_info: BotInfo, chat: Chat, words: Words) -> Screen:
    presets = bot_info.presets(chat)

    def button(game_id: str, option: Option) -> Button:
        value = presets.get(option.name, option.values[0])
        label = option_label(game_id, option, value, words)
        emblem = f"{words(f'{game_id}-emblem')} " if game_id else ""
        following = int(options.next_value(option, value))
        return preferences.change_setting.button(emblem + label, option.name, str(following))

    languages = [
        preferences.change_setting.button(its_words("language-name"), "language", language)
        for language, its_words in bot_info.locales.languages.items()
        if language != words.language
    ]
    rows = [
        *in_rows([*languages, _pictures(chat.pictures, words)], 2),
        *in_rows((button("", option) for option in options.TABLE_OPTIONS), 2),
        *(
            [button(game_id, option)]
            for game_id, game in bot_info.games.items()
            for option in options.game_options(game)
        ),
        [preferences.close_settings.button(words("button-done"))],
    ]
    return Screen(words("settings-group"), rows)


def private_settings(pictures: bool, confirm: bool, words: Words) -> Screen:
    asking = words("button-confirming", value="on" if confirm else "off")
    rows = [
        [language_button(words), _pictures(pictures, words)],
        [preferences.change_setting.button(asking, "confirm", str(int(not confirm)))],
        [preferences.privacy.button(words("button-privacy"))],
    ]
    return Screen(words("settings-private"), rows)


def subscribed(reader: Reader, name: str, reachable: bool) -> Screen:
    bot_info, words = reader.bot_info, reader.words
    rows = [[_stop(reader.chat_id, words("button-stop-calling"))]]
    text = words("notify-on", name=person_name(name, words))
    if not reachable:
        link = bot_info.link(preferences.notify.payload())
        rows.insert(0, [Button(words("button-open-chat"), url=link)])
        text = lines(text, words("notify-open-chat"))
    return Screen(text, rows)


def unsubscribed(name: str, words: Words) -> Screen:
    return Screen(words("since-unsubscribed", name=person_name(name, words)))


def subscriptions(groups: Sequence[Chat], words: Words) -> Screen:
    rows = [[_stop(chat.id, f"🔕 {chat.title or words('place-nameless')}")] for chat in groups]
    return Screen(words("notify-list" if groups else "notify-none"), rows)


@table_screen(Call, ring=True, afterwards=what_became_of_the_lobby)
def call_to_the_table(scene: Scene) -> Screen | None:
    if scene.table.phase is not Phase.LOBBY or scene.seat is not None:
        return None
    if scene.viewer in scene.table.barred:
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


@screen(preferences.Privacy)
def privacy(reader: Reader) -> Screen:
    words = reader.words
    return Screen(words("privacy"), [[preferences.forget_me.button(words("button-forget-me"))]])


@screen(preferences.ConfirmForgetting)
def confirm_forgetting(reader: Reader) -> Screen:
    words = reader.words
    yes = styled(preferences.forget_me.button(words("button-really-forget"), "yes"), "danger")
    return Screen(words("confirm-forgetting"), [[yes], [close_button(words)]])


@screen(InPrivate)
def in_private(reader: Reader, message: InPrivate) -> Screen:
    words, link = reader.words, reader.bot_info.link(message.payload)
    button = Button(words("button-open-chat"), url=link, style="primary")
    return Screen(words("in-private"), [[button]])


def _pictures(on: bool, words: Words) -> Button:
    label = words("button-pictures", value="on" if on else "off")
    return preferences.change_setting.button(label, "pictures", str(int(not on)))


def _stop(chat_id: int, label: str) -> Button:
    return preferences.stop_notifying.button(label, GroupId(chat_id))
