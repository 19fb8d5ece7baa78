"""A game of Pearls as a friend at the table would tell it, from what everybody has seen."""

from collections.abc import Sequence

from games.kit.chat.screens import Names
from games.kit.chat.story import Step, margin
from games.kit.game import Seat
from games.pearls.chat import signs
from games.pearls.rules.cards import worth
from games.pearls.rules.moves import Banked, Event, LastRoundBegan
from games.pearls.rules.view import View
from locales.loader import Words

WORDINGS = 3
RICH_BANK = 9  # points; worth a word even without a necklace


def last_round(view: View) -> list[Event]:
    moves: list[Event] = [move for move in view.recent if not isinstance(move, LastRoundBegan)]
    return moves[-len(view.players) :]


def moment(event: Event, names: Names, words: Words) -> str:
    """Empty for an ordinary move."""
    if not isinstance(event, Banked):
        return ""
    name, cards = names[event.seat], signs.listed(event.bank.cards)
    if event.necklace:
        wording = (event.necklace + event.seat + event.bank.jokers) % WORDINGS
        return words(
            "pearls-story-necklace",
            wording=wording,
            name=name,
            necklace=event.necklace,
            cards=cards,
        )
    if event.bank.value >= RICH_BANK:
        return words("pearls-story-rich-bank", name=name, cards=cards, points=event.bank.value)
    return ""


def lead_in_necklaces(view: View, names: Names, words: Words) -> str:
    """While banked pearls lie face down, necklaces are all that shows."""
    held = [sum(player.necklaces) for player in view.players]
    leaders = [name for name, own in zip(names, held, strict=True) if own == max(held)]
    if not max(held):
        return ""
    return words("pearls-story-necklace-lead", names=", ".join(leaders), points=max(held))


def deciding_move(step: Step[View], winner: Seat, names: Names, words: Words) -> str:
    banked = [worth(player.banked) + sum(player.necklaces) for player in step.view.players]
    event = step.events[0]
    if not isinstance(event, Banked) or event.seat != winner or margin(banked, winner) <= 0:
        return words("pearls-decided-by-the-count")
    return words(
        "pearls-decided",
        last="yes" if step.view.last_turns is not None else "no",
        cards=signs.banked(event.bank, event.necklace),
        points=_gain(event),
    )


def best_moment(own: Sequence[Step[View]], words: Words) -> str:
    banks = (event for step in own for event in step.events if isinstance(event, Banked))
    best = max(banks, key=_gain, default=None)
    if best is None or not _gain(best):
        return ""
    return words("pearls-best", cards=signs.banked(best.bank, best.necklace), points=_gain(best))


def _gain(event: Banked) -> int:
    return event.bank.value + (event.necklace or 0)
