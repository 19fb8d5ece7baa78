"""Pearls, for the page."""

from games.kit.game import Json, Seat
from games.kit.page import Page, Touch
from games.pearls.rules.cards import COLOURS, HAND_LIMIT, NECKLACES, Cards, held
from games.pearls.rules.events import Banked, Event, LastRoundBegan, Passed, Took
from games.pearls.rules.moves import Bank, Move, Pass, Take
from games.pearls.rules.view import View
from locales.loader import Words


class PearlsPage(Page[Move, View]):
    vocabulary = (
        *(f"app-pearls-card-{colour.id}" for colour in COLOURS),
        *("app-pearls-card-back", "app-pearls-necklace", "app-pearls-pile", "app-pearls-points"),
        *("app-pearls-take", "app-pearls-bank", "app-pearls-last-round"),
    )

    def board(self, view: View) -> Json:
        return {
            "row": _faces(view.row),
            "hand": None if view.hand is None else _faces(view.hand),
            "limit": HAND_LIMIT,
            "pile": view.pile_size,
            "necklaces": [
                {"number": n, "left": NECKLACES[:at].count(n) < view.necklaces.count(n)}
                for at, n in enumerate(NECKLACES)
            ],
            "seats": [self._seat(view, seat) for seat in range(len(view.players))],
            "ending": view.last_turns is not None,
        }

    def happening(self, event: Event) -> Json:
        told: Json = {"seat": event.seat, "cards": [], "necklace": None}
        match event:
            case Took():
                return told | {"kind": "take", "cards": [event.colour.id] * event.count}
            case Banked(_, bank, necklace):
                return told | {"kind": "bank", "cards": _faces(bank.cards), "necklace": necklace}
            case Passed():
                return told | {"kind": "pass"}
            case LastRoundBegan():
                return told | {"kind": "last-round"}

    def touch(self, view: View, move: Move, words: Words) -> Touch:
        gives: Json = {"cards": [], "necklace": None, "points": None, "total": None}
        match move:
            case Take():
                gives["cards"] = [move.colour.id] * view.row[move.colour]
                return Touch([f"row:{c}" for c in gives["cards"]], words("app-pearls-take"), gives)
            case Bank():
                gives["necklace"] = view.necklace_for(move) or None
                gives["points"] = view.gain(move)
                gives["total"] = view.score_after(move) if view.last_turns else None
                cards = [f"hand:{face}" for face in _faces(move.cards)]
                return Touch(cards, words("app-pearls-bank"), gives)
            case Pass():
                gives["total"] = view.score_after(None)
                return Touch([], words("app-pass"), gives)

    def prompt(self, view: View, words: Words) -> str:
        if view.last_turns:
            return words("app-pearls-prompt-last")
        if not any(isinstance(move, Take) for move in view.legal):
            return words("app-pearls-prompt-bank")
        return words("app-pearls-prompt" if any(view.own_hand) else "app-pearls-prompt-take")

    def why_not(self, view: View, words: Words) -> dict[str, str]:
        row = words("app-no-taking-now") if view.last_turns else words("pearls-tip-no-room")
        return super().why_not(view, words) | {"row": row}

    def _seat(self, view: View, seat: Seat) -> Json:
        player, last = view.players[seat], view.last_move_of(seat)
        return {
            "cards": player.hand_size,
            "necklaces": sorted(player.necklaces),
            "points": player.points if view.shows_score_of(seat) else None,
            "last": self.happening(last) if last else None,
        }


def _faces(cards: Cards) -> list[str]:
    return [colour.id for colour in held(cards) for _ in range(cards[colour])]
