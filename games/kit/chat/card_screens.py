"""A `CardGame` in text, from its messages `<game>-table`, `<game>-move` and `<game>-moved`."""

from collections.abc import Sequence

from games.kit.card_game import Cards, Move, Moved, View
from games.kit.chat.menus import MOST_BUTTONS, Key, Menu, Offer, branch, menu_at
from games.kit.chat.screens import Names, Screens, seat_line
from games.kit.chat.story import News
from games.kit.chat.text import in_rows, lines, paragraphs
from games.kit.game import Json, Seat
from locales.loader import Words


class CardScreens(Screens[Move, View]):
    def table(self, view: View, names: Names, words: Words) -> str:
        position = view.position
        seats = (
            seat_line(name, seat == view.to_move, self.score(view, seat, words))
            for seat, name in enumerate(names)
        )
        facts: Json = {"pile": len(position.pile), "sum": sum(position.table), **position.notes}
        return paragraphs(
            self.title(words),
            lines(*seats),
            self.news(view, names, words).told(),
            words(f"{self.game.id}-table", table=self._listed(position.table, words), **facts),
        )

    def news(self, view: View, names: Names, words: Words) -> News:
        return News([self.event(moved, names, words) for moved in view.position.recent])

    def hand(self, view: View, words: Words) -> str:
        return words("cards-hand", cards=self.cards(view, words))

    def cards(self, view: View, words: Words) -> str:
        hand = () if view.seat is None else view.position.hands[view.seat]
        return self._listed(tuple(sorted(hand)), words)

    def menu(
        self, view: View, choice: str, words: Words, wanted: Move | None = None
    ) -> Menu | None:
        offers = {move: Offer(self.move_label(view, move, words), move) for move in view.legal}
        prompt = words("cards-prompt")
        keys: list[Key] = list(offers.values())
        if len(keys) > MOST_BUTTONS:
            pages = enumerate(in_rows(keys, MOST_BUTTONS))
            keys = [branch(f"page{n}", f"{page[0].label}…", prompt, page) for n, page in pages]
        if wanted in offers and offers[wanted] not in keys:
            keys.insert(0, offers[wanted])
        return menu_at(choice, prompt, [keys], words) if keys else None

    def move_label(self, view: View, move: Move, words: Words) -> str:
        return words(f"{self.game.id}-move", move=self._named(move, words))

    def event(self, event: Moved, names: Names, words: Words) -> str:
        move = self._named(event.move, words)
        return words(f"{self.game.id}-moved", name=names[event.seat], move=move)

    def score(self, view: View, seat: Seat, words: Words) -> str:
        return words("cards-points", count=view.position.scores[seat])

    def public_scores(self, view: View) -> Sequence[int]:
        return view.position.scores

    def _listed(self, cards: Cards, words: Words) -> str:
        return " ".join(self._named(card, words) for card in cards) or "—"

    def _named(self, card: Move, words: Words) -> str:
        """A card is shown as its number, unless the game has the message `<game>-card`."""
        key = f"{self.game.id}-card"
        return words(key, card=card) if isinstance(card, int) and words.has(key) else str(card)
