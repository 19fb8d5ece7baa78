"""Tells whether a message would look different from what a chat shows."""

import hashlib
from operator import attrgetter

from bot.framework.screens.screen import Screen
from games.kit.pictures.picture import Picture

LOOK_OF_A_BUTTON = attrgetter(
    "text", "callback_data", "url", "style", "web_app", "copy_text", "switch_inline_query"
)


def digest_of(drawn: Screen | Picture) -> str:
    look: object = drawn
    if isinstance(drawn, Screen):  # the library's buttons are slow to print whole
        rows = [[LOOK_OF_A_BUTTON(button) for button in row] for row in drawn.rows]
        look = (drawn.text, rows, drawn.picture, drawn.file)
    return hashlib.blake2b(repr(look).encode(), digest_size=12).hexdigest()
