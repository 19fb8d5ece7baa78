"""Names as people choose them, made fit to show."""

import html
import unicodedata

from bot.screens.text import cut
from locales.loader import Words
from table.model import Phase, Player, Presence, Table

LONGEST_NAME = 16
LONGEST_TITLE = 32
COMPUTER_MARK = "🤖"
STAND_IN_MARK = "💤"
# Letters, marks and symbols by category, yet they draw nothing.
BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
# Telegram would make a command or a mention of these; and nobody poses as a computer.
LOOKALIKES = (("/", "∕"), ("@", "＠"), (COMPUTER_MARK, ""), (STAND_IN_MARK, ""))


def tidy(name: str, longest: int = LONGEST_NAME) -> str:
    """Plain text on one line, with nothing invisible. It may come out empty."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    for sign, lookalike in LOOKALIKES:
        name = name.replace(sign, lookalike)
    kept = (c for c in name if c not in BLANKS and _category(c) not in ("Cc", "Cf", "Cs", "Co"))
    name = " ".join("".join(kept).split())
    return cut(name, longest) if any(_category(c)[0] not in "MZ" for c in name) else ""


def as_text(name: str) -> str:
    """For a place in an HTML message. A right-to-left name must not turn its line round."""
    escaped = html.escape(name, quote=False)
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"\u200e{escaped}\u200e" if right_to_left else escaped


def plain_names(table: Table, words: Words) -> list[str]:
    """Each seat's name: never blank, and never the same as another."""
    names: list[str] = []
    for seat, player in enumerate(table.players):
        name = base = _name(player, seat, words)
        number = 1
        while _look(name) in map(_look, names):
            number += 1
            name = f"{base} {number}"
        names.append(name)
    return names


def seat_names(table: Table, words: Words) -> list[str]:
    """The same for HTML, marking the seats in which a stand-in is playing."""
    playing = table.phase is Phase.PLAYING
    return [
        as_text(name) + (f" {STAND_IN_MARK}" if playing and p.presence is not Presence.HERE else "")
        for name, p in zip(plain_names(table, words), table.players, strict=True)
    ]


def person_name(name: str, words: Words) -> str:
    """For HTML, like `seat_names`, where there is no seat to go by."""
    return as_text(name or words("somebody"))


def _name(player: Player, seat: int, words: Words) -> str:
    if player.level:
        characters = words(f"computer-names-{player.level}").split(", ")
        return f"{COMPUTER_MARK} {characters[player.character % len(characters)]}"
    if player.guest and not player.name:
        return words("guest-number", number=player.guest)
    return player.name or words("nameless", number=seat + 1)


def _look(name: str) -> str:
    """The same for two names that a reader would take for one."""
    seen = (c for c in name if "VARIATION SELECTOR" not in unicodedata.name(c, ""))
    return "".join(seen).casefold()


def _category(character: str) -> str:
    return unicodedata.category(character)
