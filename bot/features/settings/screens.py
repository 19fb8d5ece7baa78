from bot.features.privacy import actions as privacy
from bot.features.settings import actions
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.screen import Button, Screen
from bot.wording.options import option_label
from dealer import lobbies
from games.kit.chat.text import in_rows
from games.kit.game import Option
from storage.chats import Chat
from table import options


@screen(actions.Settings)
async def settings(reader: Reader) -> Screen | None:
    if reader.private:
        return _private_settings(reader)
    chat = await reader.tx.chats.get(reader.chat_id)
    return _group_settings(reader, chat) if chat else None


@screen(actions.WhichLanguage)
def which_language(reader: Reader) -> Screen:
    bot_info, words = reader.bot_info, reader.words
    buttons = [
        actions.language.button(its_words("language-name"), language)
        for language, its_words in bot_info.locales.languages.items()
    ]
    rows = in_rows(buttons, 2)
    if reader.private:
        rows.append([actions.language.button(words("button-telegram-language"), "auto")])
    return Screen(words("which-language"), rows)


def _group_settings(reader: Reader, chat: Chat) -> Screen:
    bot_info, words = reader.bot_info, reader.words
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
        *in_rows([*languages, _pictures(reader)], 2),
        *in_rows((button("", option) for option in options.TABLE_OPTIONS), 2),
        *(
            [button(game_id, option)]
            for game_id, game in bot_info.games.items()
            for option in options.game_options(game)
        ),
        [actions.close_settings.button(words("button-done"))],
    ]
    return Screen(words("settings-group"), rows, final=False)


def _private_settings(reader: Reader) -> Screen:
    words, confirm = reader.words, reader.confirm_moves
    asking = words("button-confirming", value="on" if confirm else "off")
    rows = [
        [actions.language_button(words), _pictures(reader)],
        [actions.change_setting.button(asking, "confirm", str(int(not confirm)))],
        [privacy.privacy.button(words("button-privacy"))],
    ]
    return Screen(words("settings-private"), rows, final=False)


def _pictures(reader: Reader) -> Button:
    """Pictures that a group has refused show as off, so that one tap tries them again."""
    label = reader.words("button-pictures", value="on" if reader.pictures else "off")
    return actions.change_setting.button(label, "pictures", str(int(not reader.pictures)))
