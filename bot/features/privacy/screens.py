from bot.features.privacy import actions
from bot.features.privacy.actions import ConfirmForgetting, Privacy
from bot.features.welcome.actions import close_button
from bot.framework.screens.declaring import screen
from bot.framework.screens.reader import Reader
from bot.framework.screens.screen import Screen, styled


@screen(Privacy)
def privacy(reader: Reader) -> Screen:
    words = reader.words
    return Screen(words("privacy"), [[actions.forget_me.button(words("button-forget-me"))]])


@screen(ConfirmForgetting)
def confirm_forgetting(reader: Reader) -> Screen:
    words = reader.words
    yes = styled(actions.forget_me.button(words("button-really-forget"), "yes"), "danger")
    return Screen(words("confirm-forgetting"), [[yes], [close_button(words)]])
