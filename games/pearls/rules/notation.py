"""Moves and states of Pearls, to and from JSON. Stored games depend on these forms."""

from typing import Any

from games.kit.entries import MalformedEntry, listed, quoted, whole_number
from games.kit.game import Json
from games.pearls.rules import Player, State
from games.pearls.rules.cards import COLOURS, Colour
from games.pearls.rules.moves import (
    Bank,
    Banked,
    Event,
    LastRoundBegan,
    Move,
    Pass,
    Passed,
    Take,
    Took,
)


def read_colour(name: object) -> Colour:
    for colour in COLOURS:
        if name == colour.id:
            return colour
    known = ", ".join(colour.id for colour in COLOURS)
    raise MalformedEntry(f"{quoted(name)} is not a colour; the colours are {known}")


def read_colours(names: object, what: str) -> list[Colour]:
    return [read_colour(name) for name in listed(names, what)]


def read_move(entry: Json, kind: str) -> Move:
    if kind == "take":
        return Take(read_colour(entry["take"]))
    if kind == "bank":
        colour = read_colour(entry["bank"])
        count = entry.get("count", 0 if colour is Colour.JOKER else None)
        return Bank(
            colour, whole_number(count, "count"), whole_number(entry.get("jokers", 0), "jokers")
        )
    return Pass()


def write_move(move: Move) -> Json:
    match move:
        case Take():
            return {"take": move.colour.id}
        case Bank():
            return {"bank": move.colour.id, "count": move.count, "jokers": move.jokers}
        case Pass():
            return {"pass": True}


def move_code(move: Move) -> str:
    match move:
        case Take():
            return f"t{move.colour:d}"
        case Bank():
            return f"b{move.colour:d}.{move.count}.{move.jokers}"
        case Pass():
            return "p"


def write_state(state: State) -> Json:
    return {
        "deck": state.deck,
        "players": [(p.hand, p.shown, p.banked, p.necklaces) for p in state.players],
        "turn": state.turn,
        "dealt": state.dealt,
        "row": state.row,
        "pile": state.pile,
        "necklaces": state.necklaces,
        "last_turns": state.last_turns,
        "recent": [_write_event(event) for event in state.recent],
    }


def read_state(data: Json) -> State:
    return State(
        deck=tuple(data["deck"]),
        players=tuple(Player(*map(tuple, player)) for player in data["players"]),
        turn=data["turn"],
        dealt=data["dealt"],
        row=tuple(data["row"]),
        pile=tuple(COLOURS[colour] for colour in data["pile"]),
        necklaces=tuple(data["necklaces"]),
        last_turns=data["last_turns"],
        recent=tuple(_read_event(*event) for event in data["recent"]),
    )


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
