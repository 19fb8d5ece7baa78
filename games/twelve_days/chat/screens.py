"""The table and the hand of 12 Days of Christmas, in words."""

from collections.abc import Sequence
from dataclasses import replace

from games.kit.chat.screens import Names, seat_line
from games.kit.chat.text import lines, paragraphs
from games.kit.game import Seat
from games.twelve_days.chat import menus
from games.twelve_days.chat.lesson import LESSON
from games.twelve_days.chat.story import TwelveDaysStory
from games.twelve_days.pictures import layout
from games.twelve_days.pictures.table import TwelveDaysTable
from games.twelve_days.rules.events import Played, deal_ends, winning
from games.twelve_days.rules.plays import Kind, kind_of
from games.twelve_days.rules.view import View
from locales.loader import Words

NEARLY_OUT = 3  # cards


class TwelveDaysScreens(TwelveDaysStory):
    aliases = ("12", "12days", "12 days", "twelve days", "christmas", "рождество", "12 дней")
    lesson = LESSON
    rules_picture = layout.RULES
    table_picture = TwelveDaysTable

    menu = staticmethod(menus.menu)
    move_label = staticmethod(menus.move_label)

    def table(self, view: View, names: Names, words: Words) -> str:
        """The trick comes last, where a hand can follow it."""
        trick = view.trick if view.to_move is not None else ()
        before = view.news[: max(0, len(view.news) - len(trick))]
        progress = words("twelve-days-progress", deal=view.deals, gifts=view.supply)
        return paragraphs(
            lines(self.title(words), progress),
            lines(*(_player(view, seat, name, words) for seat, name in enumerate(names))),
            self.news(replace(view, news=before), names, words).told(),
            self._trick(trick, names, words) if trick else _to_lead(view, names, words),
        )

    def hand(self, view: View, words: Words) -> str:
        if not view.hand:
            return words("twelve-days-empty-hand")
        return lines(
            words("twelve-days-hand", count=len(view.hand)), f"<b>{self.cards(view, words)}</b>"
        )

    def cards(self, view: View, words: Words) -> str:
        return " ".join(map(str, view.hand or ())) or words("twelve-days-no-cards")

    def score(self, view: View, seat: Seat, words: Words) -> str:
        return words("twelve-days-score", count=view.gifts[seat])

    def situations(self, view: View) -> list[str]:
        if deal_ends(view.news):  # that is enough to read for one turn
            return []
        plays = [play for play in view.legal if play]
        answers = plays if view.trick else []
        kinds = {kind_of(play) for play in answers}
        met = {
            "go-out": view.hand in plays,
            "no-answer": bool(view.legal) and not plays,
            "lead": bool(plays) and not view.trick,
            "single": Kind.SINGLE in kinds,
            "set": Kind.SET in kinds,
            "straight": Kind.STRAIGHT in kinds,
            "gift-at-risk": _gift_at_risk(view),
            "shed": any(not view.takes_lead(play) for play in answers),
            "tie": any(play[0] == winning(view.trick).cards[0] for play in answers),
        }
        return [situation for situation, is_met in met.items() if is_met]

    def _trick(self, plays: Sequence[Played], names: Names, words: Words) -> str:
        best, ahead = winning(plays), " " + words("twelve-days-ahead")
        told = (self.moves([play], names, words)[0] + ahead * (play is best) for play in plays)
        return lines(words("twelve-days-trick", kind=str(kind_of(plays[0].cards))), *told)


def _player(view: View, seat: Seat, name: str, words: Words) -> str:
    cards, gifts = words("twelve-days-cards", count=view.hand_sizes[seat]), view.gifts[seat]
    return seat_line(name, seat == view.to_move, cards, f"🎁{gifts}" if gifts else None)


def _to_lead(view: View, names: Names, words: Words) -> str | None:
    if view.to_move is None:
        return None
    new = "trick" if view.history else "deal"
    return words("twelve-days-to-lead", name=names[view.to_move], new=new)


def _gift_at_risk(view: View) -> bool:
    if view.seat is None or not view.gifts[view.seat]:
        return False
    sizes = view.hand_sizes
    return min(sizes) <= NEARLY_OUT < sizes[view.seat] == max(sizes)
