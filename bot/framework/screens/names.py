"""Names as people choose them, made fit to show."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence

from games.kit.chat.text import length
from locales.loader import Words
from table.model import Phase, Player, Presence, Table

LONGEST_NAME = 16
LONGEST_TITLE = 32
COMPUTER_MARK = "🤖"
STAND_IN_MARK = "💤"
# Letters, marks and symbols by category, yet they draw nothing.
BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
# Telegram would make a command or a mention of these.
LOOKALIKES = (("/", "∕"), ("@", "＠"))
# Nobody poses as a computer, the player to move, or the winner.
MARKERS = re.compile(f"[{COMPUTER_MARK}{STAND_IN_MARK}▶►⏵👉🏆][\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]*")
LINKABLE = re.compile(r"[^\s.]\.\w\w|\d\.\d|[#$]\w")
JOINERS = "\u200c\u200d"
VARIATION_SELECTORS = re.compile("[\u180b-\u180d\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
FLAG_TAGS = re.compile("[\U000e0020-\U000e007f]")
# One character to a reader: a flag, or a sign with whatever modifies it or is joined to it.
MODIFIERS = "[\u0300-\u036f\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
CHARACTER = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|.(?:{MODIFIERS}|[{JOINERS}].)*")
JOINED_ALLOWANCE = 10  # UTF-16 units, beyond the limit, for signs that are drawn as one


def tidy(name: str, longest: int = LONGEST_NAME, keep_end: bool = False) -> str:
    """Plain text on one line, with nothing invisible. It may come out empty."""
    name = MARKERS.sub("", unicodedata.normalize("NFC", " ".join(name.split())))
    for sign, lookalike in LOOKALIKES:
        name = name.replace(sign, lookalike)
    name = " ".join("".join(c for at, c in enumerate(name) if _shows(name, at)).split())
    if all(_category(c)[0] in "MZC" for c in name):
        return ""
    characters = CHARACTER.findall(name)
    if len(_fitting(characters, longest)) == len(characters):
        return name
    end = _fitting(reversed(characters), longest // 2)[::-1] if keep_end else []
    start = _fitting(characters, longest - 1 - length("".join(end)))
    return f"{''.join(start).rstrip()}…{''.join(end).lstrip()}"


def as_text(name: str) -> str:
    """For a place in an HTML message. A right-to-left name must not turn its line round."""
    escaped = html.escape(name, quote=False)
    if LINKABLE.search(name):  # Telegram makes no links within code
        escaped = f"<code>{escaped}</code>"
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"\u200e{escaped}\u200e" if right_to_left else escaped


def plain_names(table: Table, words: Words) -> list[str]:
    """Each seat's name: never blank, and never the same as another."""
    return told_apart(
        [
            ((p.person is None, p.holder or 0), _name(p, seat, words), p.other_name)
            for seat, p in enumerate(table.players)
        ]
    )


def told_apart(people: Sequence[tuple[tuple[int, ...], str, str]]) -> list[str]:
    """Each is given as an order, a name and another name. Of namesakes the first in that order
    keeps the name, so that it never depends on who sat where."""
    own = {_look(name) for _, name, _ in people}
    labels: dict[int, str] = {}
    for at in sorted(range(len(people)), key=lambda at: people[at][0]):
        _, name, other_name = people[at]
        taken = set(map(_look, labels.values()))
        if _look(name) in taken:
            spare = (other_name, *(f"{name} {number}" for number in range(2, 2 * len(people) + 2)))
            name = next(label for label in spare if label and _look(label) not in own | taken)
        labels[at] = name
    return [labels[at] for at in range(len(people))]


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


def _shows(name: str, at: int) -> bool:
    """A joiner does between emoji and in Arabic script, and a tag does in a flag."""
    character, around = name[at], name[max(0, at - 1) : at] + name[at + 1 : at + 2]
    if character in JOINERS:
        joins = (
            _category(c) in ("So", "Sk", "Mn") or unicodedata.bidirectional(c) == "AL"
            for c in around
        )
        return len(around) == 2 and all(joins) and not set(around) & set(BLANKS)
    if FLAG_TAGS.match(character):
        return FLAG_TAGS.sub("", name[max(0, at - 7) : at]).endswith("🏴")
    return character not in BLANKS and _category(character) not in ("Cc", "Cf", "Cs", "Co")


def _fitting(characters: Iterable[str], room: int) -> list[str]:
    """As many whole characters as there is room for."""
    kept, spare = [], JOINED_ALLOWANCE
    for character in characters:
        free = min(spare, length(character) - 2) if "\u200d" in character else 0
        spare, room = spare - free, room - length(character) + free
        if room < 0:
            break
        kept.append(character)
    return kept


def _look(name: str) -> str:
    """The same for two names that a reader would take for one."""
    return VARIATION_SELECTORS.sub("", name).casefold()


def _category(character: str) -> str:
    return unicodedata.category(character)
