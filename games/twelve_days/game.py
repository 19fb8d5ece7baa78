"""12 Days of Christmas, as the rest of the program sees it."""

from collections.abc import Sequence
from random import Random

from games.kit import entries
from games.kit.game import Game, Json, Option, Options, Seat
from games.twelve_days import computer, rules
from games.twelve_days.computer import contrasts
from games.twelve_days.rules import State, notation
from games.twelve_days.rules.plays import DECK, PASS, Cards, hand_size
from games.twelve_days.rules.view import View, view


class TwelveDays(Game[State, Cards, View]):
    id = "twelve-days"
    players = range(3, 9)
    move_kinds = ("play", "pass")
    options = (Option("gifts", (6, 12, 3)),)
    customs = (Option("quick_passes", (True, False)),)
    reviewable = True

    legal = staticmethod(rules.legal)
    play = staticmethod(rules.play)
    read_move = staticmethod(notation.read_move)
    choose = staticmethod(computer.choose)
    candidates = staticmethod(computer.candidates)
    evaluate = staticmethod(computer.evaluate)
    contrast = staticmethod(contrasts.contrast)
    move_code = staticmethod(notation.move_code)
    move_to_json = staticmethod(notation.write_move)
    state_to_json = staticmethod(notation.write_state)
    state_from_json = staticmethod(notation.read_state)

    def start(self, players: int, first: Seat, options: Options) -> State:
        return rules.start(players, first, options.get("gifts", 6))

    def usual_turns(self, players: int, options: Options) -> int:
        quick = options.get("quick_passes", True)
        a_deal = min(4 * players + 0.5, 23.5) if quick else min(5 * players, 31)
        return round(a_deal * options.get("gifts", 6))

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

    def apply_deal(self, state: State, entry: Json) -> State:
        hands = entries.dealt_hands(entry, len(state.hands), hand_size(len(state.hands)))
        return rules.deal(state, [notation.read_cards(hand, "a hand") for hand in hands])

    def view(self, state: State, seat: Seat | None, customs: Options) -> View:
        return view(state, seat, bool(customs.get("quick_passes", False)))

    def scores(self, state: State) -> Sequence[int]:
        return state.gifts
