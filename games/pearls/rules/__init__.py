"""The rules of Pearls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from games.kit.entries import IllegalEntry, dealt_hands, listed, replaced
from games.kit.game import Game, Json, Options, Seat, places_by
from games.pearls.rules.cards import (
    COLOURS,
    DEALT,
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
from games.pearls.rules.events import Banked, Event, LastRoundBegan, Passed, Took
from games.pearls.rules.moves import Bank, Move, Pass, Take, legal_moves
from games.pearls.rules.view import PublicPlayer, View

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
    """Stored games have these fields by name, and a player's in order."""

    deck: Cards
    players: tuple[Player, ...]
    turn: Seat
    dealt: bool = False
    row: Cards = NO_CARDS
    pile: tuple[Colour, ...] = ()
    necklaces: tuple[int, ...] = NECKLACES
    last_turns: int | None = None  # how many turns are left, once the end is triggered
    recent: tuple[Event, ...] = ()


class Rules(Game[State, Move, View]):
    def start(self, players: int, first: Seat, options: Options) -> State:
        return State(deck(players, bool(options.get("full_deck"))), (Player(),) * players, first)

    def deal(self, state: State, rng: Random) -> Json:
        cards = [colour.id for colour in COLOURS for _ in range(state.deck[colour])]
        rng.shuffle(cards)
        row_at = len(state.players) * DEALT
        hands = [cards[at : at + DEALT] for at in range(0, row_at, DEALT)]
        pile_at = row_at + ROW_SIZE
        return {"deal": {"hands": hands, "row": cards[row_at:pile_at], "pile": cards[pile_at:]}}

    def apply_deal(self, state: State, entry: Json) -> State:
        def colours(names: object, what: str) -> tuple[Colour, ...]:
            return tuple(map(Colour.read, listed(names, what)))

        hands = [colours(hand, "a hand") for hand in dealt_hands(entry, len(state.players), DEALT)]
        row, pile = (colours(entry["deal"].get(part), part) for part in ("row", "pile"))
        if len(row) != ROW_SIZE:
            raise IllegalEntry(f"the row is dealt {len(row)} cards instead of {ROW_SIZE}")
        cards = counted(colour for part in (*hands, row, pile) for colour in part)
        for colour, dealt, due in zip(COLOURS, cards, state.deck, strict=True):
            if dealt != due:
                raise IllegalEntry(f"the deal has {dealt} {colour.id} cards, the deck {due}")
        players = tuple(Player(counted(hand)) for hand in hands)
        return replace(state, dealt=True, players=players, row=counted(row), pile=pile)

    def to_move(self, state: State) -> Seat | None:
        return state.turn if state.dealt and not self.is_over(state) else None

    def is_over(self, state: State) -> bool:
        return state.last_turns == 0

    def legal(self, state: State) -> tuple[Move, ...]:
        if self.to_move(state) is None:
            return ()
        return legal_moves(state.players[state.turn].hand, state.row, state.last_turns is not None)

    def automatic_move(self, state: State, customs: Options) -> Move | None:
        nothing_to_bank = not any(state.players[state.turn].hand)
        return Pass() if state.last_turns and nothing_to_bank else None

    def play(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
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

    def scores(self, state: State) -> Sequence[int]:
        return [player.score for player in state.players]

    def places(self, state: State) -> Sequence[int]:
        return places_by([(player.score, sum(player.hand)) for player in state.players])

    def view(self, state: State, seat: Seat | None, customs: Options) -> View:
        def public(player: Player) -> PublicPlayer:
            size, final_hand = sum(player.hand), player.hand if self.is_over(state) else None
            return PublicPlayer(size, player.shown, player.banked, player.necklaces, final_hand)

        return View(
            seat=seat,
            hand=None if seat is None else state.players[seat].hand,
            legal=self.legal(state) if seat == state.turn else (),
            to_move=self.to_move(state),
            deck=state.deck,
            players=tuple(map(public, state.players)),
            row=state.row,
            pile_size=len(state.pile),
            necklaces=state.necklaces,
            last_turns=state.last_turns,
            recent=state.recent,
            open_scores=bool(customs.get("open_scores")),
        )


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
