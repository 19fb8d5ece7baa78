"""12 Days of Christmas, as the rest of the program sees it."""

from collections.abc import Sequence
from random import Random

from games import entries
from games.protocol import Json, Option, Options, Seat, places_by
from games.twelve_days import computer, contrasts, hints, notation, rules
from games.twelve_days.events import Event
from games.twelve_days.plays import DECK, PASS, Cards, hand_size
from games.twelve_days.rules import State
from games.twelve_days.view import View, view


class TwelveDays:
    id = "twelve-days"
    players = range(3, 9)
    options = (Option("gifts", (6, 12)),)
    customs = (Option("quick_passes", (True, False)),)
    youngest_starts = False

    legal = staticmethod(rules.legal)
    choose = staticmethod(computer.choose)
    candidates = staticmethod(computer.candidates)
    evaluate = staticmethod(computer.evaluate)
    contrast = staticmethod(contrasts.contrast)
    explain = staticmethod(hints.explain)
    move_code = staticmethod(notation.move_code)
    move_to_json = staticmethod(notation.write_move)
    state_to_json = staticmethod(notation.write_state)
    state_from_json = staticmethod(notation.read_state)
    choose_with_effort = staticmethod(computer.choose)

    def start(self, players: int, first: Seat, options: Options) -> State:
        return rules.start(players, first, options.get("gifts", 6))

    def usual_turns(self, players: int, options: Options) -> int:
        return 4 * min(players, 6) * options.get("gifts", 6)

    def deal(self, state: State, rng: Random) -> Json:
        cards = rng.sample(DECK, len(DECK))
        size = hand_size(len(state.hands))
        hands = [sorted(cards[seat * size : (seat + 1) * size]) for seat in range(len(state.hands))]
        return {"deal": {"hands": hands}}

    def to_move(self, state: State) -> Seat | None:
        return state.to_move

    def is_over(self, state: State) -> bool:
        return state.over

    def automatic_move(self, state: State, customs: Options) -> Cards | None:
        if rules.legal(state) != (PASS,):
            return None
        quick = customs.get("quick_passes", False)
        return PASS if quick or rules.must_pass_in_plain_sight(state) else None

    def apply(self, state: State, entry: Json) -> tuple[State, Sequence[Event]]:
        kind = entries.kind_of(entry, ("deal", "play", "pass"))
        if kind != "deal":
            move = notation.read_move(entry, kind)
            entries.check_turn(entry, state.to_move, state.over)
            return rules.play(state, move)
        entries.check_deal_is_due(state.to_move, state.over)
        hands = entries.dealt_hands(entry, len(state.hands), hand_size(len(state.hands)))
        return rules.deal(state, [notation.read_cards(hand, "a hand") for hand in hands]), ()

    def view(self, state: State, seat: Seat | None, customs: Options) -> View:
        return view(state, seat, bool(customs.get("quick_passes", False)))

    def scores(self, state: State) -> Sequence[int]:
        return state.gifts

    def places(self, state: State) -> Sequence[int]:
        return places_by(state.gifts)
