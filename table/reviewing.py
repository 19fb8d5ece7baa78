"""Who may go over a game, and which of its moves are theirs to answer for."""

from games.kit.game import Seat
from games.kit.record import Record
from games.kit.review import Decision, decisions
from table import daily
from table.model import PersonId, Table
from table.refusals import TableRefusal, Why


def check_open(table: Table, today: int) -> None:
    """Guards all that shows a game's hidden cards: its replay, record, review and another try."""
    if not table.over:
        raise TableRefusal(Why.NOT_OVER)
    daily.check_unlocked(table, today)


def seats_of(table: Table, person: PersonId) -> list[Seat]:
    return [seat for seat, player in enumerate(table.players) if player.holder == person]


def check_own(table: Table, person: PersonId, seat: Seat | None, today: int) -> Seat:
    """A seat's review, and another try in it, are for whoever played it, or brought its guest."""
    if seat is None or seat not in seats_of(table, person):
        raise TableRefusal(Why.NOT_SEATED)
    check_open(table, today)
    return seat


def own_decisions(table: Table, record: Record, seat: Seat) -> list[Decision]:
    """Without those that a stand-in made."""
    not_own = table.players[seat].stand_in_turns
    return [turn for turn in decisions(record, table.options, seat) if turn.at not in not_own]
