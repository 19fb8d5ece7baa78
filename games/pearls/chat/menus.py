"""The buttons of a turn in Pearls: the likely moves at once, the other banks behind them."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from games.kit.chat.menus import HINTED, MOST_ROWS, Key, Menu, Offer, branch, fits, menu_at
from games.pearls.chat import signs
from games.pearls.rules.cards import HAND_LIMIT, Colour, held
from games.pearls.rules.moves import Bank, Move, Pass, Take
from games.pearls.rules.view import View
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
    best = likely[0] if likely and not choice and view.necklace_for(likely[0]) else None
    if isinstance(wanted, Bank):
        likely = [wanted, *(bank for bank in likely if bank != wanted)]
    pressed = not takes or view.end_is_near
    shown = [b for b in likely if pressed or b == wanted or view.gain(b) >= WORTH_A_TURN]
    del shown[MOST_BANKS:]

    def offer(move: Move, brief: bool) -> Offer:
        text = _brief(view, move, words) if brief else move_label(view, move, words)
        return Offer(HINTED * (move == wanted) + text, move, "success" if move == best else None)

    def fit(brief: bool) -> bool:
        more = [Offer(words("pearls-bank-other"), None)] * (len(shown) < len(banks))
        rest = [offer(move, brief) for move in [*shown, *passes]]
        return fits([offer(take, brief) for take in takes], [*rest, *more])

    # Banks go without their verb sooner than go missing.
    brief = bool(choice) or not fit(brief=False)
    while len(shown) > 1 and not fit(brief=True):
        shown.pop()
    rest: list[Key] = [offer(move, brief) for move in [*shown, *passes]]
    if len(shown) < len(banks):
        more = words("pearls-bank-other" if shown else "pearls-bank-any")
        offers = [offer(bank, brief or len(banks) > 1) for bank in banks]
        rest.insert(len(shown), _all_banks(view, offers, more, words))
    return menu_at(choice, _prompt(view, words), [[offer(t, brief) for t in takes], rest], words)


def move_label(view: View, move: Move, words: Words) -> str:
    match move:
        case Take(colour):
            return words("pearls-take", cards=signs.SIGNS[colour] * view.row[colour])
        case Bank():
            return words("pearls-bank", cards=_outcome(view, move, words, signs.laid(move.cards)))
        case Pass():
            return words("pearls-pass", total=signs.signed(view.score_after(None)))


def _outcome(view: View, bank: Bank, words: Words, cards: str) -> str:
    necklace = f" 📿{bank.size}" if view.necklace_for(bank) else ""
    if view.last_turns is None:
        return f"{cards} +{bank.value}{necklace}"
    total = signs.signed(view.score_after(bank))
    return words("pearls-final-score", move=cards + necklace, total=total)


def _brief(view: View, move: Move, words: Words) -> str:
    if not isinstance(move, Bank):
        return move_label(view, move, words)
    cards = signs.laid(move.cards) if move.size <= BRIEFLY_LAID_OUT else signs.listed(move.cards)
    return f"{signs.BANK} {_outcome(view, move, words, cards)}"


def _prompt(view: View, words: Words) -> str:
    if view.last_turns is not None:
        return words("pearls-prompt-last")
    if not any(view.own_hand):
        return words("pearls-prompt-take")
    too_many = view.out_of_reach
    if not too_many:
        return words("pearls-prompt")
    if too_many == held(view.row):
        return words("pearls-prompt-bank", limit=HAND_LIMIT)
    cards = ", ".join(signs.some(view.row[colour], colour) for colour in too_many)
    return words("pearls-prompt-no-room", cards=cards)


def _likely(view: View, banks: Sequence[Bank]) -> list[Bank]:
    """The best ways to each necklace and then whole colours, the most rewarding first."""

    def far_fetched(bank: Bank) -> bool:
        """Mostly jokers, for a necklace that other cards win with more."""
        rivals = (other for other in banks if other.size == bank.size)
        return bank.jokers > bank.count and any(view.gain(r) > view.gain(bank) for r in rivals)

    sensible = [bank for bank in banks if view.wastes_nothing(bank) and not far_fetched(bank)]
    if view.last_turns is not None:
        return sorted(sensible, key=lambda bank: -view.score_after(bank))
    return sorted(sensible, key=lambda b: (not view.necklace_for(b), -view.gain(b), -b.size))


def _all_banks(view: View, banks: Sequence[Offer], label: str, words: Words) -> Key:
    """On one menu if they fit; else the pearls first, and then the jokers to go with them."""
    which = words("pearls-prompt-cards")
    # A hint must not change which menus there are.
    unmarked = [Offer(bank.label.removeprefix(HINTED), bank.move) for bank in banks]
    if not view.own_hand[Colour.JOKER] or fits(unmarked, rows=MOST_ROWS - 1):
        return branch("bank", label, which, banks)
    by_pearls = []
    for (colour, count), same in groupby(banks, key=attrgetter("move.colour", "move.count")):
        pearls = signs.some(count, colour) if count else signs.SIGNS[colour]
        by_pearls.append(branch(f"bank{colour:d}.{count}", f"{pearls}…", which, list(same)))
    return branch("bank", label, words("pearls-prompt-colour"), by_pearls)
