"""12 Days: its options, its computers, and the forms in which its moves and states are stored."""

from collections.abc import Sequence
from random import Random

from games.kit.entries import MalformedEntry, frozen
from games.kit.evaluation import Evaluation
from games.kit.game import Json, Level, Option, Options, Reason
from games.kit.merits import weightiest
from games.twelve_days.computer import easy_move, ranked
from games.twelve_days.computer.contrasts import merits
from games.twelve_days.rules import Rules, State, read_cards
from games.twelve_days.rules.events import Played, TrickWon, WentOut
from games.twelve_days.rules.plays import PASS, Cards, hand_size
from games.twelve_days.rules.view import View

CANDIDATES = 5

# An event is stored as a list: its tag, and then its fields in order.
TAGS = {Played: "played", TrickWon: "won", WentOut: "out"}
TAGGED = {tag: kind for kind, tag in TAGS.items()}
WITH_EVENTS = ("trick", "history", "previous_end", "earlier")  # the state's fields


class TwelveDays(Rules):
    id = "twelve-days"
    players = range(3, 9)
    move_kinds = ("play", "pass")
    options = (Option("gifts", (6, 12, 3)),)
    customs = (Option("quick_passes", (True, False)),)
    reviewable = True

    def usual_turns(self, players: int, options: Options) -> int:
        quick = options.get("quick_passes", True)
        a_deal = min(4 * players + 0.5, 23.5) if quick else min(5 * players, 31)
        return round(a_deal * options.get("gifts", 6))

    def choose(self, view: View, level: Level, rng: Random, effort: float = 1.0) -> Cards:
        if len(view.legal) == 1:
            return view.legal[0]
        if view.hand and view.hand in view.legal:
            return view.hand
        if level is Level.HARD:
            # Imported here, so that only the processes in which Hard thinks pay for NumPy.
            from games.twelve_days.computer.hard import search

            return search.best_move(view, rng, effort)
        return easy_move(view, rng) if level is Level.EASY else next(iter(ranked(view)))

    def candidates(self, view: View) -> list[Cards]:
        return list(ranked(view))[:CANDIDATES]

    def evaluate(
        self, view: View, moves: Sequence[Cards], rng: Random, effort: int = 1
    ) -> Evaluation[Cards]:
        from games.twelve_days.computer.hard import search  # as in `choose`

        return search.chances(view, moves, rng, effort)

    def contrast(self, view: View, move: Cards, other: Cards) -> Reason | None:
        return weightiest(merits(view, move, other), move, other)

    def read_move(self, entry: Json, kind: str) -> Cards:
        if kind == "pass":
            return PASS
        cards = read_cards(entry["play"], "play")
        if not 0 < len(cards) <= hand_size(players=3):
            raise MalformedEntry(f"a play has 1 to 12 cards, not {len(cards)}")
        return cards

    def move_to_json(self, move: Cards) -> Json:
        return {"play": list(move)} if move else {"pass": True}

    def move_code(self, move: Cards) -> str:
        return "".join(f"{card:x}" for card in move) or "p"

    def state_to_json(self, state: State) -> Json:
        data = dict(vars(state))
        for name in WITH_EVENTS:
            data[name] = [(TAGS[type(event)], *vars(event).values()) for event in data[name]]
        return data

    def state_from_json(self, data: Json) -> State:
        fields = frozen(data)
        for name in WITH_EVENTS:
            fields[name] = tuple(TAGGED[tag](*facts) for tag, *facts in fields.get(name, ()))
        return State(**fields)
