"""The parameters of a call, from a query string, a form, multipart data or JSON."""

import json
import re
from typing import Any
from urllib.parse import parse_qsl

from playground.errors import Json, bad_request
from playground.files import Upload

NUMBERS = (
    "chat_id",
    "user_id",
    "message_id",
    "receiver_user_id",
    "ephemeral_message_id",
    "message_thread_id",
    "offset",
    "limit",
    "timeout",
    "max_connections",
)
FLAGS = ("show_alert", "disable_notification", "drop_pending_updates")
OBJECTS = (
    "reply_markup",
    "reply_parameters",
    "link_preview_options",
    "media",
    "scope",
    "menu_button",
    "ephemeral_message_parameters",
)
ARRAYS = ("allowed_updates", "commands")
WORDS = ("text", "caption", "url", "secret_token", "description", "short_description")
BOUNDARY = re.compile(r'boundary="?([^";]+)')
PART_NAME = re.compile(r'; name="([^"]*)"')
FILE_NAME = re.compile(r'; filename="([^"]*)"')


def read_params(query: str, content_type: str, body: bytes) -> Json:
    try:
        params: Json = dict(parse_qsl(query, errors="strict"))
        if content_type.startswith("application/json"):
            params.update(_json_object(body))
        elif content_type.startswith("multipart/form-data"):
            params.update(_multipart(content_type, body))
        else:
            params.update(parse_qsl(body.decode(), keep_blank_values=True, errors="strict"))
    except UnicodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    return {name: _decode(name, value) for name, value in params.items() if value is not None}


def _json_object(body: bytes) -> Json:
    try:
        params = json.loads(body or b"{}")
    except ValueError:
        params = None
    if not isinstance(params, dict):
        raise bad_request("can't parse JSON object")
    json.dumps(params, ensure_ascii=False).encode()  # fails on half a surrogate pair
    return params


def _multipart(content_type: str, body: bytes) -> Json:
    boundary = BOUNDARY.search(content_type)
    if not boundary:
        raise bad_request("boundary not found")
    params: Json = {}
    for part in (b"\r\n" + body).split(b"\r\n--" + boundary[1].encode())[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        name, file_name = PART_NAME.search(head.decode()), FILE_NAME.search(head.decode())
        if name:
            params[name[1]] = Upload(file_name[1], content) if file_name else content.decode()
    return params


def _decode(name: str, value: Any) -> Any:
    """A form brings every value as a string."""
    if name in FLAGS:
        return str(value).lower() in ("true", "yes", "1")
    if name in NUMBERS:
        try:
            return int(str(value).partition(".")[0])
        except ValueError:
            if name == "chat_id":
                return str(value)
            raise bad_request(f"invalid {name} specified") from None
    # A photo is a file, except for the bot's own, which is an object.
    if name in OBJECTS or name in ARRAYS or (name == "photo" and str(value).startswith("{")):
        try:
            decoded = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            decoded = None
        if not isinstance(decoded, list if name in ARRAYS else dict):
            raise bad_request(f"can't parse {name} JSON object")
        return decoded
    return str(value) if name in WORDS else value
