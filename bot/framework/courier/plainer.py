"""The plainer forms of a message that Telegram has refused, so that no refusal stops a game."""

import html
from dataclasses import replace
from enum import IntEnum

from telegram.constants import MessageLimit

from bot.framework.screens.screen import Button, Screen
from games.kit.chat.text import cut, plain


class Form(IntEnum):
    WHOLE = 0
    WITHOUT_PICTURE = 1
    BARE = 2  # no markup, and only the buttons that come back to us
    BARE_AND_NEW = 3  # not as an edit


def in_form(screen: Screen, form: Form) -> Screen:
    if form >= Form.WITHOUT_PICTURE:
        screen = screen.without_picture()
    if form < Form.BARE:
        return screen
    rows = (
        [Button(b.text, callback_data=b.callback_data) for b in row if b.callback_data]
        for row in screen.rows
    )
    return replace(
        screen,
        text=html.escape(cut(plain(screen.text), MessageLimit.MAX_TEXT_LENGTH)),
        rows=[row for row in rows if row],
        if_sent_anew=screen.if_sent_anew and in_form(screen.if_sent_anew, form),
    )


def after_a_refusal(screen: Screen, form: Form, was_an_edit: bool) -> Form | None:
    """`screen` is what was refused. `None` if there is nothing plainer."""
    if screen.picture:
        return Form.WITHOUT_PICTURE
    if form < Form.BARE:
        return Form.BARE
    return Form.BARE_AND_NEW if was_an_edit else None
