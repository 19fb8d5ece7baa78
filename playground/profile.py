"""What the bot says of itself: command menus, descriptions and its picture."""

from playground.backend import Account
from playground.chats import Group
from playground.errors import Json
from playground.files import File
from playground.messages import Chat


class Profile:
    """Everything is keyed by a language too; "" is for all the others."""

    def __init__(self) -> None:
        self.commands: dict[tuple[str, str], list[Json]] = {}
        self.menu_button: Json = {"type": "commands"}  # of every private chat
        self.photo: File | None = None
        self.texts: dict[tuple[str, str], str] = {}

    def menu(self, user: Account, chat: Chat) -> list[Json]:
        """The commands that this person's app offers in this chat."""
        chats = "all_group_chats" if isinstance(chat, Group) else "all_private_chats"
        for scope in (chats, "default"):
            for language in (_language(user), ""):
                if commands := self.commands.get((scope, language)):
                    return commands
        return []

    def text(self, kind: str, user: Account) -> str:
        """The `description` or `short_description` that this person sees."""
        return self.texts.get((kind, _language(user))) or self.texts.get((kind, ""), "")


def _language(user: Account) -> str:
    return (user.language or "").partition("-")[0]
