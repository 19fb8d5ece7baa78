"""A game of 12 Days as a friend at the table would tell it, from what everybody has seen."""

from collections.abc import Sequence
from itertools import groupby

from games.kit.chat.screens import Names, Screens
from games.kit.chat.story import News, Step, in_a_line
from games.kit.chat.text import lines
from games.kit.game import Seat
from games.twelve_days.rules.events import Event, Played, TrickWon, WentOut, deal_ends, winning
from games.twelve_days.rules.plays import Cards, spelled
from games.twelve_days.rules.view import View
from locales.loader import Words

WORDINGS = 3
LONG_PLAY, GREAT_PLAY = 3, 5  # cards


class TwelveDaysStory(Screens[Cards, View]):
    def event(self, event: Event, names: Names, words: Words) -> str:
        # A forced pass is told as any other: only a view knows whether the table may hear of it.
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

    def moves(self, events: Sequence[Event], names: Names, words: Words) -> list[str]:
        """Passes in a row share a line, so that a long wait at a large table fits a caption."""
        told = []
        for forced, run in groupby(events, key=_forced_if_a_pass):
            happenings = list(run)
            who = ", ".join(names[happening.seat] for happening in happenings)
            if forced:
                told.append(words("twelve-days-cannot-answer", names=who))
            elif forced is not None and happenings[1:]:
                told.append(words("twelve-days-pass-together", names=who))
            else:
                told += [self.event(each, names, words) for each in happenings]
        return told

    def news(self, view: View, names: Names, words: Words) -> News:
        """The moment is the latest end of a deal."""
        if not (ends := deal_ends(view.news)):
            return News(self.moves(view.news, names, words))
        at = max(at for at, each in enumerate(view.news) if isinstance(each, WentOut))
        before = self.moves(view.news[:at], names, words)
        since = self.moves(view.news[at + 1 :], names, words)
        cards, out = ends[-1]
        went_out = words("twelve-days-goes-out-with", name=names[out.seat], cards=spelled(cards))
        return News(before + since, lines(went_out, _given(out, names, words)), len(since))

    def story(self, view: View, names: Names, words: Words) -> str:
        """The end of a deal stays until the first trick of the next is over."""
        over = view.to_move is None
        ended = deal_ends(view.history if over else view.previous_end)
        fresh = over or len(view.history) == len(view.trick)
        return lines(
            _deal_end(*ended[-1], view, names, words) if ended and fresh else None,
            _new_deal(view, words) if fresh and not over else None,
            None if over else in_a_line(self._latest_trick(view, names, words)),
            None if over else _last_cards(view, names, words),
        )

    def moments(self, view: View, names: Names, words: Words) -> str:
        if view.to_move is None:
            return ""
        last_deal_begins = view.supply == 1 and len(view.history) == len(view.trick)
        return lines(
            _new_deal(view, words) if last_deal_begins else None, _last_cards(view, names, words)
        )

    def deciding_move(self, step: Step[View], winner: Seat, names: Names, words: Words) -> str:
        [(cards, out)] = deal_ends(step.events)
        deal, last = step.view.deals, "no" if step.view.supply else "yes"
        if out.seat != winner:  # they came out in front because a rival had to give a gift
            return words("twelve-days-decided-in", deal=deal)
        return words("twelve-days-decided", last=last, deal=deal, cards=spelled(cards))

    def best_moment(self, own: Sequence[Step[View]], words: Words) -> str:
        plays = [step.events[0].cards for step in own if isinstance(step.events[0], Played)]
        longest = max(plays, key=len, default=())
        ends = [(step.view.deals, out.givers) for step in own for _, out in deal_ends(step.events)]
        if ends:
            deal, givers = max(ends, key=lambda end: len(end[1]))
            if givers or len(longest) < GREAT_PLAY:
                return words("twelve-days-best-deal", deal=deal, count=1 + len(givers))
        if len(longest) >= LONG_PLAY:
            return words("twelve-days-best-play", count=len(longest), cards=spelled(longest))
        fewest = min((step.view.hand_sizes[step.seat] for step in own), default=0)
        return words("twelve-days-best-close") if fewest == 1 else ""

    def public_scores(self, view: View) -> Sequence[int]:
        return view.gifts

    def amount(self, score: int, words: Words) -> str:
        return words("twelve-days-gifts", count=score)

    def _latest_trick(self, view: View, names: Names, words: Words) -> list[str]:
        """The trick so far; or until somebody has led, the one just won."""
        if not view.trick:
            return self.moves(view.history[-len(view.gifts) - 1 :], names, words)
        if len(view.trick) > 1:
            best = self.event(winning(view.trick), names, words)
            return [move + " ★" * (move == best) for move in self.moves(view.trick, names, words)]
        # The trick before is told until this one has an answer.
        return [
            words("twelve-days-story-trick", name=names[event.seat], cards=spelled(event.cards))
            if isinstance(event, TrickWon)
            else self.event(event, names, words)
            for event in view.history[-2:]
        ]


def _forced_if_a_pass(event: Event) -> bool | None:
    return event.forced if isinstance(event, Played) and not event.cards else None


def _given(out: WentOut, names: Names, words: Words) -> str | None:
    if not out.givers:
        return None
    givers = ", ".join(names[seat] for seat in out.givers)
    return words("twelve-days-gifts-given", name=names[out.seat], givers=givers)


def _new_deal(view: View, words: Words) -> str:
    last, deals = "yes" if view.supply == 1 else "no", view.deals + view.supply - 1
    return words("twelve-days-story-deal", last=last, deal=view.deals, deals=deals)


def _deal_end(cards: Cards, out: WentOut, view: View, names: Names, words: Words) -> str:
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
