"""Moves and states of 12 Days, to and from JSON. Stored games depend on these forms."""

from typing import Any

from games.kit.entries import MalformedEntry, listed, quoted
from games.kit.game import Json
from games.twelve_days.rules import State
from games.twelve_days.rules.events import Event, Played, TrickWon, WentOut
from games.twelve_days.rules.plays import NUMBERS, PASS, Cards, hand_size


def read_cards(value: object, what: str) -> Cards:
    cards = listed(value, what)
    for card in cards:
        if type(card) is not int or card not in NUMBERS:
            raise MalformedEntry(f"{quoted(card)} is not a card; the cards are numbers 1 to 12")
    return tuple(sorted(cards))


def read_move(entry: Json, kind: str) -> Cards:
    if kind == "pass":
        return PASS
    cards = read_cards(entry["play"], "play")
    if not 0 < len(cards) <= hand_size(players=3):
        raise MalformedEntry(f"a play has 1 to 12 cards, not {len(cards)}")
    return cards


def write_move(move: Cards) -> Json:
    return {"play": list(move)} if move else {"pass": True}


def move_code(move: Cards) -> str:
    return "".join(f"{card:x}" for card in move) or "p"


def write_state(state: State) -> Json:
    return {
        "hands": state.hands,
        "gifts": state.gifts,
        "supply": state.supply,
        "turn": state.turn,
        "deals": state.deals,
        "deal_due": state.deal_due,
        "trick": [_write_event(event) for event in state.trick],
        "history": [_write_event(event) for event in state.history],
        "previous_end": [_write_event(event) for event in state.previous_end],
        "earlier": [_write_event(event) for event in state.earlier],
    }


def read_state(data: Json) -> State:
    return State(
        hands=tuple(map(tuple, data["hands"])),
        gifts=tuple(data["gifts"]),
        supply=data["supply"],
        turn=data["turn"],
        deals=data["deals"],
        deal_due=data["deal_due"],
        trick=tuple(_read_played(*event[1:]) for event in data["trick"]),
        history=tuple(_read_event(*event) for event in data["history"]),
        previous_end=tuple(_read_event(*event) for event in data["previous_end"]),
        earlier=tuple(_read_event(*event) for event in data.get("earlier", ())),
    )


def _write_event(event: Event) -> tuple[Any, ...]:
    match event:
        case Played():
            return "played", event.seat, event.cards, event.led, event.forced
        case TrickWon():
            return "won", event.seat, event.cards
        case WentOut():
            return "out", event.seat, event.caught, event.cards_left, event.givers


def _read_played(seat: int, cards: list[int], led: bool, forced: bool) -> Played:
    return Played(seat, tuple(cards), led, forced)


def _read_event(kind: str, seat: int, *facts: Any) -> Event:
    if kind == "played":
        return _read_played(seat, *facts)
    if kind == "won":
        return TrickWon(seat, tuple(facts[0]))
    return WentOut(seat, tuple(facts[0]), facts[1], tuple(facts[2]))
