"""The shortest way to a game. The kit deals, keeps hands secret, stores it and plays it."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import NamedTuple

from games.kit.entries import IllegalEntry, dealt_hands, frozen, listed, quoted, whole_number
from games.kit.game import Game, Json, Level, Options, Seat, defaults

Cards = tuple[int, ...]
Move = int | str  # a card, or a short ASCII word such as "pass"

BUDGETS = {Level.EASY: 0, Level.NORMAL: 400, Level.HARD: 20_000}  # imagined turns for one move
LONGEST_PLAYOUT = 500  # turns; random play might never end some games


class Moved(NamedTuple):
    seat: Seat
    move: Move


@dataclass(frozen=True)
class Position:
    """Everyone sees all of it, but for the pile and the others' hands."""

    hands: tuple[Cards, ...]
    scores: tuple[int, ...]
    turn: Seat
    notes: Mapping[str, int | str] = field(default_factory=dict)  # the options, and what you add
    pile: Cards = ()  # every card that is face down and in no hand
    table: Cards = ()  # face up
    dealt: bool = False  # a move that sets it back calls for a new deal
    recent: tuple[Moved, ...] = ()


@dataclass(frozen=True)
class View:
    seat: Seat | None
    to_move: Seat | None
    legal: tuple[Move, ...]
    # The unseen cards are sorted in it, so that their places give nothing away.
    position: Position


class CardGame(Game[Position, Move, View]):
    """A subclass gives `id`, `players`, `deck`, `hand_size`, `moves`, `after` and `has_ended`."""

    deck: Cards
    hand_size: int
    move_kinds = ("move",)

    @abstractmethod
    def moves(self, position: Position) -> Sequence[Move]:
        """What the seat whose turn it is may do: at least one thing."""

    @abstractmethod
    def after(self, position: Position, move: Move) -> Position:
        """The position after a legal move, with the turn passed on."""

    @abstractmethod
    def has_ended(self, position: Position) -> bool: ...

    def start(self, players: int, first: Seat, options: Options) -> Position:
        notes = {name: options.get(name, usual) for name, usual in defaults(self.options).items()}
        return Position(((),) * players, (0,) * players, first, notes)

    def deal(self, state: Position, rng: Random) -> Json:
        cards = iter(rng.sample(self.deck, len(self.deck)))
        hands = [sorted(islice(cards, self.hand_size)) for _ in state.hands]
        return {"deal": {"hands": hands, "pile": list(cards)}}

    def apply_deal(self, state: Position, entry: Json) -> Position:
        hands = dealt_hands(entry, len(state.hands), self.hand_size)
        pile = listed(entry["deal"].get("pile"), "pile")
        cards = [whole_number(card, "a card") for part in (*hands, pile) for card in part]
        if sorted(cards) != sorted(self.deck):
            raise IllegalEntry("the deal does not hold the cards of the deck")
        return replace(state, hands=frozen(hands), pile=tuple(pile), table=(), dealt=True)

    def to_move(self, state: Position) -> Seat | None:
        return state.turn if state.dealt and not self.is_over(state) else None

    def is_over(self, state: Position) -> bool:
        return bool(state.recent) and self.has_ended(state)

    def legal(self, state: Position) -> tuple[Move, ...]:
        return () if self.to_move(state) is None else tuple(dict.fromkeys(self.moves(state)))

    def read_move(self, entry: Json, kind: str) -> Move:
        move = entry["move"]
        return move if isinstance(move, str) else whole_number(move, "move")

    def play(self, state: Position, move: Move) -> tuple[Position, Sequence[Moved]]:
        if move not in self.legal(state):
            raise IllegalEntry(f"seat {state.turn} cannot play {quoted(move)}")
        moved = Moved(state.turn, move)
        recent = (*state.recent, moved)[-len(state.hands) :]
        return replace(self.after(state, move), recent=recent), (moved,)

    def view(self, state: Position, seat: Seat | None, customs: Options) -> View:
        legal = self.legal(state) if seat == state.turn else ()
        return View(seat, self.to_move(state), legal, _disguised(state, seat))

    def scores(self, state: Position) -> Sequence[int]:
        return state.scores

    def choose(self, view: View, level: Level, rng: Random, effort: float = 1.0) -> Move:
        """The move that wins most often, with the unseen cards guessed and the rest at random."""
        wins = dict.fromkeys(rng.sample(view.legal, len(view.legal)), 0.0)
        budget = BUDGETS[level] * effort
        while budget > 0 and len(wins) > 1:
            guess = _disguised(view.position, view.seat, rng)
            for move in wins:
                places, turns = self._play_out(self.play(guess, move)[0], rng)
                wins[move] += (places[guess.turn] == 1) / places.count(1)
                budget -= turns
        return max(wins, key=wins.__getitem__)

    def move_code(self, move: Move) -> str:
        return str(move)

    def move_to_json(self, move: Move) -> Json:
        return {"move": move}

    def state_to_json(self, state: Position) -> Json:
        return dict(vars(state))

    def state_from_json(self, data: Json) -> Position:
        state = Position(**frozen(data))
        return replace(state, recent=tuple(map(Moved._make, state.recent)))

    def _play_out(self, state: Position, rng: Random) -> tuple[Sequence[int], int]:
        turns = 1
        while turns < LONGEST_PLAYOUT and not self.has_ended(state):
            turns += 1
            if state.dealt:
                state = self.after(state, rng.choice(self.moves(state)))
            else:
                state = self.apply_deal(state, self.deal(state, rng))
        return self.places(state), turns


def _disguised(state: Position, seat: Seat | None, rng: Random | None = None) -> Position:
    """With the cards that the seat cannot see laid out anew: shuffled, or else in order."""
    others = [card for at, hand in enumerate(state.hands) if at != seat for card in hand]
    unseen = sorted([*others, *state.pile])
    cards = iter(rng.sample(unseen, len(unseen)) if rng else unseen)
    hands = [h if at == seat else tuple(islice(cards, len(h))) for at, h in enumerate(state.hands)]
    return replace(state, hands=tuple(hands), pile=tuple(cards))
