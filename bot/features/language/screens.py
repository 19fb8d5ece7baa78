from bot.features.language import actions
from bot.features.language.actions import WhichLanguage
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.screen import Screen
from games.kit.chat.text import in_rows


@screen(WhichLanguage)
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
