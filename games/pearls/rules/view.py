"""What one seat, or a bystander, may know of a game of Pearls."""

from dataclasses import dataclass

from games.kit.game import Seat
from games.pearls import rules
from games.pearls.rules.cards import Cards
from games.pearls.rules.moves import Bank, Banked, Event, LastRoundBegan, Move, Passed, Took


@dataclass(frozen=True)
class PublicPlayer:
    """What anyone with a good memory knows of a player."""

    hand_size: int
    shown: Cards
    banked: Cards
    necklaces: tuple[int, ...]
    final_hand: Cards | None  # turned up for the count, once the game is over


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

    def shows_score_of(self, seat: Seat) -> bool:
        return self.open_scores or seat == self.seat or self.last_turns == 0

    def last_move_of(self, seat: Seat) -> Took | Banked | Passed | None:
        moves = (event for event in reversed(self.recent) if not isinstance(event, LastRoundBegan))
        return next((move for move in moves if move.seat == seat), None)


def necklace_for(view: View, bank: Bank) -> int:
    return bank.size if bank.size in view.necklaces else 0


def view(state: rules.State, seat: Seat | None, open_scores: bool) -> View:
    return View(
        seat=seat,
        hand=None if seat is None else state.players[seat].hand,
        legal=rules.legal(state) if seat == state.to_move else (),
        to_move=state.to_move,
        deck=state.deck,
        players=tuple(
            PublicPlayer(
                hand_size=sum(player.hand),
                shown=player.shown,
                banked=player.banked,
                necklaces=player.necklaces,
                final_hand=player.hand if state.over else None,
            )
            for player in state.players
        ),
        row=state.row,
        pile_size=len(state.pile),
        necklaces=state.necklaces,
        last_turns=state.last_turns,
        recent=state.recent,
        open_scores=open_scores,
    )
