"""Names as people choose them, made fit to show."""

import html
import unicodedata
from collections.abc import Iterable, Sequence

import regex

from games.kit.chat.text import characters, length
from locales.loader import Words
from table.model import Phase, Player, Presence, Table

LONGEST_NAME = 16
LONGEST_TITLE = 32
COMPUTER_MARK = "🤖"
STAND_IN_MARK = "💤"
# Telegram would make a command or a mention of these.
LOOKALIKES = (("/", "∕"), ("@", "＠"))
# Marks that would let a name pose as a computer, the player to move, or the winner.
MARKERS = regex.compile(rf"[{COMPUTER_MARK}{STAND_IN_MARK}▶►⏵👉🏆][\p{{VS}}\p{{Emoji_Modifier}}]*")
LINKABLE = regex.compile(r"[^\s.]\.\w\w|\d\.\d|[#$]\w")
# Invisible characters that never affect how their neighbours are drawn.
INVISIBLE = regex.compile(
    r"(?![\p{Join_Control}\p{VS}\p{Block=Tags}])"
    r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\p{Co}\N{BRAILLE PATTERN BLANK}]"
)
# A joiner or a tag character in a place where it has no effect.
STRAY = regex.compile(
    r"""(?!
        (?<=\p{ccc=Virama}) . | . \p{ccc=Virama}                   # Indic scripts
      | (?<=[\p{jt=D}\p{jt=R}]\p{jt=T}*) . [\p{jt=D}\p{jt=R}]      # Arabic and its like
      | (?<=\p{ExtPict}[\p{VS}\p{Emoji_Modifier}]?) . \p{ExtPict}  # emoji
    ) \p{Join_Control}
    | (?<!🏴\p{Block=Tags}{0,6}) \p{Block=Tags}""",
    regex.VERBOSE,
)
BLANK = regex.compile(r"[\p{M}\p{Z}\p{Cf}]*")
IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
JOINED_ALLOWANCE = 10  # UTF-16 units, beyond the limit, for signs that are drawn as one


def tidy(name: str, longest: int = LONGEST_NAME, keep_end: bool = False) -> str:
    """Plain text on one line, with nothing invisible. It may come out empty."""
    name = MARKERS.sub("", INVISIBLE.sub("", " ".join(name.split())))
    for sign, lookalike in LOOKALIKES:
        name = name.replace(sign, lookalike)
    name = " ".join(unicodedata.normalize("NFC", STRAY.sub("", name)).split())
    if BLANK.fullmatch(name):
        return ""
    whole = characters(name)
    if len(_fitting(whole, longest)) == len(whole):
        return name
    end = _fitting(reversed(whole), longest // 2)[::-1] if keep_end else []
    start = _fitting(whole, longest - 1 - length("".join(end)))
    return f"{''.join(start).rstrip().rstrip('…')}…{''.join(end).lstrip()}"


def as_text(name: str) -> str:
    """For a place in an HTML message. A right-to-left name must not turn its line round."""
    escaped = html.escape(name, quote=False)
    if LINKABLE.search(name):  # Telegram makes no links within code
        escaped = f"<code>{escaped}</code>"
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"\u200e{escaped}\u200e" if right_to_left else escaped


def plain_names(table: Table, words: Words) -> list[str]:
    """Each seat's name: never blank, and never the same as another."""
    return names_of(table.players, words)


def names_of(players: Sequence[Player], words: Words) -> list[str]:
    return told_apart(
        [
            ((p.person is None, p.holder or 0, p.guest), _name(p, seat, words), p.other_name)
            for seat, p in enumerate(players)
        ]
    )


def told_apart(people: Sequence[tuple[tuple[int, ...], str, str]]) -> list[str]:
    """A distinct name for each person, given as a sort key, a name and another name.

    Among namesakes the lowest key keeps the name, so the result does not depend on the seating.
    """
    own = {_look(name) for _, name, _ in people}
    labels: dict[int, str] = {}
    taken: set[str] = set()
    for at in sorted(range(len(people)), key=lambda at: people[at][0]):
        _, name, other_name = people[at]
        if _look(name) in taken:
            spare = (other_name, *(f"{name} {number}" for number in range(2, 2 * len(people) + 2)))
            name = next(label for label in spare if label and _look(label) not in own | taken)
        labels[at] = name
        taken.add(_look(name))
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


def _fitting(whole: Iterable[str], room: int) -> list[str]:
    """As many whole characters as there is room for."""
    kept, spare = [], JOINED_ALLOWANCE
    for character in whole:
        free = min(spare, length(character) - 2) if "\u200d" in character else 0
        spare, room = spare - free, room - length(character) + free
        if room < 0:
            break
        kept.append(character)
    return kept


def _look(name: str) -> str:
    """The same for two names that a reader would take for one."""
    return IGNORABLE.sub("", name).casefold()
