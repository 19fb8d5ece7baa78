"""A game of 12 Days as a friend at the table would tell it, from what everybody has seen."""

from collections.abc import Sequence

from games.kit.chat.screens import Names
from games.kit.chat.story import Step, in_a_line
from games.kit.chat.text import lines
from games.kit.game import Seat
from games.twelve_days.chat import news
from games.twelve_days.chat.signs import spelled
from games.twelve_days.rules.events import Event, Played, TrickWon, WentOut, winning
from games.twelve_days.rules.view import View
from locales.loader import Words

WORDINGS = 3
LONG_PLAY, GREAT_PLAY = 3, 5  # cards


def story(view: View, names: Names, words: Words) -> str:
    """The end of a deal stays until the first trick of the next is over."""
    over = view.to_move is None
    ended = news.deal_ends(view.history if over else view.previous_end)
    fresh = over or len(view.history) == len(view.trick)
    return lines(
        _deal_end(*ended[-1], view, names, words) if ended and fresh else None,
        _new_deal(view, words) if fresh and not over else None,
        None if over else in_a_line(_moves(view, names, words)),
        None if over else _last_cards(view, names, words),
    )


def moments(view: View, names: Names, words: Words) -> str:
    if view.to_move is None:
        return ""
    last_deal_begins = view.supply == 1 and len(view.history) == len(view.trick)
    return lines(
        _new_deal(view, words) if last_deal_begins else None, _last_cards(view, names, words)
    )


def deciding_move(step: Step[View], winner: Seat, names: Names, words: Words) -> str:
    [(cards, out)] = news.deal_ends(_events(step))
    if out.seat != winner:  # they came out in front because a rival had to give a gift
        return words("twelve-days-decided-in", deal=step.view.deals)
    return words(
        "twelve-days-decided",
        last="no" if step.view.supply else "yes",
        deal=step.view.deals,
        cards=spelled(cards),
    )


def best_moment(own: Sequence[Step[View]], words: Words) -> str:
    plays = [(step, step.events[0]) for step in own if isinstance(step.events[0], Played)]
    longest = max((play.cards for _, play in plays), key=len, default=())
    ends = [(step, out) for step in own for _, out in news.deal_ends(_events(step))]
    if ends:
        step, out = max(ends, key=lambda end: len(end[1].givers))
        if out.givers or len(longest) < GREAT_PLAY:
            return words("twelve-days-best-deal", deal=step.view.deals, count=1 + len(out.givers))
    if len(longest) >= LONG_PLAY:
        return words("twelve-days-best-play", count=len(longest), cards=spelled(longest))
    fewest = min((step.view.hand_sizes[step.seat] for step in own), default=0)
    return words("twelve-days-best-close") if fewest == 1 else ""


def _events(step: Step[View]) -> list[Event]:
    return [event for event in step.events if isinstance(event, Event)]


def _new_deal(view: View, words: Words) -> str:
    last, deals = "yes" if view.supply == 1 else "no", view.deals + view.supply - 1
    return words("twelve-days-story-deal", last=last, deal=view.deals, deals=deals)


def _moves(view: View, names: Names, words: Words) -> list[str]:
    """The trick so far; or until somebody has led, the one just won."""
    if not view.history:
        return []
    if not view.trick:
        return news.moves(view.history[-len(view.gifts) - 1 :], names, words)
    # The trick before is told until this one has an answer.
    won = view.history[-2:-1] if len(view.trick) == 1 else ()
    told = [_trick_won(event, names, words) for event in won if isinstance(event, TrickWon)]
    best = winning(view.trick)
    moves, own = news.moves(view.trick, names, words), news.event(best, names, words)
    return told + [f"{move} ★" if move == own and view.trick[1:] else move for move in moves]


def _trick_won(won: TrickWon, names: Names, words: Words) -> str:
    return words("twelve-days-story-trick", name=names[won.seat], cards=spelled(won.cards))


def _deal_end(cards: tuple[int, ...], out: WentOut, view: View, names: Names, words: Words) -> str:
    name, wording = names[out.seat], (view.supply + out.seat) % WORDINGS
    givers = ", ".join(names[seat] for seat in out.givers)
    return lines(
        words("twelve-days-story-out", wording=wording, name=name, cards=spelled(cards)),
        givers and words("twelve-days-story-given", givers=givers, count=len(out.givers)),
    )


def _last_cards(view: View, names: Names, words: Words) -> str:
    seats = [seat for seat, size in enumerate(view.hand_sizes) if size == 1]
    if not seats:
        return ""
    who, wording = ", ".join(names[seat] for seat in seats), view.deals % 2
    return words("twelve-days-story-last-card", wording=wording, names=who, count=len(seats))
