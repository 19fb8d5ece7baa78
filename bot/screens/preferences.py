"""Settings, calls to a new game, and privacy."""

from collections.abc import Sequence

from bot.info import BotInfo
from bot.screens.names import person_name
from bot.screens.options import option_label
from bot.screens.scene import Scene, game_title, tap_data
from bot.screens.screen import Button, Screen, in_rows, lines
from games.protocol import Option
from locales.loader import Words
from storage.chats import Chat
from table import options


def group_settings(bot_info: BotInfo, chat: Chat, words: Words) -> Screen:
    presets = bot_info.presets(chat)

    def button(game_id: str, option: Option) -> Button:
        value = presets.get(option.name, option.values[0])
        label = option_label(game_id, option, value, words)
        emblem = f"{words(f'{game_id}-emblem')} " if game_id else ""
        following = int(options.next_value(option, value))
        return Button(emblem + label, tap_data("set", option.name, following))

    languages = [
        Button(its_words("language-name"), tap_data("set", "language", language))
        for language, its_words in bot_info.locales.languages.items()
        if language != words.language
    ]
    rows = [
        *in_rows([*languages, _pictures(chat.pictures, words)], 2),
        [button("", options.CLOCK), button("", options.HINTS)],
        *(
            [button(game_id, option)]
            for game_id, game in bot_info.games.items()
            for option in options.game_options(game)
        ),
        [Button(words("button-done"), "close")],
    ]
    return Screen(words("settings-group"), rows)


def private_settings(pictures: bool, words: Words) -> Screen:
    rows = [
        [Button(words("button-language"), "language"), _pictures(pictures, words)],
        [Button(words("button-notify"), "notify"), Button(words("button-privacy"), "privacy")],
    ]
    return Screen(words("settings-private"), rows)


def subscribed(bot_info: BotInfo, chat_id: int, name: str, reachable: bool, words: Words) -> Screen:
    rows = [[_stop(chat_id, words("button-stop-calling"))]]
    text = words("notify-on", name=person_name(name, words))
    if not reachable:
        rows.insert(0, [Button(words("button-open-chat"), url=bot_info.link("notify_list"))])
        text = lines(text, words("notify-open-chat"))
    return Screen(text, rows)


def subscriptions(groups: Sequence[Chat], words: Words) -> Screen:
    rows = [[_stop(chat.id, f"🔕 {chat.title or words('place-nameless')}")] for chat in groups]
    return Screen(words("notify-list" if groups else "notify-none"), rows)


def call_to_the_table(scene: Scene) -> Screen:
    words, game = scene.words, scene.table.game
    text = words("call-to-game", game=game_title(game.id, words)) if game else words("call")
    rows = [
        [scene.button(words("button-join"), "join", style="success")],
        [_stop(scene.table.chat_id, words("button-stop-calling"))],
    ]
    return Screen(lines(scene.heading, text), rows)


def privacy(words: Words) -> Screen:
    return Screen(words("privacy"), [[Button(words("button-forget-me"), "forget")]])


def confirm_forgetting(words: Words) -> Screen:
    yes = Button(words("button-really-forget"), tap_data("forget", "yes"), style="danger")
    return Screen(words("confirm-forgetting"), [[yes], [Button(words("button-close"), "close")]])


def in_private(bot_info: BotInfo, payload: str, words: Words) -> Screen:
    """The reply in a group to what is done in a private chat."""
    button = Button(words("button-open-chat"), url=bot_info.link(payload), style="primary")
    return Screen(words("in-private"), [[button]])


def _pictures(on: bool, words: Words) -> Button:
    label = words("button-pictures", value="on" if on else "off")
    return Button(label, tap_data("set", "pictures", int(not on)))


def _stop(chat_id: int, label: str) -> Button:
    return Button(label, tap_data("hush", chat_id))
