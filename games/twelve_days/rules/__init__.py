"""The rules of 12 Days of Christmas."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from games.kit.entries import IllegalEntry, MalformedEntry, dealt_hands, listed, quoted, replaced
from games.kit.game import Game, Json, Options, Seat
from games.twelve_days.rules.events import Event, Played, TrickWon, WentOut, cards_played, winning
from games.twelve_days.rules.plays import (
    DECK,
    NUMBERS,
    PASS,
    Cards,
    Kind,
    hand_size,
    kind_of,
    legal_plays,
    without,
)
from games.twelve_days.rules.view import View


@dataclass(frozen=True)
class State:
    """Stored games have these fields by name."""

    hands: tuple[Cards, ...]
    gifts: tuple[int, ...]
    supply: int
    turn: Seat
    deals: int = 0
    deal_due: bool = True
    trick: tuple[Played, ...] = ()
    history: tuple[Event, ...] = ()  # this deal's, the trick in progress included
    previous_end: tuple[Event, ...] = ()  # the last round of the deal before, and its gifts
    # Earlier deals, as far back as some seat's last choice. Release 1.0 stored its states without.
    earlier: tuple[Event, ...] = field(default=(), compare=False)

    @property
    def lead(self) -> Cards | None:
        return self.trick[0].cards if self.trick else None


class Rules(Game[State, Cards, View]):
    def start(self, players: int, first: Seat, options: Options) -> State:
        return State(((),) * players, (0,) * players, supply=options.get("gifts", 6), turn=first)

    def deal(self, state: State, rng: Random) -> Json:
        cards = rng.sample(DECK, len(DECK))
        size = hand_size(len(state.hands))
        hands = [sorted(cards[seat * size : (seat + 1) * size]) for seat in range(len(state.hands))]
        return {"deal": {"hands": hands}}

    def apply_deal(self, state: State, entry: Json) -> State:
        hands = dealt_hands(entry, len(state.hands), hand_size(len(state.hands)))
        return with_hands(state, [read_cards(hand, "a hand") for hand in hands])

    def to_move(self, state: State) -> Seat | None:
        return None if state.deal_due or self.is_over(state) else state.turn

    def is_over(self, state: State) -> bool:
        return state.supply == 0

    def legal(self, state: State) -> tuple[Cards, ...]:
        if self.to_move(state) is None:
            return ()
        return legal_plays(state.hands[state.turn], state.lead)

    def automatic_move(self, state: State, customs: Options) -> Cards | None:
        if self.legal(state) != (PASS,):
            return None
        return PASS if customs.get("quick_passes") or _must_pass_in_plain_sight(state) else None

    def play(self, state: State, move: Cards) -> tuple[State, tuple[Event, ...]]:
        seat, players, legal = state.turn, len(state.hands), self.legal(state)
        if move not in legal:
            raise IllegalEntry(_why_not(state, move))
        played = Played(seat, move, led=not state.trick, forced=legal == (PASS,))
        hands = replaced(state.hands, seat, without(state.hands[seat], move))
        trick = (*state.trick, played)

        events: tuple[Event, ...] = (played,)
        if not hands[seat]:
            state, went_out = _go_out(replace(state, hands=hands))
            turn = seat
            events += (went_out,)
        elif len(trick) == players:
            best = winning(trick)
            turn, trick = best.seat, ()
            events += (TrickWon(best.seat, best.cards),)
        else:
            turn = (seat + 1) % players
        history = state.history + events
        return replace(state, hands=hands, turn=turn, trick=trick, history=history), events

    def scores(self, state: State) -> Sequence[int]:
        return state.gifts

    def view(self, state: State, seat: Seat | None, customs: Options) -> View:
        quick_passes = bool(customs.get("quick_passes"))

        def seen(events: tuple[Any, ...]) -> tuple[Any, ...]:
            return events if quick_passes else tuple(map(_without_forced, events))

        return View(
            seat=seat,
            hand=None if seat is None else state.hands[seat],
            legal=self.legal(state) if seat == state.turn else (),
            to_move=self.to_move(state),
            hand_sizes=tuple(map(len, state.hands)),
            gifts=state.gifts,
            supply=state.supply,
            deals=state.deals,
            trick=seen(state.trick),
            history=seen(state.history),
            previous_end=seen(state.previous_end),
            quick_passes=quick_passes,
            news=seen(_news(state, seat)),
        )


def read_cards(value: object, what: str) -> Cards:
    cards = listed(value, what)
    for card in cards:
        if type(card) is not int or card not in NUMBERS:
            raise MalformedEntry(f"{quoted(card)} is not a card; the cards are numbers 1 to 12")
    return tuple(sorted(cards))


def with_hands(state: State, hands: Sequence[Cards]) -> State:
    for number, count in Counter(card for hand in hands for card in hand).items():
        if count > number:
            raise IllegalEntry(f"the deal has {count} cards numbered {number}, the deck {number}")
    past = state.earlier + state.history
    return replace(
        state,
        hands=tuple(hands),
        deals=state.deals + 1,
        deal_due=False,
        trick=(),
        history=(),
        previous_end=state.history[-len(state.hands) - 2 :],
        earlier=past[min(_last_choice(past, seat) for seat in range(len(hands))) :],
    )


def _last_choice(events: Sequence[Event], seat: Seat) -> int:
    """Where the seat last played, or passed though it had an answer; 0 if it never did."""
    for at in reversed(range(len(events))):
        event = events[at]
        if isinstance(event, Played) and event.seat == seat and not event.forced:
            return at
    return 0


def _must_pass_in_plain_sight(state: State) -> bool:
    """Whether everyone can tell, from the cards played and the hand's size, that it must pass."""
    assert state.lead is not None
    if len(state.hands[state.turn]) == 1 and kind_of(state.lead) is not Kind.SINGLE:
        return True
    return legal_plays(without(DECK, cards_played(state.history)), state.lead) == (PASS,)


def _why_not(state: State, cards: Cards) -> str:
    """What is wrong with a move that is not legal."""
    seat, lead = state.turn, state.lead
    kind, spelled = kind_of(cards), "-".join(map(str, cards))
    if not cards:
        return f"seat {seat} leads and cannot pass"
    if without(cards, state.hands[seat]):
        return f"seat {seat} does not hold {spelled}"
    if kind is None or lead is None:
        return f"{spelled} is not a single, a set or a straight"
    if kind is not kind_of(lead):
        return f"a {kind} does not answer a {kind_of(lead)}"
    return f"an answer must start at {lead[0]} or lower, not at {cards[0]}"


def gifts_after(gifts: Sequence[int], out: Seat, caught: Sequence[Seat]) -> tuple[int, ...]:
    """`out` gets one from the supply, and one from each of those caught who has any."""
    left = tuple(max(0, held - (seat in caught)) for seat, held in enumerate(gifts))
    return replaced(left, out, left[out] + 1 + sum(gifts) - sum(left))


def _go_out(state: State) -> tuple[State, WentOut]:
    most = max(map(len, state.hands))
    caught = tuple(seat for seat, hand in enumerate(state.hands) if len(hand) == most)
    givers = tuple(seat for seat in caught if state.gifts[seat])
    gifts = gifts_after(state.gifts, state.turn, caught)
    state = replace(state, gifts=gifts, supply=state.supply - 1, deal_due=True)
    return state, WentOut(state.turn, caught, most, givers)


def _news(state: State, seat: Seat | None) -> tuple[Event, ...]:
    if seat is None:
        # `earlier` will not do: how far back it goes depends on which passes were forced.
        return (state.previous_end + state.history)[-len(state.hands) - 3 :]
    events = state.earlier + state.history
    return events[_last_choice(events, seat) :]


def _without_forced(event: Event) -> Event:
    return Played(event.seat, PASS) if isinstance(event, Played) and event.forced else event
