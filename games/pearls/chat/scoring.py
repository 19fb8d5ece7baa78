"""The sums that the screens of Pearls show."""

from games.pearls.rules.cards import NO_CARDS, ROW_SIZE, Cards, worth
from games.pearls.rules.moves import Bank
from games.pearls.rules.view import PublicPlayer, View, necklace_for


def own_hand(view: View) -> Cards:
    return view.hand or NO_CARDS


def own_points(view: View) -> int:
    assert view.seat is not None
    return points(view.players[view.seat])


def points(player: PublicPlayer) -> int:
    """The score that may be shown: a hand counts only once the game's end has turned it up."""
    return worth(player.banked) + sum(player.necklaces) - worth(player.final_hand or NO_CARDS)


def gain(view: View, bank: Bank) -> int:
    return bank.value + necklace_for(view, bank)


def score_after(view: View, bank: Bank | None) -> int:
    """The viewer's final score if this bank, or a pass, is their last move."""
    score = own_points(view) - worth(own_hand(view))
    return score + gain(view, bank) + bank.value if bank else score


def end_is_near(view: View) -> bool:
    return view.pile_size <= ROW_SIZE + len(view.players) or len(view.necklaces) == 1
