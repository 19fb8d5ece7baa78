"""Pearls, as the rest of the program sees it."""

from collections.abc import Sequence
from random import Random

from games import entries
from games.pearls import computer, contrasts, hints, notation, rules
from games.pearls.cards import COLOURS, DEALT, ROW_SIZE
from games.pearls.moves import Event, Move, Pass
from games.pearls.rules import State
from games.pearls.view import View, view
from games.protocol import Json, Option, Options, Seat, places_by


class Pearls:
    id = "pearls"
    players = range(2, 7)
    options = (Option("full_deck", (False, True)),)
    customs = (Option("open_scores", (False, True)),)
    youngest_starts = True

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
        return rules.start(players, first, bool(options.get("full_deck", False)))

    def usual_turns(self, players: int, options: Options) -> int:
        return 56 if options.get("full_deck") else min(56, 14 * players + 2)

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

    def apply(self, state: State, entry: Json) -> tuple[State, Sequence[Event]]:
        kind = entries.kind_of(entry, ("deal", "take", "bank", "pass"))
        if kind != "deal":
            move = notation.read_move(entry, kind)
            entries.check_turn(entry, state.to_move, state.over)
            return rules.play(state, move)
        entries.check_deal_is_due(state.to_move, state.over)
        hands = entries.dealt_hands(entry, len(state.players), DEALT)
        return rules.deal(
            state,
            [notation.read_colours(hand, "a hand") for hand in hands],
            notation.read_colours(entry["deal"].get("row"), "row"),
            notation.read_colours(entry["deal"].get("pile"), "pile"),
        ), ()

    def view(self, state: State, seat: Seat | None, customs: Options) -> View:
        return view(state, seat, bool(customs.get("open_scores", False)))

    def scores(self, state: State) -> Sequence[int]:
        return [player.score for player in state.players]

    def places(self, state: State) -> Sequence[int]:
        return places_by([(player.score, sum(player.hand)) for player in state.players])
