"""The rules of Pearls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.kit.entries import IllegalEntry, replaced
from games.kit.game import Seat
from games.pearls.rules.cards import (
    COLOURS,
    HAND_LIMIT,
    NECKLACES,
    NO_CARDS,
    ROW_SIZE,
    Cards,
    Colour,
    counted,
    deck,
    minus,
    plus,
    worth,
)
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
    legal_moves,
)

RECENT_EVENTS = 12  # two rounds of the largest table


@dataclass(frozen=True)
class Player:
    hand: Cards = NO_CARDS
    shown: Cards = NO_CARDS  # the part of the hand that everyone saw taken from the row
    banked: Cards = NO_CARDS
    necklaces: tuple[int, ...] = ()

    @property
    def score(self) -> int:
        return worth(self.banked) + sum(self.necklaces) - worth(self.hand)


@dataclass(frozen=True)
class State:
    deck: Cards
    players: tuple[Player, ...]
    turn: Seat
    dealt: bool = False
    row: Cards = NO_CARDS
    pile: tuple[Colour, ...] = ()
    necklaces: tuple[int, ...] = NECKLACES
    last_turns: int | None = None  # how many turns are left, once the end is triggered
    recent: tuple[Event, ...] = ()

    @property
    def over(self) -> bool:
        return self.last_turns == 0

    @property
    def to_move(self) -> Seat | None:
        return self.turn if self.dealt and not self.over else None


def start(players: int, first: Seat, full_deck: bool) -> State:
    return State(deck(players, full_deck), (Player(),) * players, first)


def deal(
    state: State, hands: Sequence[Sequence[Colour]], row: Sequence[Colour], pile: Sequence[Colour]
) -> State:
    if len(row) != ROW_SIZE:
        raise IllegalEntry(f"the row is dealt {len(row)} cards instead of {ROW_SIZE}")
    cards = counted(colour for part in (*hands, row, pile) for colour in part)
    for colour in COLOURS:
        if cards[colour] != state.deck[colour]:
            raise IllegalEntry(
                f"the deal has {cards[colour]} {colour.id} cards, the deck {state.deck[colour]}"
            )
    players = tuple(Player(counted(hand)) for hand in hands)
    return replace(state, dealt=True, players=players, row=counted(row), pile=tuple(pile))


def legal(state: State) -> tuple[Move, ...]:
    if state.to_move is None:
        return ()
    return legal_moves(state.players[state.turn].hand, state.row, state.last_turns is not None)


def play(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    """Make the move for the seat whose turn it is."""
    event: Event
    match move:
        case Take():
            state, event = _take(state, move.colour)
        case Bank():
            state, event = _bank(state, move)
        case Pass():
            if state.last_turns is None:
                raise IllegalEntry(f"seat {state.turn} cannot pass before the last round")
            event = Passed(state.turn)

    events: tuple[Event, ...] = (event,)
    last_turns = state.last_turns
    if last_turns is not None:
        last_turns -= 1
    elif not state.pile or not state.necklaces:
        last_turns = len(state.players)
        events += (LastRoundBegan(state.turn, pile_ran_out=not state.pile),)
    return replace(
        state,
        turn=(state.turn + 1) % len(state.players),
        last_turns=last_turns,
        recent=(state.recent + events)[-RECENT_EVENTS:],
    ), events


def _take(state: State, colour: Colour) -> tuple[State, Took]:
    seat, player, count = state.turn, state.players[state.turn], state.row[colour]
    if state.last_turns is not None:
        raise IllegalEntry(f"seat {seat} cannot take in the last round")
    if count == 0:
        raise IllegalEntry(f"seat {seat} cannot take {colour.id}: the row has none")
    if sum(player.hand) + count > HAND_LIMIT:
        raise IllegalEntry(
            f"seat {seat} holds {sum(player.hand)} cards and cannot take {count} more"
        )
    taken = counted([colour] * count)
    player = replace(player, hand=plus(player.hand, taken), shown=plus(player.shown, taken))
    return replace(
        state,
        players=replaced(state.players, seat, player),
        row=plus(minus(state.row, taken), counted(state.pile[:count])),
        pile=state.pile[count:],
    ), Took(seat, colour, count)


def _bank(state: State, bank: Bank) -> tuple[State, Banked]:
    seat, player = state.turn, state.players[state.turn]
    if bank.colour is Colour.JOKER and bank.count:
        raise IllegalEntry("jokers alone are banked with a count of 0")
    if bank.colour is not Colour.JOKER and not bank.count:
        raise IllegalEntry(f"a bank of {bank.colour.id} needs at least one {bank.colour.id} card")
    if not bank.size:
        raise IllegalEntry("a bank needs at least one card")
    for colour, count in ((bank.colour, bank.count), (Colour.JOKER, bank.jokers)):
        if count > player.hand[colour]:
            raise IllegalEntry(
                f"seat {seat} holds {player.hand[colour]} {colour.id} and cannot bank {count}"
            )
    necklaces = list(state.necklaces)
    necklace = bank.size if bank.size in necklaces else None
    if necklace:
        necklaces.remove(necklace)
    cards = bank.cards
    player = Player(
        hand=minus(player.hand, cards),
        shown=minus(player.shown, cards),
        banked=plus(player.banked, cards),
        necklaces=(*player.necklaces, necklace) if necklace else player.necklaces,
    )
    players = replaced(state.players, seat, player)
    return replace(state, players=players, necklaces=tuple(necklaces)), Banked(seat, bank, necklace)
