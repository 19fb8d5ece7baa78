"""The table and the hand of Pearls, in words."""

from collections.abc import Sequence

from games.kit.chat.screens import Names, Screens, seat_line
from games.kit.chat.story import News, in_a_line
from games.kit.chat.text import lines, paragraphs
from games.kit.game import Seat
from games.pearls.chat import menus, picturing, signs, story, teaching
from games.pearls.chat.scoring import end_is_near, own_hand, own_points, points
from games.pearls.pictures import layout
from games.pearls.rules.cards import HAND_LIMIT, NO_CARDS, VALUES, Cards, held, worth
from games.pearls.rules.moves import Banked, Event, LastRoundBegan, Move, Passed, Took
from games.pearls.rules.view import View
from locales.loader import Words


class PearlsScreens(Screens[Move, View]):
    aliases = ("pearl", "жемчуг", "жемчужины")
    lesson = teaching.LESSON
    rules_picture = layout.RULES
    illustrated = True

    menu = staticmethod(menus.menu)
    move_label = staticmethod(menus.move_label)
    situations = staticmethod(teaching.situations)
    picture = staticmethod(picturing.picture)
    replay_picture = staticmethod(picturing.replay_picture)
    deciding_move = staticmethod(story.deciding_move)
    best_moment = staticmethod(story.best_moment)

    def table(self, view: View, names: Names, words: Words) -> str:
        """The row comes last, where a hand can follow it."""
        return paragraphs(
            self._heading(view, words),
            lines(*(_player(view, seat, name, words) for seat, name in enumerate(names))),
            self.news(view, names, words).told(),
            lines(_necklaces(view, words), words("pearls-row"), *_colours(view.row, words)),
        )

    def news(self, view: View, names: Names, words: Words) -> News:
        """Nobody's turn is ever skipped, so one round reaches back to the viewer's last move."""
        moves = story.last_round(view)
        mine = next((n for n, move in enumerate(moves) if move.seat == view.seat), 0)
        return News(
            [self.event(move, names, words) for move in moves[mine:]],
            self._ending(view, names, words),
        )

    def story(self, view: View, names: Names, words: Words) -> str:
        """The round's latest moment has a line of its own, in its place among the moves."""
        round_ = story.last_round(view)
        moves = [self.event(move, names, words) for move in round_]
        moments = [story.moment(move, names, words) for move in round_]
        at = max((at for at, moment in enumerate(moments) if moment), default=len(moves))
        return lines(
            in_a_line(moves[:at]),
            *moments[at : at + 1],
            in_a_line(moves[at + 1 :]),
            self._ending(view, names, words),
        )

    def moments(self, view: View, names: Names, words: Words) -> str:
        latest_first = (story.moment(move, names, words) for move in story.last_round(view)[::-1])
        return next(filter(None, latest_first), "")

    def public_scores(self, view: View) -> Sequence[int]:
        return [points(player) for player in view.players]

    def lead(self, view: View, names: Names, words: Words) -> str:
        if view.open_scores:
            return super().lead(view, names, words)
        return story.lead_in_necklaces(view, names, words)

    def hand(self, view: View, words: Words) -> str:
        cards = own_hand(view)
        return lines(
            words("pearls-hand", count=sum(cards), limit=HAND_LIMIT),
            *_colours(cards, words),
            words("pearls-own-points", points=signs.signed(own_points(view))),
        )

    def peek(self, view: View, words: Words) -> str:
        cards = own_hand(view)
        return lines(
            words("pearls-peek", count=sum(cards), limit=HAND_LIMIT),
            *(
                words(
                    "pearls-peek-colour",
                    cards=signs.some(cards[c], c),
                    count=cards[c],
                    value=VALUES[c],
                )
                for c in held(cards)
            ),
            words("pearls-own-points", points=signs.signed(own_points(view))),
        )

    def cards(self, view: View, words: Words) -> str:
        return signs.listed(own_hand(view)) or words("pearls-no-cards")

    def event(self, event: Event, names: Names, words: Words) -> str:
        name = names[event.seat]
        match event:
            case Took():
                return words("pearls-takes", name=name, cards=signs.some(event.count, event.colour))
            case Banked():
                return words(
                    "pearls-banks", name=name, cards=signs.banked(event.bank, event.necklace)
                )
            case Passed():
                return words("pearls-passes", name=name)
            case LastRoundBegan():
                cause = "pile" if event.pile_ran_out else "necklaces"
                return words("pearls-last-round", name=name, cause=cause)

    def score(self, view: View, seat: Seat, words: Words) -> str:
        player = view.players[seat]
        total, left = points(player), worth(player.final_hand or NO_CARDS)
        parts = (
            words("pearls-score-banked", points=worth(player.banked)),
            words("pearls-score-necklaces", points=sum(player.necklaces))
            if player.necklaces
            else "",
            words("pearls-score-hand", points=left) if left else "",
        )
        # A narrow screen must not leave a minus at the end of one line and its number on the next.
        sum_ = " ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts if part)
        return words("pearls-score", total=signs.signed(total), count=abs(total), sum=sum_)

    def tie_break(self, view: View, words: Words) -> str | None:
        best = max(map(points, view.players))
        sizes = {player.hand_size for player in view.players if points(player) == best}
        if len(sizes) > 1:
            return words("pearls-tie-break", count=max(sizes))
        ranks = {(points(player), player.hand_size) for player in view.players}
        return (
            words("pearls-tie-order") if len(ranks) > len(set(map(points, view.players))) else None
        )

    def _heading(self, view: View, words: Words) -> str:
        title = self.title(words)
        if view.last_turns == 0:
            return f"{title} · {words('pearls-over')}"
        return f"{title} · {words('pearls-pile', count=view.pile_size)}"

    def _ending(self, view: View, names: Names, words: Words) -> str:
        if view.last_turns:
            return lines(
                *(self.event(e, names, words) for e in view.recent if isinstance(e, LastRoundBegan))
            )
        if view.last_turns is not None or not end_is_near(view):
            return ""
        if len(view.necklaces) == 1:
            return words("pearls-one-necklace-left")
        return words("pearls-pile-low", count=view.pile_size)


def _colours(cards: Cards, words: Words) -> list[str]:
    return [
        words(
            "pearls-colour",
            signs=signs.SIGNS[colour] * cards[colour],
            colour=colour.id,
            count=cards[colour],
            value=VALUES[colour],
        )
        for colour in held(cards)
    ]


def _necklaces(view: View, words: Words) -> str:
    if not view.necklaces:
        return words("pearls-no-necklaces")
    return words("pearls-necklaces", numbers=" ".join(map(str, view.necklaces)))


def _player(view: View, seat: Seat, name: str, words: Words) -> str:
    player = view.players[seat]
    total, known = points(player), view.open_scores or player.final_hand is not None
    return seat_line(
        name,
        seat == view.to_move,
        words("pearls-cards", count=player.hand_size),
        "📿" + " ".join(map(str, sorted(player.necklaces))) if player.necklaces else None,
        words("pearls-points", points=signs.signed(total), count=abs(total)) if known else None,
    )
