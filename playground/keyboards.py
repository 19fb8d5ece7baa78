"""Inline keyboards."""

import re
from dataclasses import dataclass
from typing import Any

from playground.errors import Json, bad_request
from playground.markup import LINK

MAX_BUTTONS = 100
MAX_IN_ROW = 8
MAX_DATA_BYTES = 64
# Telegram takes only HTTPS. The playground has no certificate, so this machine may do without.
WEB_APP_URL = re.compile(r"(https://[^/\s]+|http://(127\.0\.0\.1|localhost)(:\d+)?)(/\S*)?")
STYLES = (None, "primary", "success", "danger")


@dataclass(frozen=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None  # a Mini App's address

    def to_json(self) -> Json:
        button: Json = {"text": self.text}
        for name, value in ("callback_data", self.data), ("url", self.url), ("style", self.style):
            if value is not None:
                button[name] = value
        if self.web_app:
            button["web_app"] = {"url": self.web_app}
        return button


Keyboard = tuple[tuple[Button, ...], ...]


def parse_keyboard(markup: Json | None, private: bool) -> Keyboard:
    if not markup:
        return ()
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    # Telegram may cut a keyboard to size without a word; a refusal shows the mistake.
    if sum(map(len, rows)) > MAX_BUTTONS or any(len(row) > MAX_IN_ROW for row in rows):
        raise bad_request("reply markup is too long")
    keyboard = tuple(tuple(map(_parse_button, row)) for row in rows if row)
    if not private and any(button.web_app for row in keyboard for button in row):
        raise bad_request("BUTTON_TYPE_INVALID")
    return keyboard


def web_app_url(web_app: Any) -> str:
    url = str(web_app.get("url", "")) if isinstance(web_app, dict) else ""
    if not WEB_APP_URL.fullmatch(url):
        raise bad_request(f"Web App URL '{url}' is invalid: Only HTTPS links are allowed")
    return url


def _parse_button(button: Any) -> Button:
    unparsable = "can't parse inline keyboard button: "
    if not isinstance(button, dict) or not isinstance(button.get("text"), str):
        raise bad_request(unparsable + 'Can\'t find field "text"')
    text, style = button["text"], button.get("style")
    if not text.strip():
        raise bad_request("BUTTON_TEXT_INVALID")
    if style not in STYLES:
        raise bad_request(unparsable + "invalid button style specified")
    if url := button.get("url"):
        if not LINK.fullmatch(str(url)):
            raise bad_request(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
        return Button(text, url=url, style=style)
    if "web_app" in button:
        return Button(text, style=style, web_app=web_app_url(button["web_app"]))
    if data := button.get("callback_data"):
        if len(str(data).encode()) > MAX_DATA_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")
        return Button(text, data=str(data), style=style)
    raise bad_request(unparsable + "Text buttons are unallowed in the inline keyboard")
