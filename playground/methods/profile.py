"""Command menus, descriptions and the bot's picture."""

import re

from playground.errors import Json, bad_request
from playground.files import Upload
from playground.keyboards import web_app_url
from playground.markup import units
from playground.telegram import Telegram

COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")
LANGUAGE = re.compile(r"([a-z]{2})?")
SCOPES = ("default", "all_private_chats", "all_group_chats")
TEXT_LIMITS = {
    "description": (512, "BOT_DESC_INVALID"),
    "short_description": (120, "BOT_SHARETEXT_INVALID"),
}


def set_commands(telegram: Telegram, params: Json) -> bool:
    commands = params.get("commands", [])
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not isinstance(command, dict) or not COMMAND_NAME.fullmatch(
            str(command.get("command", ""))
        ):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= units(str(command.get("description", "")).strip()) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    key = _scope(params), _language(params)
    telegram.flood.charge_profile()
    telegram.profile.commands[key] = commands
    return True


def get_commands(telegram: Telegram, params: Json) -> list[Json]:
    return telegram.profile.commands.get((_scope(params), _language(params)), [])


def set_text(kind: str, telegram: Telegram, params: Json) -> bool:
    text, (longest, refusal) = params.get(kind, ""), TEXT_LIMITS[kind]
    if units(text) > longest:
        raise bad_request(refusal)
    key = kind, _language(params)
    telegram.flood.charge_profile()
    telegram.profile.texts[key] = text
    return True


def get_text(kind: str, telegram: Telegram, params: Json) -> Json:
    return {kind: telegram.profile.texts.get((kind, _language(params)), "")}


def set_menu_button(telegram: Telegram, params: Json) -> bool:
    """Only the button that all private chats share."""
    button = params.get("menu_button", {"type": "default"})
    if button.get("type") == "web_app":
        web_app_url(button.get("web_app"))
        if not str(button.get("text", "")).strip():
            raise bad_request("menu button text must be non-empty")
    elif button.get("type") not in ("default", "commands"):
        raise bad_request("can't parse menu button: MenuButton has unsupported type")
    telegram.flood.charge_profile()
    telegram.profile.menu_button = button if button["type"] == "web_app" else {"type": "commands"}
    return True


def get_menu_button(telegram: Telegram, params: Json) -> Json:
    return telegram.profile.menu_button


def set_photo(telegram: Telegram, params: Json) -> bool:
    photo = params.get("photo")
    if not isinstance(photo, dict) or photo.get("type") != "static":
        raise bad_request("can't parse InputProfilePhoto")
    upload = params.get(str(photo.get("photo")).removeprefix("attach://"))
    if not isinstance(upload, Upload):
        raise bad_request("a profile photo must be uploaded as a new file")
    file = telegram.files.accept("photo", upload)
    telegram.flood.charge_profile()
    telegram.profile.photo = file
    return True


def get_photos(telegram: Telegram, params: Json) -> Json:
    """People have none."""
    user_id = params.get("user_id")
    if user_id != telegram.bot_id and user_id not in telegram.users:
        raise bad_request("user not found")
    photo = telegram.profile.photo if user_id == telegram.bot_id else None
    photos = [[photo.to_json()]] if photo else []
    return {"total_count": len(photos), "photos": photos}


def _language(params: Json) -> str:
    language: str = params.get("language_code", "")
    if not LANGUAGE.fullmatch(language):
        raise bad_request("invalid language code specified")
    return language


def _scope(params: Json) -> str:
    scope: str = params.get("scope", {"type": "default"}).get("type")
    if scope not in SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    return scope
