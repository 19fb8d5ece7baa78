"""The buttons of a turn in 12 Days: the natural plays at once, the rest by kind behind them."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from games.kit.chat.menus import HINTED, MOST_BUTTONS, Key, Menu, Offer, branch, fits, menu_at
from games.kit.chat.text import lines
from games.twelve_days.rules.plays import PASS, Cards, Kind, kind_of, spelled
from games.twelve_days.rules.view import View
from locales.loader import Words

FEW_ENOUGH = 9  # plays, to offer them all
ENOUGH = 6  # of more than that; natural plays are offered even beyond it


def menu(view: View, choice: str, words: Words, wanted: Cards | None = None) -> Menu | None:
    if not view.legal:
        return None
    starred = _worth_a_star(view)

    def offer(play: Cards) -> Offer:
        goes_out = play == view.hand
        mark = "🎁 " if goes_out else "★ " if play in starred else ""
        label = HINTED * (play == wanted) + mark + (spelled(play) or words("twelve-days-pass"))
        return Offer(label, play, "success" if goes_out else None)

    plays = {kind: [play for play in view.legal if kind_of(play) is kind] for kind in Kind}
    plays = {kind: of_kind for kind, of_kind in plays.items() if of_kind}
    whole = {kind: _all_of(view, kind, list(map(offer, plays[kind])), words) for kind in plays}

    def sections(shown: Sequence[Cards]) -> list[Sequence[Key]]:
        at_once = [[offer(p) for p in plays[kind] if p in shown] for kind in reversed(plays)]
        more = [whole[kind] for kind in plays if not set(plays[kind]) <= set(shown)]
        return [*at_once, [*more, offer(PASS)] if view.trick else more]

    ranked = _likeliest_first(view)
    natural = [play for play in ranked if play == wanted or _is_natural(view, play)]
    rest = [play for play in ranked if play not in natural]
    enough = len(ranked) if len(ranked) <= FEW_ENOUGH else ENOUGH
    shown = natural + rest[: max(0, enough - len(natural))]
    while len(shown) > len(natural) and not fits(*sections(shown)):
        shown.pop()
    shown.sort(key=lambda play: play != wanted)
    while sum(map(len, sections(shown))) > MOST_BUTTONS:
        shown.pop()
    return menu_at(choice, _prompt(view, words), sections(shown), words)


def move_label(view: View, move: Cards, words: Words) -> str:
    if move == PASS:
        return words("twelve-days-pass")
    return "🎁 " * (move == view.hand) + words("twelve-days-play", cards=spelled(move))


def _worth_a_star(view: View) -> list[Cards]:
    """The answers that take the lead, unless all do: a star on each would say nothing."""
    leading = [play for play in view.legal if view.takes_lead(play)]
    return leading if len(leading) < len(view.legal) - 1 else []


def _is_natural(view: View, play: Cards) -> bool:
    """A whole set, a whole straight, one of all the cards between two sets, or a lone card."""
    hand, low, high = view.hand or (), play[0], play[-1]
    if kind_of(play) is Kind.STRAIGHT:
        longest = (low - 1, *play) not in view.legal and (*play, high + 1) not in view.legal
        unpaired = [number for number in range(low - 1, high + 2) if hand.count(number) == 1]
        return longest or tuple(unpaired) == play
    if kind_of(play) is Kind.SET:
        return hand.count(low) == len(play)
    return hand.count(low) == 1 and low - 1 not in hand and low + 1 not in hand


def _likeliest_first(view: View) -> list[Cards]:
    """Plays that leave no stray cards behind come first, and of those the longest."""
    held = Counter(view.hand)

    def untidiness(play: Cards) -> int:
        low, high = play[0], play[-1]
        if kind_of(play) is Kind.STRAIGHT:
            left_at_ends = (held[low - 1] == 1) + (held[high + 1] == 1)
            return 2 * left_at_ends + sum(held[number] > 1 for number in play) // 2
        if kind_of(play) is Kind.SET:
            return 2 * (held[low] > len(play))
        return 2 * (held[low] > 1) + bool(held[low - 1] or held[high + 1])

    return sorted(filter(None, view.legal), key=lambda play: (untidiness(play), -len(play)))


def _all_of(view: View, kind: Kind, plays: Sequence[Offer], words: Words) -> Key:
    label = words("twelve-days-more", kind=str(kind))
    legend = _legend(view, [offer.move for offer in plays], words)
    prompt = lines(words("twelve-days-prompt-kind", kind=str(kind)), legend)
    if len(plays) <= MOST_BUTTONS:
        return branch(str(kind), label, prompt, plays)
    by_lowest = [
        branch(f"from{low}", words("twelve-days-from", card=low), prompt, list(same_start))
        for low, same_start in groupby(plays, key=lambda offer: offer.move[0])
    ]
    return branch(str(kind), label, words("twelve-days-prompt-from"), by_lowest)


def _prompt(view: View, words: Words) -> str:
    if not view.trick:
        return _legend(view, view.legal, words) or words("twelve-days-prompt-lead")
    lead = view.trick[0].cards
    kind = str(kind_of(lead))
    if view.legal == (PASS,):
        return words("twelve-days-prompt-no-answer", kind=kind, card=lead[0])
    asked = words("twelve-days-prompt-answer", kind=kind, card=lead[0])
    return lines(asked, _legend(view, view.legal, words))


def _legend(view: View, plays: Sequence[Cards], words: Words) -> str | None:
    if view.hand in plays:
        return words("twelve-days-legend-out")
    if not view.trick:
        return None
    if _worth_a_star(view):
        return words("twelve-days-legend-star")
    ahead = any(view.takes_lead(play) for play in plays)
    return words("twelve-days-legend-ahead" if ahead else "twelve-days-legend-shed")
