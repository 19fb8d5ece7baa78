"""What a visitor can do on the page. Each action takes the request's JSON and answers in JSON."""

import asyncio
import contextlib
from typing import TypeVar

from playground.chats import Group
from playground.errors import Impossible, Json
from playground.launch_data import launch_data
from playground.markup import units
from playground.messages import Chat
from playground.methods.writing import MAX_TEXT
from playground.page.changes import Changes
from playground.page.snapshot import page_id
from playground.people import User
from playground.taps import ANSWER_SECONDS
from playground.telegram import Telegram

LANGUAGES = ("en", "ru")
MAX_NAME = 64
MAX_PEOPLE = 12
MAX_GROUPS = 8

T = TypeVar("T")


class Actions:
    def __init__(self, telegram: Telegram, changes: Changes) -> None:
        self._telegram = telegram
        self._changes = changes

    async def say(self, request: Json) -> Json:
        chat = self._chat(request)
        replied = chat.find(_field(request, "reply_to", int)) if request.get("reply_to") else None
        self._person(request).say(chat, _words(request, "text", MAX_TEXT), reply_to=replied)
        return {}

    async def tap(self, request: Json) -> Json:
        """Answers when the bot does, or when it is too late for it to."""
        person, data = self._person(request), _field(request, "data", str)
        seen, wanted = self._chat(request).seen_by(person), _field(request, "message", int)
        message = next((message for message in seen if page_id(message) == wanted), None)
        if message is None:
            return {"gone": True}
        tap = person.tap(message, data)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(ANSWER_SECONDS):
                while not tap.answered:
                    await self._changes.upcoming().wait()
        return {"answered": tap.answered, "text": tap.text, "alert": tap.alert, "url": tap.url}

    async def open_link(self, request: Json) -> Json:
        chat = self._chat(request)
        group = chat if isinstance(chat, Group) else None
        self._person(request).open_link(_field(request, "url", str), group)
        return {}

    async def launch_app(self, request: Json) -> Json:
        """From a `?startapp=` link, if the request has one, or else from a button."""
        telegram, person = self._telegram, self._person(request)
        if "link" in request:
            return {"launchData": telegram.open_app(person, _field(request, "link", str))}
        return {"launchData": launch_data(telegram.token, person, telegram.clock())}

    async def set_admin(self, request: Json) -> Json:
        group = self._chat(request)
        if not isinstance(group, Group) or not group.has_bot:
            raise Impossible("The bot can be an admin only of a group that it is in.")
        if _field(request, "admin", bool):
            group.promote_bot()
        else:
            group.demote_bot()
        return {}

    async def set_language(self, request: Json) -> Json:
        self._person(request).language = _language(request)
        return {}

    async def add_person(self, request: Json) -> Json:
        if len(self._telegram.users) >= MAX_PEOPLE:
            raise Impossible(f"The playground holds at most {MAX_PEOPLE} people.")
        person = self._telegram.add_user(_words(request, "name", MAX_NAME), _language(request))
        for group in self._telegram.groups:
            person.join(group)
        return {"id": person.id}

    async def add_group(self, request: Json) -> Json:
        if len(self._telegram.groups) >= MAX_GROUPS:
            raise Impossible(f"The playground holds at most {MAX_GROUPS} groups.")
        owner = self._person(request)
        others = [user for user in self._telegram.users.values() if user is not owner]
        group = self._telegram.add_group(_words(request, "title", MAX_NAME), [owner, *others])
        return {"id": group.id}

    def _person(self, request: Json) -> User:
        if person := self._telegram.users.get(_field(request, "person", int)):
            return person
        raise Impossible("There is no such person.")

    def _chat(self, request: Json) -> Chat:
        if chat := self._telegram.chats.get(_field(request, "chat", int)):
            return chat
        raise Impossible("There is no such chat.")


def _field(request: Json, name: str, kind: type[T]) -> T:
    value = request.get(name)
    if not isinstance(value, kind):
        raise Impossible(f"The field {name} must be of type {kind.__name__}.")
    return value


def _words(request: Json, name: str, longest: int) -> str:
    # A browser that cuts text to length may leave half of an emoji.
    words = _field(request, name, str).encode(errors="ignore").decode().strip()
    if not 1 <= units(words) <= longest:
        raise Impossible(f"The {name} must be 1 to {longest} characters long.")
    return words


def _language(request: Json) -> str:
    language = _field(request, "language", str)
    if language not in LANGUAGES:
        raise Impossible(f"The language must be one of: {', '.join(LANGUAGES)}.")
    return language
