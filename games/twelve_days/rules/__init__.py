"""The rules of 12 Days of Christmas."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from games.kit.entries import IllegalEntry, replaced
from games.kit.game import Seat
from games.twelve_days.rules.events import Event, Played, TrickWon, WentOut, winning
from games.twelve_days.rules.plays import DECK, PASS, Cards, Kind, kind_of, legal_plays, without


@dataclass(frozen=True)
class State:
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
    def over(self) -> bool:
        return self.supply == 0

    @property
    def to_move(self) -> Seat | None:
        return None if self.over or self.deal_due else self.turn

    @property
    def lead(self) -> Cards | None:
        return self.trick[0].cards if self.trick else None


def start(players: int, first: Seat, gifts: int) -> State:
    return State(hands=((),) * players, gifts=(0,) * players, supply=gifts, turn=first)


def deal(state: State, hands: Sequence[Cards]) -> State:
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
        earlier=past[min(last_choice(past, seat) for seat in range(len(hands))) :],
    )


def last_choice(events: Sequence[Event], seat: Seat) -> int:
    """Where the seat last played, or passed though it had an answer; 0 if it never did."""
    for at in reversed(range(len(events))):
        event = events[at]
        if isinstance(event, Played) and event.seat == seat and not event.forced:
            return at
    return 0


def legal(state: State) -> tuple[Cards, ...]:
    return () if state.to_move is None else legal_plays(state.hands[state.turn], state.lead)


def must_pass_in_plain_sight(state: State) -> bool:
    """Whether everyone can tell, from the cards played and the hand's size, that it must pass."""
    if state.lead is None:
        return False
    if len(state.hands[state.turn]) == 1 and kind_of(state.lead) is not Kind.SINGLE:
        return True
    played = (card for event in state.history if isinstance(event, Played) for card in event.cards)
    return legal_plays(without(DECK, played), state.lead) == (PASS,)


def play(state: State, move: Cards) -> tuple[State, tuple[Event, ...]]:
    """Play the cards, or pass, for the seat whose turn it is."""
    _check(state, move)
    seat, players = state.turn, len(state.hands)
    played = Played(seat, move, led=not state.trick, forced=not move and legal(state) == (PASS,))
    hand = without(state.hands[seat], move)
    state = replace(state, hands=replaced(state.hands, seat, hand), trick=(*state.trick, played))

    events: tuple[Event, ...] = (played,)
    if not hand:
        state, went_out = _go_out(state)
        events += (went_out,)
    elif len(state.trick) == players:
        best = winning(state.trick)
        state = replace(state, trick=(), turn=best.seat)
        events += (TrickWon(best.seat, best.cards),)
    else:
        state = replace(state, turn=(seat + 1) % players)
    return replace(state, history=state.history + events), events


def _check(state: State, cards: Cards) -> None:
    seat, lead = state.turn, state.lead
    if not cards:
        if lead is None:
            raise IllegalEntry(f"seat {seat} leads and cannot pass")
        return
    if Counter(cards) - Counter(state.hands[seat]):
        raise IllegalEntry(f"seat {seat} does not hold {_spelled(cards)}")
    kind = kind_of(cards)
    if kind is None:
        raise IllegalEntry(f"{_spelled(cards)} is not a single, a set or a straight")
    if lead is not None and kind is not kind_of(lead):
        raise IllegalEntry(f"a {kind} does not answer a {kind_of(lead)}")
    if lead is not None and cards[0] > lead[0]:
        raise IllegalEntry(f"an answer must start at {lead[0]} or lower, not at {cards[0]}")


def _go_out(state: State) -> tuple[State, WentOut]:
    most = max(map(len, state.hands))
    caught = tuple(seat for seat, hand in enumerate(state.hands) if len(hand) == most)
    givers = tuple(seat for seat in caught if state.gifts[seat])
    gifts = [held - (seat in givers) for seat, held in enumerate(state.gifts)]
    gifts[state.turn] += 1 + len(givers)
    state = replace(state, gifts=tuple(gifts), supply=state.supply - 1, deal_due=True)
    return state, WentOut(state.turn, caught, most, givers)


def _spelled(cards: Cards) -> str:
    return "-".join(map(str, cards))
