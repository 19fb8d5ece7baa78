"""The buttons of a turn in Pearls: the likely moves at once, the other banks behind them."""

from collections.abc import Sequence
from itertools import groupby

from games.kit.chat.menus import HINTED, MOST_ROWS, Fork, Menu, Offer, branch, fits, menu_at
from games.pearls.chat import signs
from games.pearls.chat.scoring import end_is_near, gain, own_hand, score_after
from games.pearls.rules.cards import HAND_LIMIT, Colour, held
from games.pearls.rules.moves import Bank, Move, Pass, Take
from games.pearls.rules.view import View, necklace_for
from locales.loader import Words

MOST_BANKS = 4  # on the first menu
WORTH_A_TURN = 3  # points; a poorer bank is there only when the player is pressed
BRIEFLY_LAID_OUT = 3  # cards


def menu(view: View, choice: str, words: Words, wanted: Move | None = None) -> Menu | None:
    if not view.legal:
        return None
    takes = [Take(colour) for colour in held(view.row) if Take(colour) in view.legal]
    passes: list[Move] = [move for move in view.legal if isinstance(move, Pass)]
    banks = [move for move in view.legal if isinstance(move, Bank)]
    likely = _likely(view, banks)
    best = likely[0] if likely and not choice and necklace_for(view, likely[0]) else None
    if isinstance(wanted, Bank):
        likely = [wanted, *(bank for bank in likely if bank != wanted)]
    pressed = not takes or end_is_near(view)
    shown = [b for b in likely if pressed or b == wanted or gain(view, b) >= WORTH_A_TURN]
    del shown[MOST_BANKS:]

    def label(move: Move, brief: bool) -> str:
        text = _brief(view, move, words) if brief else move_label(view, move, words)
        return HINTED * (move == wanted) + text

    def fit(brief: bool) -> bool:
        more = [words("pearls-bank-other")] * (len(shown) < len(banks))
        after_takes = [label(move, brief) for move in [*shown, *passes]] + more
        return fits([label(take, brief) for take in takes], after_takes)

    # Banks go without their verb sooner than go missing.
    brief = bool(choice) or not fit(brief=False)
    while len(shown) > 1 and not fit(brief=True):
        shown.pop()
    more = words("pearls-bank-other" if shown else "pearls-bank-any")
    others = [_all_banks(view, banks, more, words)] if len(shown) < len(banks) else []
    turn: Fork[Move] = Fork("", "", _prompt(view, words), [takes, [*shown, *others, *passes]])

    def offer(move: Move) -> Offer:
        return Offer(label(move, brief), move, "success" if move == best else None)

    return menu_at(turn, choice, offer, words)


def move_label(view: View, move: Move, words: Words) -> str:
    match move:
        case Take(colour):
            return words("pearls-take", cards=signs.SIGNS[colour] * view.row[colour])
        case Bank():
            return words("pearls-bank", cards=_outcome(view, move, words, signs.laid(move.cards)))
        case Pass():
            return words("pearls-pass", total=signs.signed(score_after(view, None)))


def out_of_reach(view: View) -> list[Colour]:
    """The colours of the row that the hand has no room for."""
    return [colour for colour in held(view.row) if Take(colour) not in view.legal]


def _outcome(view: View, bank: Bank, words: Words, cards: str) -> str:
    necklace = f" 📿{bank.size}" if necklace_for(view, bank) else ""
    if view.last_turns is None:
        return f"{cards} +{bank.value}{necklace}"
    total = signs.signed(score_after(view, bank))
    return words("pearls-final-score", move=cards + necklace, total=total)


def _brief(view: View, move: Move, words: Words) -> str:
    if not isinstance(move, Bank):
        return move_label(view, move, words)
    cards = signs.laid(move.cards) if move.size <= BRIEFLY_LAID_OUT else signs.listed(move.cards)
    return f"{signs.BANK} {_outcome(view, move, words, cards)}"


def _prompt(view: View, words: Words) -> str:
    if view.last_turns is not None:
        return words("pearls-prompt-last")
    if not any(own_hand(view)):
        return words("pearls-prompt-take")
    too_many = out_of_reach(view)
    if not too_many:
        return words("pearls-prompt")
    if too_many == held(view.row):
        return words("pearls-prompt-bank", limit=HAND_LIMIT)
    cards = ", ".join(signs.some(view.row[colour], colour) for colour in too_many)
    return words("pearls-prompt-no-room", cards=cards)


def _likely(view: View, banks: Sequence[Bank]) -> list[Bank]:
    """The best ways to each necklace and then whole colours, the most rewarding first."""
    hand = own_hand(view)

    def wastes_nothing(bank: Bank) -> bool:
        whole_colour = bank.count == hand[bank.colour]
        if necklace_for(view, bank):
            return whole_colour or not bank.jokers or bank.colour is Colour.JOKER
        return whole_colour and not bank.jokers

    def far_fetched(bank: Bank) -> bool:
        """Mostly jokers, for a necklace that other cards win with more."""
        rivals = (other for other in banks if other.size == bank.size)
        return bank.jokers > bank.count and any(gain(view, r) > gain(view, bank) for r in rivals)

    sensible = [bank for bank in banks if wastes_nothing(bank) and not far_fetched(bank)]
    if view.last_turns is not None:
        return sorted(sensible, key=lambda bank: -score_after(view, bank))
    return sorted(sensible, key=lambda b: (not necklace_for(view, b), -gain(view, b), -b.size))


def _all_banks(view: View, banks: Sequence[Bank], label: str, words: Words) -> Move | Fork[Move]:
    """On one menu if they fit; else the pearls first, and then the jokers to go with them."""
    which = words("pearls-prompt-cards")
    labels = [_brief(view, bank, words) for bank in banks]
    if not own_hand(view)[Colour.JOKER] or fits(labels, rows=MOST_ROWS - 1):
        return branch("bank", label, which, banks)
    by_pearls: list[Move | Fork[Move]] = [
        branch(
            f"bank{colour:d}.{count}",
            f"{signs.some(count, colour) if count else signs.SIGNS[colour]}…",
            which,
            list(same),
        )
        for (colour, count), same in groupby(banks, key=lambda bank: (bank.colour, bank.count))
    ]
    return branch("bank", label, words("pearls-prompt-colour"), by_pearls)
