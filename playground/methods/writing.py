"""Sending, editing and deleting messages, and answering taps."""

from playground.autolinks import with_links
from playground.chats import Group
from playground.errors import Json, bad_request
from playground.files import File
from playground.keyboards import parse_keyboard
from playground.markup import Formatted, parse_html, trimmed, units
from playground.messages import Chat, Message
from playground.methods.ephemeral import addressee, find
from playground.people import deep_link
from playground.telegram import Telegram

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_ENTITIES = 100
MAX_ANSWER = 200
DELETABLE_SECONDS = 48 * 3600
MENTION = "tg://user?id="
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly "
    "the same as a current content and reply markup of the message"
)


def send_message(telegram: Telegram, params: Json) -> Json:
    return _send(telegram, params, _text(telegram, params, "message is too long"), None)


def send_file(kind: str, telegram: Telegram, params: Json) -> Json:
    caption = _caption(telegram, params, "message caption is too long")
    return _send(telegram, params, caption, _file(telegram, params, kind, params.get(kind)))


def edit_text(telegram: Telegram, params: Json, *, ephemeral: bool = False) -> Json | bool:
    text = _text(telegram, params, "MESSAGE_TOO_LONG")
    message = _editable(telegram, params, ephemeral)
    if message.file:
        raise bad_request("there is no text in the message to edit")
    if ephemeral and units(text.text) > MAX_CAPTION:
        raise bad_request("MESSAGE_TOO_LONG")
    return _edit(telegram, message, params, text, None)


def edit_caption(telegram: Telegram, params: Json, *, ephemeral: bool = False) -> Json | bool:
    caption = _caption(telegram, params, "MEDIA_CAPTION_TOO_LONG")
    message = _editable(telegram, params, ephemeral)
    if not message.file:
        raise bad_request("there is no caption in the message to edit")
    return _edit(telegram, message, params, caption, message.file)


def edit_media(telegram: Telegram, params: Json, *, ephemeral: bool = False) -> Json | bool:
    """A text message may gain a picture, but no edit takes one away."""
    media = params.get("media")
    if not media:
        raise bad_request('parameter "media" is required')
    kind = media.get("type")
    if kind not in ("photo", "document"):
        raise bad_request(f'can\'t parse InputMedia: type "{kind}" is unsupported')
    caption = _caption(telegram, media, "MEDIA_CAPTION_TOO_LONG")
    message = _editable(telegram, params, ephemeral)
    message.chat.check_sending(kind, None)
    return _edit(
        telegram, message, params, caption, _file(telegram, params, kind, media.get("media"))
    )


def edit_keyboard(telegram: Telegram, params: Json, *, ephemeral: bool = False) -> Json | bool:
    message = _editable(telegram, params, ephemeral)
    return _edit(telegram, message, params, Formatted(message.text, message.entities), message.file)


def delete_message(telegram: Telegram, params: Json) -> bool:
    chat = telegram.chat_for_bot(params.get("chat_id"), write=True)
    message = chat.find(params.get("message_id", 0))
    if message is None:
        raise bad_request("message to delete not found")
    allowed = message.from_bot or not isinstance(chat, Group) or chat.bot_status == "administrator"
    if not allowed or telegram.clock() - message.sent_at >= DELETABLE_SECONDS:
        raise bad_request("message can't be deleted")
    chat.delete(message)
    return True


def answer_tap(telegram: Telegram, params: Json) -> bool:
    tap = telegram.taps.unanswered(params.get("callback_query_id", ""))
    text, url = params.get("text", ""), params.get("url") or None
    if units(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and (deep_link(url, telegram.username) or ("", ""))[0] != "start":
        raise bad_request("URL_INVALID")
    tap.text, tap.alert, tap.url = text, params.get("show_alert", False), url
    tap.answered_at = telegram.clock()
    return True


def _send(telegram: Telegram, params: Json, words: Formatted, file: File | None) -> Json:
    chat = telegram.chat_for_bot(params.get("chat_id"), write=True)
    keyboard = parse_keyboard(params.get("reply_markup"), private=not isinstance(chat, Group))
    reply_to = _replied(chat, params)
    thread = params.get("message_thread_id") or (reply_to.thread if reply_to else None)
    chat.check_sending(file.kind if file else "text message", thread)
    only_for = addressee(telegram, chat, params)
    telegram.flood.charge(chat.id)
    content = {
        "text": words.text,
        "entities": words.entities,
        "keyboard": keyboard,
        "file": file,
        "thread": thread,
        "reply_to": reply_to,
        "silent": params.get("disable_notification", False),
    }
    if only_for:
        receiver, replaces = only_for
        lost = not telegram.ephemeral.arrives()
        return chat.post_ephemeral(receiver, replaces=replaces, lost=lost, **content).to_json()
    if isinstance(chat, Group):
        chat.bot_spoke_last = True
    return chat.post(telegram.bot, **content).to_json()


def _replied(chat: Chat, params: Json) -> Message | None:
    reply = params.get("reply_parameters", {})
    message_id = reply.get("message_id")
    message = chat.find(message_id) if isinstance(message_id, int) else None
    if message_id and not message and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def _editable(telegram: Telegram, params: Json, ephemeral: bool) -> Message:
    if ephemeral:
        return find(telegram, params, "edit")
    chat_id = params.get("chat_id", 0)
    if chat_id in telegram.chats and telegram.chats[chat_id].id != chat_id:
        # Unlike a new message, an edit is not told that the group has been upgraded.
        raise bad_request("message to edit not found")
    chat = telegram.chat_for_bot(chat_id, write=True)
    message = chat.find(params.get("message_id", 0))
    if message is None:
        raise bad_request("message to edit not found")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    if isinstance(chat, Group) and chat.muted and chat.bot_status != "administrator":
        raise bad_request("CHAT_WRITE_FORBIDDEN")
    return message


def _edit(
    telegram: Telegram, message: Message, params: Json, words: Formatted, file: File | None
) -> Json | bool:
    """An edit that brings no keyboard removes the old one."""
    private = not isinstance(message.chat, Group)
    new = (words.text, words.entities, parse_keyboard(params.get("reply_markup"), private), file)
    telegram.flood.charge(message.chat.id)
    if message.receiver and not telegram.ephemeral.arrives():
        return True
    if new == (message.text, message.entities, message.keyboard, message.file):
        raise bad_request(NOT_MODIFIED)
    message.text, message.entities, message.keyboard, message.file = new
    message.edited_at = telegram.clock()
    message.edits += 1
    return True if message.receiver else message.to_json()


def _file(telegram: Telegram, params: Json, kind: str, source: object) -> File:
    if isinstance(source, str) and source.startswith("attach://"):
        source = params.get(source.removeprefix("attach://"))
    return telegram.files.accept(kind, source)


def _text(telegram: Telegram, params: Json, too_long: str) -> Formatted:
    text = _formatted(telegram, params.get("text", ""), params)
    if not text.text.strip():
        raise bad_request("message text is empty")
    if units(text.text) > MAX_TEXT:
        raise bad_request(too_long)
    return text


def _caption(telegram: Telegram, params: Json, too_long: str) -> Formatted:
    caption = _formatted(telegram, str(params.get("caption", "")), params)
    if units(caption.text) > MAX_CAPTION:
        raise bad_request(too_long)
    return caption


def _formatted(telegram: Telegram, text: str, params: Json) -> Formatted:
    mode = str(params.get("parse_mode") or "").lower()
    if mode not in ("", "html"):
        raise bad_request("unsupported parse_mode")
    words = trimmed(parse_html(text) if mode else Formatted(text))
    # Telegram drops the formatting past its limit without a word; a refusal shows the mistake.
    if len(words.entities) > MAX_ENTITIES:
        raise bad_request("ENTITIES_TOO_LONG")
    entities = (_with_mention(telegram, entity) for entity in words.entities)
    return with_links(Formatted(words.text, tuple(entity for entity in entities if entity)))


def _with_mention(telegram: Telegram, entity: Json) -> Json | None:
    """A link to a user becomes a mention, or plain text if there is no such user."""
    if not entity.get("url", "").startswith(MENTION):
        return entity
    user_id = entity["url"].removeprefix(MENTION)
    user = telegram.users.get(int(user_id)) if user_id.isdecimal() else None
    if user is None:
        return None
    span = {"offset": entity["offset"], "length": entity["length"]}
    return {"type": "text_mention", **span, "user": user.to_json()}
