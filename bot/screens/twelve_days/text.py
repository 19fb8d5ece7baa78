"""The table and the hand of 12 Days of Christmas, in words."""

from collections.abc import Iterable, Sequence

from bot.pictures.drawing.seats import SEAT_MARKS
from bot.screens.game import Names
from bot.screens.screen import lines, paragraphs
from games.protocol import Seat
from games.twelve_days.events import Event, Played, TrickWon, WentOut, winning
from games.twelve_days.plays import Cards, kind_of
from games.twelve_days.view import View
from locales.loader import Words

RECENT_PLAYS = 8  # a round of the largest table, and two tricks of a small one


def spelled(play: Cards) -> str:
    return "-".join(map(str, play))


def table(view: View, names: Names, words: Words) -> str:
    return paragraphs(
        _heading(view, words),
        lines(*(_player(view, seat, name, words) for seat, name in enumerate(names))),
        *_recent(view, names, words),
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


def event(event: Event, names: Names, words: Words) -> str:
    # A forced pass is told as any other here: only a view knows whether the table may hear of it.
    name = names[event.seat]
    match event:
        case Played(led=True):
            return words("twelve-days-leads", name=name, cards=spelled(event.cards))
        case Played() if event.cards:
            return words("twelve-days-answers", name=name, cards=spelled(event.cards))
        case Played():
            return words("twelve-days-passes", name=name)
        case TrickWon():
            return words("twelve-days-wins-trick", name=name, cards=spelled(event.cards))
        case WentOut():
            return _gifts(event, names, words)


def score(view: View, seat: Seat, words: Words) -> str:
    return words("twelve-days-score", count=view.gifts[seat])


def tie_break(view: View, words: Words) -> None:
    """Equal gifts always share the win."""


def _heading(view: View, words: Words) -> str:
    return lines(
        f"{words('twelve-days-emblem')} <b>{words('twelve-days-title')}</b>",
        words("twelve-days-progress", deal=view.deals, gifts=view.supply),
    )


def _player(view: View, seat: Seat, name: str, words: Words) -> str:
    parts = [
        f"▶️ {SEAT_MARKS[seat]} <b>{name}</b>"
        if seat == view.to_move
        else f"{SEAT_MARKS[seat]} {name}",
        words("twelve-days-cards", count=view.hand_sizes[seat]),
    ]
    if view.gifts[seat]:
        parts.append(f"🎁{view.gifts[seat]}")
    return " · ".join(parts)


def _recent(view: View, names: Names, words: Words) -> list[str]:
    """The last round or so of play, a paragraph for each trick."""
    current = view.trick if view.to_move is not None else ()
    recent = []
    for trick in _worth_showing(view, len(current)):
        told = [_seen(happening, names, words) for happening in trick]
        if isinstance(trick[-1], WentOut) and view.to_move is not None:
            told.insert(0, words("twelve-days-deal-end", deal=view.deals - 1))
        recent.append(lines(*told))
    if current:
        recent.append(_trick(current, names, words))
    elif view.to_move is not None:
        new = "trick" if view.history else "deal"
        recent.append(words("twelve-days-to-lead", name=names[view.to_move], new=new))
    return recent


def _trick(plays: Sequence[Played], names: Names, words: Words) -> str:
    best, ahead = winning(plays), " " + words("twelve-days-ahead")
    return lines(
        words("twelve-days-trick", kind=str(kind_of(plays[0].cards))),
        *(_seen(play, names, words) + (ahead if play is best else "") for play in plays),
    )


def _worth_showing(view: View, plays_shown: int) -> list[Sequence[Event]]:
    """The latest finished tricks, or their ends, oldest first."""
    tricks: list[Sequence[Event]] = []
    for age, trick in enumerate(reversed(_ended_tricks((*view.previous_end, *view.history)))):
        if age == 0 or plays_shown < len(view.hand_sizes):
            tricks.append(trick[-(RECENT_PLAYS - plays_shown) - 1 :])
            plays_shown += len(tricks[-1]) - 1
        elif age == 1 and isinstance(trick[-1], WentOut) and view.to_move is not None:
            # Quick passes can end a deal's first trick in a moment, so the gifts outstay it.
            tricks.append(trick[-1:])
    return tricks[::-1]


def _ended_tricks(events: Iterable[Event]) -> list[Sequence[Event]]:
    """Each finished trick: its plays, then how it ended."""
    tricks: list[Sequence[Event]] = []
    trick: list[Event] = []
    for happening in events:
        trick.append(happening)
        if not isinstance(happening, Played):
            tricks.append(trick)
            trick = []
    return tricks


def _seen(happening: Event, names: Names, words: Words) -> str:
    if isinstance(happening, Played) and happening.forced:
        return words("twelve-days-cannot-answer", name=names[happening.seat])
    return event(happening, names, words)


def _gifts(out: WentOut, names: Names, words: Words) -> str:
    name = names[out.seat]
    givers = [names[seat] for seat in out.givers]
    return lines(
        words("twelve-days-goes-out", name=name),
        words(
            "twelve-days-gifts-given",
            name=name,
            givers=", ".join(givers),
            cards=out.cards_left,
        )
        if givers
        else None,
    )
