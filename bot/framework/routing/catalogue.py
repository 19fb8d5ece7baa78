"""Every action that the features declare."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from bot.framework.discovery import of_the_features
from bot.framework.routing.actions import Action


@dataclass(frozen=True)
class Catalogue:
    commands: Mapping[str, Action[...]]
    buttons: Mapping[str, Action[...]]  # by verb

    def menu(self, private: bool) -> list[str]:
        """The commands that Telegram lists, in order."""
        positions = {
            name: action.private_menu if private else action.group_menu
            for name, action in self.commands.items()
        }
        listed = sorted((at, name) for name, at in positions.items() if at is not None)
        return [name for _, name in listed]


@cache
def catalogue() -> Catalogue:
    actions = of_the_features(Action)
    return Catalogue(_by(lambda a: a.command, actions), _by(lambda a: a.verb, actions))


def _by(
    name: Callable[[Action[...]], str], actions: Iterable[Action[...]]
) -> dict[str, Action[...]]:
    found: dict[str, Action[...]] = {}
    for action in filter(name, actions):
        if found.setdefault(name(action), action) is not action:
            raise ValueError(f"two actions are declared as {name(action)!r}")
    return found
