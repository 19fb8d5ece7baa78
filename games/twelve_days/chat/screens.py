"""The table and the hand of 12 Days of Christmas, in words."""

from collections.abc import Sequence

from games.kit.chat.screens import Names, Screens, seat_line
from games.kit.chat.text import lines, paragraphs
from games.kit.game import Seat
from games.twelve_days.chat import menus, news, picturing, story, teaching
from games.twelve_days.pictures import layout
from games.twelve_days.rules.events import Played, winning
from games.twelve_days.rules.plays import Cards, kind_of
from games.twelve_days.rules.view import View
from locales.loader import Words


class TwelveDaysScreens(Screens[Cards, View]):
    aliases = ("12", "12days", "12 days", "twelve days", "christmas", "рождество", "12 дней")
    lesson = teaching.LESSON
    rules_picture = layout.RULES
    illustrated = True

    menu = staticmethod(menus.menu)
    move_label = staticmethod(menus.move_label)
    situations = staticmethod(teaching.situations)
    picture = staticmethod(picturing.picture)
    replay_picture = staticmethod(picturing.replay_picture)
    event = staticmethod(news.event)
    news = staticmethod(news.news)
    deciding_move = staticmethod(story.deciding_move)
    best_moment = staticmethod(story.best_moment)
    moments = staticmethod(story.moments)
    story = staticmethod(story.story)

    def table(self, view: View, names: Names, words: Words) -> str:
        """The trick comes last, where a hand can follow it."""
        trick = view.trick if view.to_move is not None else ()
        before = view.news[: max(0, len(view.news) - len(trick))]
        return paragraphs(
            lines(
                self.title(words),
                words("twelve-days-progress", deal=view.deals, gifts=view.supply),
            ),
            lines(*(_player(view, seat, name, words) for seat, name in enumerate(names))),
            news.news_of(before, names, words).told(),
            _trick(trick, names, words) if trick else _to_lead(view, names, words),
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

    def public_scores(self, view: View) -> Sequence[int]:
        return view.gifts

    def amount(self, score: int, words: Words) -> str:
        return words("twelve-days-gifts", count=score)


def _player(view: View, seat: Seat, name: str, words: Words) -> str:
    cards, gifts = words("twelve-days-cards", count=view.hand_sizes[seat]), view.gifts[seat]
    return seat_line(name, seat == view.to_move, cards, f"🎁{gifts}" if gifts else None)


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
