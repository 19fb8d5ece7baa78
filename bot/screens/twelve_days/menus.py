"""The buttons of a turn in 12 Days: the likely plays at once, the rest by kind behind them."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from bot.screens.choices import MOST_BUTTONS, Fork, branch, menu_at
from bot.screens.game import Menu, Offer
from bot.screens.screen import lines
from bot.screens.twelve_days.text import spelled
from games.twelve_days.events import winning
from games.twelve_days.plays import PASS, Cards, Kind, kind_of
from games.twelve_days.view import View
from locales.loader import Words


def menu(view: View, choice: str, words: Words) -> Menu | None:
    if not view.legal:
        return None

    def offer(play: Cards) -> Offer:
        if play == PASS:
            return Offer(words("twelve-days-pass"), play)
        mark = _mark(view, play)
        return Offer(mark + spelled(play), play, "success" if mark else None)

    return menu_at(_turn(view, words), choice, offer, words)


def move_label(view: View, move: Cards, words: Words) -> str:
    if move == PASS:
        return words("twelve-days-pass")
    return _mark(view, move) + words("twelve-days-play", cards=spelled(move))


def goes_out(view: View, play: Cards) -> bool:
    return play == view.hand


def takes_lead(view: View, play: Cards) -> bool:
    return bool(view.trick and play) and play[0] <= winning(view.trick).cards[0]


def _mark(view: View, play: Cards) -> str:
    if goes_out(view, play):
        return "🎁 "
    return "★ " if takes_lead(view, play) else ""


def _turn(view: View, words: Words) -> Fork[Cards]:
    plays = {kind: [play for play in view.legal if kind_of(play) is kind] for kind in Kind}
    plays = {kind: of_kind for kind, of_kind in plays.items() if of_kind}
    passes = [PASS] if view.trick else []
    ranked = _likeliest_first(view)
    room = MOST_BUTTONS - len(passes)
    shown = ranked if len(ranked) <= room else ranked[: room - len(plays)]
    more = [
        _all_of(view, kind, of_kind, words)
        for kind, of_kind in plays.items()
        if not set(of_kind) <= set(shown)
    ]
    at_once = [[play for play in of_kind if play in shown] for of_kind in plays.values()]
    return Fork("", "", _prompt(view, words), [*reversed(at_once), more, passes])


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


def _all_of(view: View, kind: Kind, plays: Sequence[Cards], words: Words) -> Cards | Fork[Cards]:
    label = words("twelve-days-more", kind=str(kind))
    prompt = lines(words("twelve-days-prompt-kind", kind=str(kind)), _legend(view, plays, words))
    if len(plays) <= MOST_BUTTONS:
        return branch(str(kind), label, prompt, plays)
    by_lowest = [
        branch(f"from{low}", words("twelve-days-from", card=low), prompt, list(same_start))
        for low, same_start in groupby(plays, key=lambda play: play[0])
    ]
    return branch(str(kind), label, words("twelve-days-prompt-from"), by_lowest)


def _prompt(view: View, words: Words) -> str:
    if not view.trick:
        return lines(words("twelve-days-prompt-lead"), _legend(view, view.legal, words))
    lead = view.trick[0].cards
    kind = str(kind_of(lead))
    if view.legal == (PASS,):
        return words("twelve-days-prompt-no-answer", kind=kind, card=lead[0])
    asked = words("twelve-days-prompt-answer", kind=kind, card=lead[0])
    return lines(asked, _legend(view, view.legal, words))


def _legend(view: View, plays: Sequence[Cards], words: Words) -> str | None:
    if any(goes_out(view, play) for play in plays):
        return words("twelve-days-legend-out")
    if any(takes_lead(view, play) for play in plays):
        return words("twelve-days-legend-star")
    return words("twelve-days-legend-shed") if view.trick else None
