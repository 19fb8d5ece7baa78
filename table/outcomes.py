"""What a game that is over counts as, for each person who sat at it."""

from dataclasses import dataclass

from games.protocol import Seat
from table.model import Ending, PersonId, Phase, Player, Presence, Table

FREE_MOVES = 2  # a game may be given up this early at no cost, as when the options were wrong
HELPED_SHARE = 1 / 3


@dataclass(frozen=True)
class Outcome:
    person: PersonId
    name: str
    place: int  # among all the seats; whoever forfeits comes after them all
    score: int | None  # `None` if it is not their own doing
    counts: bool  # else they are there only for the others to be rated against
    may_gain: bool

    @property
    def won(self) -> bool:
        return self.place == 1


def outcomes(table: Table) -> list[Outcome]:
    scores, places = table.rules.scores(table.state), table.rules.places(table.state)
    finished = table.phase is Phase.FINISHED
    found = []
    for seat, player in enumerate(table.players):
        if player.person is None:
            continue
        forfeits = player.walked_out if finished else places[seat] > 1 and _gave_up(table, seat)
        on_merit = finished and not forfeits and not _helped(player)
        found.append(
            Outcome(
                player.person,
                player.name,
                place=len(places) + 1 if forfeits else places[seat],
                score=scores[seat] if on_merit else None,
                counts=finished or forfeits,
                may_gain=on_merit,
            )
        )
    return found


def _helped(player: Player) -> bool:
    turns = player.own_moves + player.stand_in_moves
    return player.hints + player.stand_in_moves > HELPED_SHARE * turns


def _gave_up(table: Table, seat: Seat) -> bool:
    """Whether this player is why the game was never finished."""
    player = table.players[seat]
    if player.own_moves <= FREE_MOVES:
        return False
    if table.ending in (Ending.STALLED, Ending.IDLE) and player.presence is not Presence.REMOVED:
        return player.walked_out or seat == table.rules.to_move(table.state)
    return player.walked_out or player.person == table.ended_by
