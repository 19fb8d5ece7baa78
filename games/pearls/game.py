"""Pearls: its options, its computers, and the forms in which its moves and states are stored."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.kit.entries import frozen, whole_number
from games.kit.evaluation import Evaluation
from games.kit.game import Json, Level, Option, Options, Reason
from games.kit.merits import weightiest
from games.pearls.computer import easy_move, ranked
from games.pearls.computer.contrasts import merits
from games.pearls.rules import Player, Rules, State
from games.pearls.rules.cards import COLOURS, Colour
from games.pearls.rules.events import Banked, Event, LastRoundBegan, Passed, Took
from games.pearls.rules.moves import Bank, Move, Pass, Take
from games.pearls.rules.view import View

CANDIDATES = 6


class Pearls(Rules):
    id = "pearls"
    players = range(2, 7)
    move_kinds = ("take", "bank", "pass")
    options = (Option("full_deck", (False, True)),)
    customs = (Option("open_scores", (False, True)),)
    youngest_starts = True
    reviewable = True

    def usual_turns(self, players: int, options: Options) -> int:
        return 58 if options.get("full_deck") else min(56, 14 * players)

    def choose(self, view: View, level: Level, rng: Random, effort: float = 1.0) -> Move:
        if level is Level.HARD:
            # Imported here, so that only the processes in which Hard thinks pay for NumPy.
            from games.pearls.computer.hard import search

            return search.best_move(view, rng, effort)
        if level is Level.EASY and not view.last_turns:
            return easy_move(view, rng)
        return next(iter(ranked(view)))

    def candidates(self, view: View) -> list[Move]:
        moves = list(ranked(view))[:CANDIDATES]
        # A lone sensible move still needs another to be measured against.
        return moves if len(moves) > 1 else list(dict.fromkeys([*moves, *view.legal]))[:2]

    def evaluate(
        self, view: View, moves: Sequence[Move], rng: Random, effort: int = 1
    ) -> Evaluation[Move]:
        from games.pearls.computer.hard import search  # as in `choose`

        return search.chances(view, moves, rng, effort)

    def contrast(self, view: View, move: Move, other: Move) -> Reason | None:
        return weightiest(merits(view, move, other), move, other)

    def read_move(self, entry: Json, kind: str) -> Move:
        if kind == "pass":
            return Pass()
        colour = Colour.read(entry[kind])
        if kind == "take":
            return Take(colour)
        count = whole_number(entry.get("count", 0 if colour is Colour.JOKER else None), "count")
        return Bank(colour, count, whole_number(entry.get("jokers", 0), "jokers"))

    def move_to_json(self, move: Move) -> Json:
        match move:
            case Take():
                return {"take": move.colour.id}
            case Bank():
                return {"bank": move.colour.id, "count": move.count, "jokers": move.jokers}
            case Pass():
                return {"pass": True}

    def move_code(self, move: Move) -> str:
        match move:
            case Take():
                return f"t{move.colour:d}"
            case Bank():
                return f"b{move.colour:d}.{move.count}.{move.jokers}"
            case Pass():
                return "p"

    def state_to_json(self, state: State) -> Json:
        players = [(p.hand, p.shown, p.banked, p.necklaces) for p in state.players]
        return vars(state) | {"players": players, "recent": list(map(_write_event, state.recent))}

    def state_from_json(self, data: Json) -> State:
        fields = frozen(data)
        fields["players"] = tuple(Player(*player) for player in fields["players"])
        fields["pile"] = tuple(COLOURS[colour] for colour in fields["pile"])
        fields["recent"] = tuple(_read_event(*event) for event in fields["recent"])
        return State(**fields)


def _write_event(event: Event) -> tuple[Any, ...]:
    match event:
        case Took():
            return "took", event.seat, event.colour, event.count
        case Banked(seat, bank, necklace):
            return "banked", seat, bank.colour, bank.count, bank.jokers, necklace
        case Passed():
            return "passed", event.seat
        case LastRoundBegan():
            return "last", event.seat, event.pile_ran_out


def _read_event(kind: str, seat: int, *facts: Any) -> Event:
    if kind == "took":
        return Took(seat, COLOURS[facts[0]], facts[1])
    if kind == "banked":
        return Banked(seat, Bank(COLOURS[facts[0]], facts[1], facts[2]), facts[3])
    return Passed(seat) if kind == "passed" else LastRoundBegan(seat, facts[0])
