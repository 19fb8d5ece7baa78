"""The table and the hand of Pearls, in words."""

from games.kit.chat.screens import Names, seat_line
from games.kit.chat.text import lines, paragraphs
from games.kit.game import Seat
from games.pearls.chat import menus, signs
from games.pearls.chat.lesson import LESSON
from games.pearls.chat.story import PearlsStory
from games.pearls.pictures import layout
from games.pearls.pictures.table import PearlsTable
from games.pearls.rules.cards import HAND_LIMIT, NO_CARDS, VALUES, Cards, Colour, held, worth
from games.pearls.rules.moves import Bank
from games.pearls.rules.view import View
from locales.loader import Words


class PearlsScreens(PearlsStory):
    aliases = ("pearl", "жемчуг", "жемчужины")
    lesson = LESSON
    rules_picture = layout.RULES
    table_picture = PearlsTable

    menu = staticmethod(menus.menu)
    move_label = staticmethod(menus.move_label)

    def table(self, view: View, names: Names, words: Words) -> str:
        """The row comes last, where a hand can follow it."""
        pile = words("pearls-pile", count=view.pile_size)
        return paragraphs(
            f"{self.title(words)} · {words('pearls-over') if view.last_turns == 0 else pile}",
            lines(*(_player(view, seat, name, words) for seat, name in enumerate(names))),
            self.news(view, names, words).told(),
            lines(_necklaces(view, words), words("pearls-row"), *_colours(view.row, words)),
        )

    def hand(self, view: View, words: Words) -> str:
        cards = view.own_hand
        return lines(
            words("pearls-hand", count=sum(cards), limit=HAND_LIMIT),
            *_colours(cards, words),
            words("pearls-own-points", points=signs.signed(view.from_me[0].points)),
        )

    def peek(self, view: View, words: Words) -> str:
        cards = view.own_hand
        told = [words("pearls-peek", count=sum(cards), limit=HAND_LIMIT)]
        for colour in held(cards):
            count, some = cards[colour], signs.some(cards[colour], colour)
            told.append(words("pearls-peek-colour", cards=some, count=count, value=VALUES[colour]))
        return lines(*told, words("pearls-own-points", points=signs.signed(view.from_me[0].points)))

    def cards(self, view: View, words: Words) -> str:
        return signs.listed(view.own_hand) or words("pearls-no-cards")

    def score(self, view: View, seat: Seat, words: Words) -> str:
        player = view.players[seat]
        total, left = player.points, worth(player.final_hand or NO_CARDS)
        parts = [words("pearls-score-banked", points=worth(player.banked))]
        if player.necklaces:
            parts.append(words("pearls-score-necklaces", points=sum(player.necklaces)))
        if left:
            parts.append(words("pearls-score-hand", points=left))
        # A narrow screen must not leave a minus at the end of one line and its number on the next.
        sum_ = " ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)
        return words("pearls-score", total=signs.signed(total), count=abs(total), sum=sum_)

    def tie_break(self, view: View, words: Words) -> str | None:
        scores = self.public_scores(view)
        sizes = {player.hand_size for player in view.players if player.points == max(scores)}
        if len(sizes) > 1:
            return words("pearls-tie-break", count=max(sizes))
        ranks = {(player.points, player.hand_size) for player in view.players}
        return words("pearls-tie-order") if len(ranks) > len(set(scores)) else None

    def situations(self, view: View) -> list[str]:
        if view.last_turns is not None:
            return ["last-round"]
        banks = [move for move in view.legal if isinstance(move, Bank)]
        met = {
            "end-near": view.end_is_near,
            "no-room": bool(view.out_of_reach),
            "necklace": any(view.necklace_for(bank) for bank in banks),
            "take": len(view.legal) > len(banks),
            "bank": bool(banks),
            "joker": bool(view.own_hand[Colour.JOKER]),
        }
        return [situation for situation, is_met in met.items() if is_met]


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
    total, known = player.points, view.open_scores or view.last_turns == 0
    return seat_line(
        name,
        seat == view.to_move,
        words("pearls-cards", count=player.hand_size),
        "📿" + " ".join(map(str, sorted(player.necklaces))) if player.necklaces else None,
        words("pearls-points", points=signs.signed(total), count=abs(total)) if known else None,
    )
