"""The buttons of a turn in Pearls: the likely moves at once, the other banks behind them."""

from collections.abc import Sequence

from bot.screens.choices import MOST_BUTTONS, Fork, branch, menu_at
from bot.screens.game import Menu, Offer
from bot.screens.pearls import signs
from bot.screens.pearls.scoring import gain, necklace_for, own_hand, score_after
from games.pearls.cards import HAND_LIMIT, VALUES, Colour
from games.pearls.moves import Bank, Move, Pass, Take
from games.pearls.view import View
from locales.loader import Words

LAST_BANKS = 4  # on the last turn hardly anyone wants a bank but the best


def menu(view: View, choice: str, words: Words) -> Menu | None:
    if not view.legal:
        return None

    def offer(move: Move) -> Offer:
        wins_necklace = isinstance(move, Bank) and necklace_for(view, move)
        return Offer(move_label(view, move, words), move, "success" if wins_necklace else None)

    return menu_at(_turn(view, words), choice, offer, words)


def move_label(view: View, move: Move, words: Words) -> str:
    match move:
        case Take(colour):
            count = view.row[colour]
            cards = signs.some(count, colour)
            return words("pearls-take", cards=cards, points=count * VALUES[colour])
        case Bank():
            cards = signs.banked(move, necklace_for(view, move))
            if view.last_turns is None:
                return words("pearls-bank", cards=cards, points=gain(view, move))
            total = signs.signed(score_after(view, move))
            return words("pearls-bank-last", cards=cards, total=total)
        case Pass():
            return words("pearls-pass", total=signs.signed(score_after(view, None)))


def out_of_reach(view: View) -> list[Colour]:
    """The colours of the row that the hand has no room for."""
    return [colour for colour in signs.held(view.row) if Take(colour) not in view.legal]


def _turn(view: View, words: Words) -> Fork[Move]:
    takes = [Take(colour) for colour in signs.held(view.row) if Take(colour) in view.legal]
    passes = [move for move in view.legal if isinstance(move, Pass)]
    banks = [move for move in view.legal if isinstance(move, Bank)]
    likely = _likely(view, banks)[: MOST_BUTTONS - len(takes) - 1]
    others = [bank for bank in banks if bank not in likely]
    more = [_other_banks(banks, others, words)] if others else []
    return Fork("", "", _prompt(view, words), [takes, likely, more, passes])


def _prompt(view: View, words: Words) -> str:
    if view.last_turns is not None:
        return words("pearls-prompt-last")
    if not any(own_hand(view)):
        return words("pearls-prompt-take")
    too_many = out_of_reach(view)
    if not too_many:
        return words("pearls-prompt")
    if too_many == signs.held(view.row):
        return words("pearls-prompt-bank", limit=HAND_LIMIT)
    cards = ", ".join(signs.some(view.row[colour], colour) for colour in too_many)
    return words("pearls-prompt-no-room", cards=cards)


def _likely(view: View, banks: Sequence[Bank]) -> list[Bank]:
    """Whole colours and the best ways to each necklace, the most rewarding first."""
    hand = own_hand(view)

    def wastes_nothing(bank: Bank) -> bool:
        whole_colour = bank.count == hand[bank.colour]
        if necklace_for(view, bank):
            return whole_colour or not bank.jokers or bank.colour is Colour.JOKER
        return whole_colour and not bank.jokers

    def far_fetched(bank: Bank) -> bool:
        """Mostly jokers, for a necklace that other cards win with more. Each takes a whole row."""
        rivals = (other for other in banks if other.size == bank.size)
        return bank.jokers > bank.count and any(gain(view, r) > gain(view, bank) for r in rivals)

    sensible = [bank for bank in banks if wastes_nothing(bank) and not far_fetched(bank)]
    if view.last_turns is not None:
        return sorted(sensible, key=lambda bank: -score_after(view, bank))[:LAST_BANKS]
    return sorted(sensible, key=lambda bank: (-gain(view, bank), -bank.size))


def _other_banks(banks: Sequence[Bank], others: Sequence[Bank], words: Words) -> Move | Fork[Move]:
    label = words("pearls-bank-other")
    if len(others) <= MOST_BUTTONS:
        return branch("bank", label, words("pearls-prompt-cards"), others)
    by_colour = [
        _page(page, words)
        for colour in dict.fromkeys(bank.colour for bank in banks)
        for page in _pages([bank for bank in banks if bank.colour is colour])
    ]
    return branch("bank", label, words("pearls-prompt-colour"), by_colour)


def _pages(banks: Sequence[Bank]) -> list[Sequence[Bank]]:
    """One colour's banks, parted by their count of it where one menu cannot hold them all."""
    per_count = sum(bank.count == banks[0].count for bank in banks)
    size = MOST_BUTTONS // per_count * per_count
    return [banks[at : at + size] for at in range(0, len(banks), size)]


def _page(banks: Sequence[Bank], words: Words) -> Move | Fork[Move]:
    colour = banks[0].colour
    fewest, most = banks[0].cards[colour], banks[-1].cards[colour]
    cards = signs.some(most, colour) if fewest == most else f"{fewest}–{signs.some(most, colour)}"
    label = words("pearls-bank-some", cards=cards)
    return branch(f"bank{colour:d}.{fewest}", label, words("pearls-prompt-cards"), banks)
