"""Pearls, as the rest of the program sees it."""

from collections.abc import Sequence
from random import Random

from games.kit import entries
from games.kit.game import Game, Json, Option, Options, Seat, places_by
from games.pearls import computer, rules
from games.pearls.computer import contrasts
from games.pearls.rules import State, notation
from games.pearls.rules.cards import COLOURS, DEALT, ROW_SIZE
from games.pearls.rules.moves import Move, Pass
from games.pearls.rules.view import View, view


class Pearls(Game[State, Move, View]):
    id = "pearls"
    players = range(2, 7)
    move_kinds = ("take", "bank", "pass")
    options = (Option("full_deck", (False, True)),)
    customs = (Option("open_scores", (False, True)),)
    youngest_starts = True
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
        return rules.start(players, first, bool(options.get("full_deck", False)))

    def usual_turns(self, players: int, options: Options) -> int:
        return 58 if options.get("full_deck") else min(56, 14 * players)

    def deal(self, state: State, rng: Random) -> Json:
        cards = [colour.id for colour in COLOURS for _ in range(state.deck[colour])]
        rng.shuffle(cards)
        row_at = len(state.players) * DEALT
        hands = [cards[at : at + DEALT] for at in range(0, row_at, DEALT)]
        pile_at = row_at + ROW_SIZE
        return {"deal": {"hands": hands, "row": cards[row_at:pile_at], "pile": cards[pile_at:]}}

    def to_move(self, state: State) -> Seat | None:
        return state.to_move

    def is_over(self, state: State) -> bool:
        return state.over

    def automatic_move(self, state: State, customs: Options) -> Move | None:
        nothing_to_bank = not any(state.players[state.turn].hand)
        return Pass() if state.last_turns and nothing_to_bank else None

    def apply_deal(self, state: State, entry: Json) -> State:
        hands = entries.dealt_hands(entry, len(state.players), DEALT)
        return rules.deal(
            state,
            [notation.read_colours(hand, "a hand") for hand in hands],
            notation.read_colours(entry["deal"].get("row"), "row"),
            notation.read_colours(entry["deal"].get("pile"), "pile"),
        )

    def view(self, state: State, seat: Seat | None, customs: Options) -> View:
        return view(state, seat, bool(customs.get("open_scores", False)))

    def scores(self, state: State) -> Sequence[int]:
        return [player.score for player in state.players]

    def places(self, state: State) -> Sequence[int]:
        return places_by([(player.score, sum(player.hand)) for player in state.players])
