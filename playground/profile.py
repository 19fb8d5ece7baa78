"""What the bot says of itself: command menus, descriptions and its picture."""

from playground.backend import Account
from playground.chats import Chat, Group
from playground.errors import Json
from playground.files import File
from playground.members import ADMINS

# The type of a scope, then its chat id and user id where it has them.
Scope = tuple[str | int, ...]


class Profile:
    """Everything is keyed by a language too; "" is for all the others."""

    def __init__(self) -> None:
        self.commands: dict[tuple[Scope, str], list[Json]] = {}
        self.menu_button: Json = {"type": "commands"}  # of every private chat
        self.photo: File | None = None
        self.texts: dict[tuple[str, str], str] = {}

    def menu(self, user: Account, chat: Chat) -> list[Json]:
        """The commands that this person's app offers in this chat."""
        for scope in _scopes(user, chat):
            for language in (_language(user), ""):
                if commands := self.commands.get((scope, language)):
                    return commands
        return []

    def text(self, kind: str, user: Account) -> str:
        """The `description` or `short_description` that this person sees."""
        return self.texts.get((kind, _language(user))) or self.texts.get((kind, ""), "")


def _language(user: Account) -> str:
    return (user.language or "").partition("-")[0]


def _scopes(user: Account, chat: Chat) -> list[Scope]:
    if not isinstance(chat, Group):
        return [("chat", chat.id), ("all_private_chats",), ("default",)]
    scopes: list[Scope] = [
        ("chat_member", chat.id, user.id),
        ("chat_administrators", chat.id),
        ("chat", chat.id),
        ("all_chat_administrators",),
        ("all_group_chats",),
        ("default",),
    ]
    if chat.statuses.get(user.id) in ADMINS:
        return scopes
    return [scope for scope in scopes if not str(scope[0]).endswith("administrators")]
