"""12 Days of Christmas, for the page."""

from games.kit.game import Json
from games.kit.page import Page, Touch
from games.twelve_days.rules.events import Event, Played, TrickWon, WentOut, plays_in, winning
from games.twelve_days.rules.plays import NUMBERS, PASS, Cards, kind_of
from games.twelve_days.rules.view import View
from locales.loader import Words


class TwelveDaysPage(Page[Cards, View]):
    vocabulary = (
        *(f"app-twelve-days-card-{number}" for number in NUMBERS),
        *("app-twelve-days-card-back", "app-twelve-days-supply", "app-twelve-days-gifts"),
        *("app-twelve-days-led", "app-twelve-days-best"),
    )

    def board(self, view: View) -> Json:
        # A trick stays on the table until the next lead, so that everyone sees who won it.
        trick = view.trick or plays_in(view.history)[-len(view.hand_sizes) :]
        plays = {play.seat: play for play in trick}
        best = winning(trick).seat if trick else None
        return {
            "hand": None if view.hand is None else _faces(view.hand),
            "seats": [
                {
                    "cards": cards,
                    "gifts": view.gifts[seat],
                    "play": _faces(plays[seat].cards) if seat in plays else None,
                    "led": seat in plays and plays[seat].led,
                    "best": seat == best,
                }
                for seat, cards in enumerate(view.hand_sizes)
            ],
            "finished": bool(trick) and (not view.trick or view.to_move is None),
            "supply": view.supply,
        }

    def happening(self, event: Event) -> Json:
        told: Json = {"seat": event.seat, "cards": [], "givers": []}
        match event:
            case Played():
                return told | {"kind": "play", "cards": _faces(event.cards)}
            case TrickWon():
                return told | {"kind": "trick"}
            case WentOut():
                return told | {"kind": "out", "givers": list(event.givers)}

    def touch(self, view: View, move: Cards, words: Words) -> Touch:
        return Touch(
            [f"hand:{number}" for number in move],
            words("app-twelve-days-play" if move else "app-pass"),
            {"cards": _faces(move), "ahead": view.takes_lead(move), "out": move == view.hand},
        )

    def prompt(self, view: View, words: Words) -> str:
        if not view.trick:
            return words("app-twelve-days-prompt-lead")
        if view.legal == (PASS,):
            return words("app-twelve-days-prompt-pass")
        lead = view.trick[0].cards
        return words("app-twelve-days-prompt-answer", kind=str(kind_of(lead)), card=lead[0])


def _faces(cards: Cards) -> list[str]:
    return [str(number) for number in cards]
