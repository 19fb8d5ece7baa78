"""What has happened in 12 Days, in words."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from games.kit.chat.screens import Names
from games.kit.chat.story import News
from games.kit.chat.text import lines
from games.twelve_days.chat.signs import spelled
from games.twelve_days.rules.events import Event, Played, TrickWon, WentOut
from games.twelve_days.rules.plays import Cards
from games.twelve_days.rules.view import View
from locales.loader import Words


def news(view: View, names: Names, words: Words) -> News:
    return news_of(view.news, names, words)


def news_of(events: Sequence[Event], names: Names, words: Words) -> News:
    """The moment is the latest end of a deal."""
    if not (ends := deal_ends(events)):
        return News(moves(events, names, words))
    at = max(at for at, each in enumerate(events) if isinstance(each, WentOut))
    before, since = moves(events[:at], names, words), moves(events[at + 1 :], names, words)
    return News(before + since, _deal_end(*ends[-1], names, words), len(since))


def deal_ends(events: Sequence[Event]) -> list[tuple[Cards, WentOut]]:
    """Each with the play that ended it."""
    return [
        (play.cards, out)
        for play, out in pairwise(events)
        if isinstance(out, WentOut) and isinstance(play, Played)
    ]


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
            return words("twelve-days-wins-trick", name=name)
        case WentOut():
            return lines(words("twelve-days-goes-out", name=name), _given(event, names, words))


def moves(events: Sequence[Event], names: Names, words: Words) -> list[str]:
    """Passes in a row share a line, so that a long wait at a large table still fits a caption."""
    told = []
    for forced, run in groupby(events, key=_forced_if_a_pass):
        happenings = list(run)
        who = ", ".join(names[happening.seat] for happening in happenings)
        if forced:
            told.append(words("twelve-days-cannot-answer", names=who))
        elif forced is not None and happenings[1:]:
            told.append(words("twelve-days-pass-together", names=who))
        else:
            told += [event(each, names, words) for each in happenings]
    return told


def _forced_if_a_pass(event: Event) -> bool | None:
    return event.forced if isinstance(event, Played) and not event.cards else None


def _deal_end(cards: Cards, out: WentOut, names: Names, words: Words) -> str:
    return lines(
        words("twelve-days-goes-out-with", name=names[out.seat], cards=spelled(cards)),
        _given(out, names, words),
    )


def _given(out: WentOut, names: Names, words: Words) -> str | None:
    if not out.givers:
        return None
    givers = ", ".join(names[seat] for seat in out.givers)
    return words("twelve-days-gifts-given", name=names[out.seat], givers=givers)
