"""What one seat, or a bystander, may know of a game of 12 Days of Christmas."""

from dataclasses import dataclass

from games.kit.game import Seat
from games.twelve_days.rules.events import Event, Played, winning
from games.twelve_days.rules.plays import Cards


@dataclass(frozen=True)
class View:
    seat: Seat | None
    hand: Cards | None
    legal: tuple[Cards, ...]  # empty unless this seat is to move
    to_move: Seat | None
    hand_sizes: tuple[int, ...]
    gifts: tuple[int, ...]
    supply: int
    deals: int
    trick: tuple[Played, ...]
    history: tuple[Event, ...]
    previous_end: tuple[Event, ...]
    quick_passes: bool
    news: tuple[Event, ...] = ()  # from this seat's last choice on; for a bystander, the latest

    def is_on_top(self, play: Cards) -> bool:
        """Whether the play would be the best of the trick so far. A lead always is."""
        return bool(play) and (not self.trick or play[0] <= winning(self.trick).cards[0])

    def takes_lead(self, play: Cards) -> bool:
        """The same, for an answer alone."""
        return bool(self.trick) and self.is_on_top(play)
