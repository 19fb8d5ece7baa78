from dataclasses import replace

from bot.features.language.actions import language_button
from bot.features.privacy import actions as privacy
from bot.features.settings import actions
from bot.features.settings.actions import Settings
from bot.framework.info import BotInfo
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.screen import Button, Screen
from bot.wording.options import option_label
from dealer import lobbies
from games.kit.chat.text import in_rows
from games.kit.game import Option
from locales.loader import Words
from storage.chats import Chat
from table import options


@screen(Settings)
async def settings(reader: Reader) -> Screen | None:
    if reader.private:
        person = await reader.tx.people.get(reader.chat_id)
        pictures, confirm = not person or person.pictures, bool(reader.confirm_moves)
        return _private_settings(pictures, confirm, reader.words)
    chat = await reader.tx.chats.get(reader.chat_id)
    if chat is None:
        return None
    # Refused pictures show as off, so that one tap tries them again.
    as_it_is = replace(chat, pictures=chat.gets_pictures)
    return _group_settings(reader.bot_info, as_it_is, reader.words)


def _group_settings(bot_info: BotInfo, chat: Chat, words: Words) -> Screen:
    presets = lobbies.presets(chat, bot_info.turn_seconds)

    def button(game_id: str, option: Option) -> Button:
        value = presets.get(option.name, option.values[0])
        label = option_label(game_id, option, value, words)
        emblem = f"{words(f'{game_id}-emblem')} " if game_id else ""
        following = int(options.next_value(option, value))
        return actions.change_setting.button(emblem + label, option.name, str(following))

    languages = [
        actions.change_setting.button(its_words("language-name"), "language", language)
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
        [actions.close_settings.button(words("button-done"))],
    ]
    return Screen(words("settings-group"), rows, final=False)


def _private_settings(pictures: bool, confirm: bool, words: Words) -> Screen:
    asking = words("button-confirming", value="on" if confirm else "off")
    rows = [
        [language_button(words), _pictures(pictures, words)],
        [actions.change_setting.button(asking, "confirm", str(int(not confirm)))],
        [privacy.privacy.button(words("button-privacy"))],
    ]
    return Screen(words("settings-private"), rows, final=False)


def _pictures(on: bool, words: Words) -> Button:
    label = words("button-pictures", value="on" if on else "off")
    return actions.change_setting.button(label, "pictures", str(int(not on)))
