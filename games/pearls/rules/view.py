"""What one seat, or a bystander, may know of a game of Pearls."""

from dataclasses import dataclass

from games.kit.game import Seat
from games.pearls.rules.cards import NO_CARDS, ROW_SIZE, Cards, Colour, held, worth
from games.pearls.rules.events import Banked, Event, LastRoundBegan, Passed, Took
from games.pearls.rules.moves import Bank, Move, Take


@dataclass(frozen=True)
class PublicPlayer:
    """What anyone with a good memory knows of a player."""

    hand_size: int
    shown: Cards
    banked: Cards
    necklaces: tuple[int, ...]
    final_hand: Cards | None  # turned up for the count, once the game is over

    @property
    def points(self) -> int:
        """The score that may be shown: a hand counts only once the game's end has turned it up."""
        return worth(self.banked) + sum(self.necklaces) - worth(self.final_hand or NO_CARDS)


@dataclass(frozen=True)
class View:
    seat: Seat | None
    hand: Cards | None
    legal: tuple[Move, ...]  # empty unless this seat is to move
    to_move: Seat | None
    deck: Cards
    players: tuple[PublicPlayer, ...]
    row: Cards
    pile_size: int
    necklaces: tuple[int, ...]
    last_turns: int | None
    recent: tuple[Event, ...]
    open_scores: bool

    @property
    def own_hand(self) -> Cards:
        return self.hand or NO_CARDS

    @property
    def from_me(self) -> tuple[PublicPlayer, ...]:
        """The viewer, and then the others in the order in which they play."""
        assert self.seat is not None
        return self.players[self.seat :] + self.players[: self.seat]

    @property
    def latest_moves(self) -> list[Took | Banked | Passed]:
        """Each seat's last move, the oldest first."""
        moves = [event for event in self.recent if not isinstance(event, LastRoundBegan)]
        return moves[-len(self.players) :]

    @property
    def end_is_near(self) -> bool:
        return self.pile_size <= ROW_SIZE + len(self.players) or len(self.necklaces) == 1

    @property
    def out_of_reach(self) -> list[Colour]:
        """The colours of the row that the hand has no room for."""
        return [colour for colour in held(self.row) if Take(colour) not in self.legal]

    def shows_score_of(self, seat: Seat) -> bool:
        return self.open_scores or seat == self.seat or self.last_turns == 0

    def last_move_of(self, seat: Seat) -> Took | Banked | Passed | None:
        return next((move for move in self.latest_moves if move.seat == seat), None)

    def necklace_for(self, bank: Bank) -> int:
        return bank.size if bank.size in self.necklaces else 0

    def gain(self, bank: Bank) -> int:
        return bank.value + self.necklace_for(bank)

    def score_after(self, bank: Bank | None) -> int:
        """The viewer's final score if this bank, or a pass, is their last move."""
        score = self.from_me[0].points - worth(self.own_hand)
        return score + self.gain(bank) + bank.value if bank else score

    def wastes_nothing(self, bank: Bank) -> bool:
        """It neither splits a colour nor spends jokers, unless that wins a necklace."""
        whole_colour = bank.count == self.own_hand[bank.colour]
        if self.necklace_for(bank):
            return whole_colour or not bank.jokers or bank.colour is Colour.JOKER
        return whole_colour and not bank.jokers
