"""A game of Pearls as a friend at the table would tell it, from what everybody has seen."""

from collections.abc import Sequence

from games.kit.chat.screens import Names, Screens
from games.kit.chat.story import News, Step, in_a_line, margin
from games.kit.chat.text import lines
from games.kit.game import Seat
from games.pearls.chat import signs
from games.pearls.rules.cards import worth
from games.pearls.rules.events import Banked, Event, LastRoundBegan, Passed, Took
from games.pearls.rules.moves import Move
from games.pearls.rules.view import View
from locales.loader import Words

WORDINGS = 3
RICH_BANK = 9  # points; worth a word even without a necklace


class PearlsStory(Screens[Move, View]):
    def event(self, event: Event, names: Names, words: Words) -> str:
        name = names[event.seat]
        match event:
            case Took():
                return words("pearls-takes", name=name, cards=signs.some(event.count, event.colour))
            case Banked():
                return words("pearls-banks", name=name, cards=_banked(event))
            case Passed():
                return words("pearls-passes", name=name)
            case LastRoundBegan():
                cause = "pile" if event.pile_ran_out else "necklaces"
                return words("pearls-last-round", name=name, cause=cause)

    def news(self, view: View, names: Names, words: Words) -> News:
        """Nobody's turn is ever skipped, so one round reaches back to the viewer's last move."""
        moves = view.latest_moves
        mine = next((n for n, move in enumerate(moves) if move.seat == view.seat), 0)
        told = [self.event(move, names, words) for move in moves[mine:]]
        return News(told, self._ending(view, names, words))

    def story(self, view: View, names: Names, words: Words) -> str:
        """The round's latest moment has a line of its own, in its place among the moves."""
        moves = [self.event(move, names, words) for move in view.latest_moves]
        moments = [_moment(move, names, words) for move in view.latest_moves]
        at = max((at for at, moment in enumerate(moments) if moment), default=len(moments))
        before, after = in_a_line(moves[:at]), in_a_line(moves[at + 1 :])
        return lines(before, *moments[at : at + 1], after, self._ending(view, names, words))

    def moments(self, view: View, names: Names, words: Words) -> str:
        latest_first = (_moment(move, names, words) for move in reversed(view.latest_moves))
        return next(filter(None, latest_first), "")

    def public_scores(self, view: View) -> Sequence[int]:
        return [player.points for player in view.players]

    def lead(self, view: View, names: Names, words: Words) -> str:
        """While banked pearls lie face down, necklaces are all that shows."""
        if view.open_scores:
            return super().lead(view, names, words)
        held = [sum(player.necklaces) for player in view.players]
        if not max(held):
            return ""
        leaders = [name for name, own in zip(names, held, strict=True) if own == max(held)]
        return words("pearls-story-necklace-lead", names=", ".join(leaders), points=max(held))

    def deciding_move(self, step: Step[View], winner: Seat, names: Names, words: Words) -> str:
        banked = [worth(player.banked) + sum(player.necklaces) for player in step.view.players]
        event = step.events[0]
        if not isinstance(event, Banked) or event.seat != winner or margin(banked, winner) <= 0:
            return words("pearls-decided-by-the-count")
        last = "yes" if step.view.last_turns is not None else "no"
        return words("pearls-decided", last=last, cards=_banked(event), points=_gain(event))

    def best_moment(self, own: Sequence[Step[View]], words: Words) -> str:
        banks = (event for step in own for event in step.events if isinstance(event, Banked))
        best = max(banks, key=_gain, default=None)
        if best is None or not _gain(best):
            return ""
        return words("pearls-best", cards=_banked(best), points=_gain(best))

    def _ending(self, view: View, names: Names, words: Words) -> str:
        if view.last_turns:
            began = (event for event in view.recent if isinstance(event, LastRoundBegan))
            return lines(*(self.event(event, names, words) for event in began))
        if view.last_turns is not None or not view.end_is_near:
            return ""
        if len(view.necklaces) == 1:
            return words("pearls-one-necklace-left")
        return words("pearls-pile-low", count=view.pile_size)


def _moment(event: Event, names: Names, words: Words) -> str:
    """Empty for an ordinary move."""
    if not isinstance(event, Banked):
        return ""
    name, cards, won = names[event.seat], signs.listed(event.bank.cards), event.necklace
    if won:
        wording = (won + event.seat + event.bank.jokers) % WORDINGS
        return words("pearls-story-necklace", wording=wording, name=name, necklace=won, cards=cards)
    if event.bank.value >= RICH_BANK:
        return words("pearls-story-rich-bank", name=name, cards=cards, points=event.bank.value)
    return ""


def _banked(event: Banked) -> str:
    cards = signs.listed(event.bank.cards)
    return f"{cards} → 📿{event.necklace}" if event.necklace else cards


def _gain(event: Banked) -> int:
    return event.bank.value + (event.necklace or 0)
