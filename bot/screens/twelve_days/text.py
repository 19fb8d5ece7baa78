"""The table and the hand of 12 Days of Christmas, in words."""

from collections.abc import Sequence

from bot.framework.screens.folding import folded
from bot.screens.game import Names
from bot.screens.text import lines, paragraphs
from bot.screens.twelve_days import news
from games.protocol import Seat
from games.twelve_days.events import Played, winning
from games.twelve_days.plays import kind_of
from games.twelve_days.view import View
from locales.loader import Words


def table(view: View, names: Names, words: Words) -> str:
    """The trick comes last, where a hand can follow it."""
    trick = view.trick if view.to_move is not None else ()
    before = view.news[: max(0, len(view.news) - len(trick))]
    return paragraphs(
        lines(
            f"{words('twelve-days-emblem')} <b>{words('twelve-days-title')}</b>",
            words("twelve-days-progress", deal=view.deals, gifts=view.supply),
        ),
        lines(*(_player(view, seat, name, words) for seat, name in enumerate(names))),
        lines(folded(news.moves(before, names, words)), news.moment(view, names, words)),
        _trick(trick, names, words) if trick else _to_lead(view, names, words),
    )


def hand(view: View, words: Words) -> str:
    if not view.hand:
        return words("twelve-days-empty-hand")
    return lines(words("twelve-days-hand", count=len(view.hand)), f"<b>{cards(view, words)}</b>")


def peek(view: View, words: Words) -> str:
    if not view.hand:
        return words("twelve-days-empty-hand")
    return lines(words("twelve-days-hand", count=len(view.hand)), cards(view, words))


def cards(view: View, words: Words) -> str:
    return " ".join(map(str, view.hand or ())) or words("twelve-days-no-cards")


def score(view: View, seat: Seat, words: Words) -> str:
    return words("twelve-days-score", count=view.gifts[seat])


def tie_break(view: View, words: Words) -> None:
    """Equal gifts always share the win."""


def _player(view: View, seat: Seat, name: str, words: Words) -> str:
    parts = [
        f"▶️ <b>{name}</b>" if seat == view.to_move else name,
        words("twelve-days-cards", count=view.hand_sizes[seat]),
    ]
    if view.gifts[seat]:
        parts.append(f"🎁{view.gifts[seat]}")
    return " · ".join(parts)


def _trick(plays: Sequence[Played], names: Names, words: Words) -> str:
    best, ahead = winning(plays), " " + words("twelve-days-ahead")
    return lines(
        words("twelve-days-trick", kind=str(kind_of(plays[0].cards))),
        *(news.moves([play], names, words)[0] + (ahead if play is best else "") for play in plays),
    )


def _to_lead(view: View, names: Names, words: Words) -> str | None:
    if view.to_move is None:
        return None
    new = "trick" if view.history else "deal"
    return words("twelve-days-to-lead", name=names[view.to_move], new=new)
